package hotplate.qubi.view;

import hotplate.api.canvas.Canvas;
import hotplate.api.canvas.TextStyle;
import hotplate.api.canvas.TextStyle.Align;
import hotplate.api.game.Game;
import hotplate.api.game.GameContext;
import hotplate.api.input.Action;
import hotplate.api.scene.Camera;
import hotplate.api.scene.Particles;
import hotplate.api.scene.Scene;
import hotplate.api.ui.Box;
import hotplate.api.ui.Painter;
import hotplate.qubi.controls.Actions;
import hotplate.qubi.controls.Framing;
import hotplate.qubi.controls.Presses;
import hotplate.qubi.play.CubeAnimator;
import hotplate.qubi.play.Round;
import hotplate.qubi.rules.Area;
import hotplate.qubi.rules.Finish;
import hotplate.qubi.rules.Level;
import hotplate.qubi.rules.Score;
import hotplate.qubi.save.Origin;
import hotplate.qubi.save.RoundState;
import hotplate.qubi.tiles.Direction;
import hotplate.qubi.tiles.Ground;
import hotplate.qubi.tiles.Tile;
import java.util.Optional;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Draws a level being played. */
final class PlayView {
  private static final float MARGIN = 32;

  private static final Particles CONFETTI =
      Particles.burst(70, 1.3f)
          .withVelocity(0, 3.2f, 0)
          .withScatter(4.5f, 2)
          .withGravity(5)
          .withColors(Palette.GOLD, Palette.CHALK)
          .withSizes(0.16f, 0.05f)
          .withGlow(0.8f);

  private static final Particles STARS =
      Particles.stream(260, 1)
          .withBox(1, 0.05f, 0.9f)
          .withColors(Palette.GLINT.withAlpha(0.4f), Palette.WALL);

  private final GameContext context;
  private final BoardView board;

  PlayView(GameContext context, BoardView board) {
    this.context = context;
    this.board = board;
  }

  void describe(Scene scene, Round round, Origin origin, String place, float alpha) {
    Level level = round.attempt().level();
    CubeAnimator animator = round.animator();
    Vector3f centre = animator.centre(new Vector3f());
    var near = new Tile(Math.round(centre.x), Math.round(centre.z));
    boolean afar = Area.isLarge(level) && round.overview();
    Area area = afar ? Area.of(level) : Area.around(level, near);
    Camera camera = camera(scene.canvas(), round, area, centre);
    scene.view(camera);
    drawStars(scene, camera);
    float scale = animator.scale();
    if (afar) {
      board.drawFromAfar(scene, level);
      scale *= BoardView.markerSize(level);
      centre.y *= BoardView.markerSize(level);
    } else {
      // Zoomed out, a large board would show more tiles than are worth drawing for that moment.
      var atRest =
          new Camera(
              camera.eye(),
              camera.target(),
              Math.min(camera.fieldOfViewDegrees(), 1.3f * Round.FIELD_OF_VIEW_DEGREES));
      Canvas canvas = scene.canvas();
      board.draw(scene, level, Framing.inView(atRest, canvas.width() / canvas.height(), level));
    }
    board.drawCube(scene, centre, animator.rotation(), scale);
    round.hint().ifPresent(way -> board.drawHint(scene, round.attempt().cube(), way));
    if (round.won() && !context.reducedMotion()) {
      double seconds = (round.wonTicks() + alpha) * Game.TICK_SECONDS;
      scene.particles(CONFETTI, new Matrix4f().translation(centre), seconds, 1);
    }
    var painter = new Painter(scene.canvas(), Palette.THEME);
    if (Area.isLarge(level) && !afar) {
      Header.shade(scene.canvas());
    }
    drawHeader(painter, round, origin, place);
    if (Area.isLarge(level) && !afar) {
      MiniMap.draw(scene.canvas(), level, near, new Box(MARGIN, 120, 150, 150));
    }
    float promptsTop = drawPrompts(painter, round);
    if (round.won()) {
      drawVerdict(painter, round, promptsTop);
    } else {
      drawAdvice(painter, round, origin, promptsTop);
    }
    drawFade(scene.canvas(), round);
  }

