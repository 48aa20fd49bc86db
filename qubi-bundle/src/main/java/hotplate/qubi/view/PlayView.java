package hotplate.qubi.view;

import hotplate.api.canvas.Canvas;
import hotplate.api.game.Game;
import hotplate.api.game.GameContext;
import hotplate.api.scene.Camera;
import hotplate.api.scene.Particles;
import hotplate.api.scene.Scene;
import hotplate.api.scene.View;
import hotplate.api.ui.Box;
import hotplate.api.ui.Painter;
import hotplate.qubi.controls.Framing;
import hotplate.qubi.play.CubeAnimator;
import hotplate.qubi.play.LevelSequence;
import hotplate.qubi.play.Round;
import hotplate.qubi.rules.Area;
import hotplate.qubi.rules.Level;
import hotplate.qubi.save.GameState;
import hotplate.qubi.save.Progress;
import hotplate.qubi.tiles.Tile;
import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Draws a level being played, with a {@link PlayHud} over it. */
final class PlayView {
  private static final Particles CONFETTI =
      Particles.burst(70, 1.3f)
          .withVelocity(0, 3.2f, 0)
          .withScatter(4.5f, 2)
          .withGravity(5)
          .withColors(Palette.GOLD, Palette.CHALK)
          .withSizes(0.16f, 0.05f)
          .withGlow(0.8f);

  private final GameContext context;
  private final BoardMeshes shared;
  private final Progress progress;

  PlayView(GameContext context, BoardMeshes shared, Progress progress) {
    this.context = context;
    this.shared = shared;
    this.progress = progress;
  }

  void describe(Scene scene, LevelSequence levels, GameState state, Look look, float alpha) {
    Round round = levels.round();
    Level level = round.attempt().level();
    CubeAnimator animator = round.animator();
    BoardView board = shared.board;
    Canvas canvas = scene.canvas();
    boolean above = context.setting(Aids.ABOVE) != state.aboveSwitched;
    boolean ghosts = context.setting(Aids.GHOSTS) != state.ghostsSwitched;
    Vector3f centre = animator.centre(new Vector3f());
    var near = new Tile(Math.round(centre.x), Math.round(centre.z));
    boolean afar = Area.isLarge(level) && round.overview();
    Area area = afar ? Area.of(level) : Area.around(level, near);
    Framing framing = (above ? Framing.ABOVE : Framing.PLAY).onCanvas(canvas.height());
    Camera camera = camera(framing, canvas, round, area, centre);
    View view = scene.view(camera);
    shared.scenery.drawSky(scene, camera, look);
    float scale = animator.scale();
    if (afar) {
      board.drawFromAfar(scene, level, look);
      scale *= BoardView.markerSize(level);
      centre.y *= BoardView.markerSize(level);
    } else {
      // Zoomed out, a large board would show more tiles than are worth drawing for that moment.
      var atRest =
          new Camera(
              camera.eye(),
              camera.target(),
              Math.min(camera.fieldOfViewDegrees(), 1.3f * Round.FIELD_OF_VIEW_DEGREES));
      Area inView = Framing.inView(atRest, canvas.width() / canvas.height(), level);
      board.draw(scene, level, inView, look, animator.board(), centre);
    }
    if (!Area.isLarge(level)) {
      shared.scenery.drawIslands(scene, area, framing.yawDegrees(), look);
    }
    board.drawCube(scene, animator.pose(), centre, animator.rotation(), scale, above);
    if (ghosts && !round.busy() && !round.won()) {
      shared.moves.drawGhosts(scene, round.attempt().position(), round.options());
    }
    round.hint().ifPresent(way -> board.drawHint(scene, round.attempt().cube(), way));
    if (round.won() && !context.reducedMotion()) {
      double seconds = (round.wonTicks() + alpha) * Game.TICK_SECONDS;
      scene.particles(CONFETTI, new Matrix4f().translation(centre), seconds, 1);
    }

    var hud = new PlayHud(new Painter(canvas, look.theme()), context, levels);
    if (Area.isLarge(level) && !afar) {
      Header.shade(canvas, look);
      MiniMap.draw(canvas, level, near, new Box(32, 120, 150, 150));
    }
    var point = new Vector2f();
    if (round.showsWrongColour()
        && view.project(centre.x, 1.05f, centre.z - (above ? 0.55f : 0.3f), point)) {
      hud.drawWanted(point.x, point.y);
    }
    // By the camera at rest, so that the verdict does not jump as the camera draws back.
    Camera still = new Camera(camera.eye(), camera.target(), Round.FIELD_OF_VIEW_DEGREES);
    float clipY = still.worldToClip(1, new Matrix4f()).transformProject(centre, new Vector3f()).y;
    hud.draw(progress, ghosts, above, (clipY + 1) / 2 * canvas.height());
    if (round.arrival() < 1) {
      canvas.panel(
          0, 0, canvas.width(), canvas.height(), 0, look.sky().withAlpha(1 - round.arrival()));
    }
  }

  private Camera camera(Framing framing, Canvas canvas, Round round, Area area, Vector3fc cube) {
    Camera framed =
        framing.camera(area, canvas.width() / canvas.height(), Round.FIELD_OF_VIEW_DEGREES);
    // The area moves a tile at a time with the cube, and this is the rest of the way.
    Level level = round.attempt().level();
    var shift = new Vector3f();
    if (area.x() > 0 && area.x() + area.width() < level.width()) {
      shift.x = cube.x() - Math.round(cube.x());
    }
    if (area.y() > 0 && area.y() + area.height() < level.height()) {
      shift.z = cube.z() - Math.round(cube.z());
    }
    return new Camera(
        framed.eye().add(shift, new Vector3f()),
        framed.target().add(shift, new Vector3f()),
        context.reducedMotion() ? Round.FIELD_OF_VIEW_DEGREES : round.fieldOfViewDegrees());
  }
}