  private Camera camera(Canvas canvas, Round round, Area area, Vector3fc cube) {
    Camera framed =
        Framing.PLAY.camera(area, canvas.width() / canvas.height(), Round.FIELD_OF_VIEW_DEGREES);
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

  /** A still sky far behind the board, so that a game at rest needs no new frames. */
  private static void drawStars(Scene scene, Camera camera) {
    Vector3f sight = camera.target().sub(camera.eye(), new Vector3f());
    float distance = sight.length();
    var sky = new Matrix4f().translation(sight.mul(1.5f).add(camera.eye())).scale(distance);
    scene.particles(STARS.withSizes(distance * 0.0026f, distance * 0.0008f), sky, 0, 7);
  }

  private static void drawHeader(Painter painter, Round round, Origin origin, String place) {
    String name = round.attempt().level().name();
    Header.draw(
        painter,
        name.isEmpty() ? origin.stem : name,
        place + (place.isEmpty() ? "" : "  •  ") + goal(round.attempt().level().finish()),
        moves(round.attempt().made()),
        Header.par(round.fromStart()));
  }

  private float drawPrompts(Painter painter, Round round) {
    var bar = new PromptBar(painter, context);
    if (round.won() && round.mode() != RoundState.Mode.SINGLE) {
      bar.add(Action.USE, round.leadsOn() ? "Next level" : "Go on editing");
    }
    bar.add(Actions.UNDO, "Undo");
    if (!round.won()) {
      bar.add(Actions.REDO, "Redo").add(Actions.HINT, "Hint");
    }
    bar.add(Actions.RESTART, "Restart");
    if (Area.isLarge(round.attempt().level())) {
      bar.add(Actions.OVERVIEW, round.overview() ? "Close up" : "Whole board");
    }
    String wayOut =
        switch (round.mode()) {
          case CAMPAIGN, SINGLE -> "Levels";
          case ENDLESS -> "Menu";
          case TRIAL -> "Editor";
        };
    return bar.add(Action.BACK, wayOut).draw();
  }

  private void drawAdvice(Painter painter, Round round, Origin origin, float bottom) {
    String advice = origin.tip;
    Optional<Direction> hint = round.hint();
    if (round.fromStart().hopeless()) {
      advice = "This level cannot be won.";
    } else if (round.fromHere().hopeless() && !round.busy()) {
      advice = "It cannot be won from here. Press {undo} to take a move back.";
    } else if (hint.isPresent()) {
      advice = "Go " + Presses.action(hint.get()).id() + ".";
    }
    for (Action action : Actions.CONTROLS.actions()) {
      if (advice.contains("{" + action.id() + "}")) {
        advice = advice.replace("{" + action.id() + "}", context.prompts().label(0, action));
      }
    }
    TextStyle style = painter.theme().body().withAlign(Align.CENTER).withHalo(Palette.NIGHT);
    if (!advice.equals(origin.tip) && (hint.isPresent() || round.fromHere().hopeless())) {
      style = style.withColor(Palette.GOLD);
    }
    float width = painter.canvas().width() - 2 * MARGIN;
    float height = Math.min(80, painter.textHeight(advice, width, style));
    painter.paragraph(advice, new Box(MARGIN, bottom - height - 8, width, height + 1), style);
  }

  private static void drawVerdict(Painter painter, Round round, float bottom) {
    Score score = round.score();
    var card = new Box(painter.canvas().width() / 2 - 190, bottom - 118, 380, 106);
    painter.panel(card);
    int shown = (int) Math.min(score.stars(), 1 + round.wonTicks() / 8);
    painter.stars(shown, Score.MOST_STARS, card.middleX(), card.y() + 38, 40);
    String verdict =
        score.moves() <= score.par()
            ? "Perfect: " + moves(score.moves())
            : "Won in " + moves(score.moves()) + "; par is " + score.par();
    TextStyle style = painter.theme().body().withAlign(Align.CENTER);
    painter.canvas().text(verdict, card.middleX(), card.y() + 82, style);
  }

  private static void drawFade(Canvas canvas, Round round) {
    float share =
        (round.fieldOfViewDegrees() - Round.FIELD_OF_VIEW_DEGREES)
            / (Round.WIDEST_DEGREES - Round.FIELD_OF_VIEW_DEGREES);
    if (round.leadsOn() && share > 0) {
      canvas.panel(0, 0, canvas.width(), canvas.height(), 0, Palette.NIGHT.withAlpha(share));
    }
  }

  /** In words too, since the cube may be standing on the finish. */
  private static String goal(Finish finish) {
    return (finish.ground() == Ground.DRY ? "Dry" : "Slippery")
        + " finish"
        + (finish.wanted() == null ? "" : ", " + finish.wanted() + " on top");
  }

  private static String moves(int count) {
    return count + (count == 1 ? " move" : " moves");
  }
}
