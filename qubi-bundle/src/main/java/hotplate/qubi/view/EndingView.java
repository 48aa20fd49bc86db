package hotplate.qubi.view;

import hotplate.api.canvas.Canvas;
import hotplate.api.canvas.TextStyle;
import hotplate.api.canvas.TextStyle.Align;
import hotplate.api.game.Game;
import hotplate.api.game.GameContext;
import hotplate.api.input.Action;
import hotplate.api.scene.Camera;
import hotplate.api.scene.Material;
import hotplate.api.scene.Particles;
import hotplate.api.scene.Scene;
import hotplate.api.ui.Painter;
import hotplate.api.ui.Theme;
import hotplate.api.words.Text;
import hotplate.api.words.Words;
import hotplate.qubi.catalogue.Browser;
import hotplate.qubi.catalogue.Catalogue;
import hotplate.qubi.catalogue.Chapter;
import hotplate.qubi.rules.Pose;
import hotplate.qubi.save.Progress;
import hotplate.qubi.tiles.Ground;
import hotplate.qubi.words.Names;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/**
 * After a pack's last level: the cube on a peak, and an island for each chapter rising round it.
 */
final class EndingView {
  static final float SECONDS = GameView.ENDING_TICKS * Game.TICK_SECONDS;

  private static final int MOST_ISLANDS = 16;
  private static final float ROCKET_SECONDS = 0.9f;
  private static final Particles FIREWORK =
      Particles.burst(90, 1.9f)
          .withScatter(4.2f, 2.2f)
          .withGravity(0.8f)
          .withSizes(0.16f, 0.04f)
          .withGlow(1.6f)
          .withTrail(0.05f);
  private static final Material SOLID = Material.MATT;

  private final GameContext context;
  private final BoardMeshes shared;
  private final Progress progress;
  private final Matrix4f place = new Matrix4f();

  EndingView(GameContext context, BoardMeshes shared, Progress progress) {
    this.context = context;
    this.shared = shared;
    this.progress = progress;
  }

  void describe(Scene scene, Browser browser, float seconds) {
    String pack = browser.chapter().map(Chapter::pack).orElse("");
    var looks = new ArrayList<Look>();
    Tally all = Tally.NONE;
    for (int i = 0; i < browser.chapters().size(); i++) {
      Chapter chapter = browser.chapters().get(i);
      if (chapter.pack().equals(pack)) {
        looks.add(Look.of(chapter.title()));
        all = all.plus(Tally.of(browser.cards(i), progress));
      }
    }
    // The camera draws back from the cube, and then circles ever more slowly.
    Camera camera =
        Camera.orbit(
            new Vector3f(0, 1.2f - 1.3f * eased(seconds / 6), 0),
            12 + 27 * eased(seconds / 6),
            (float) Math.toDegrees(yawRadians(seconds)),
            25,
            20);
    scene.view(camera);
    shared.scenery.drawSky(scene, camera, Look.ALL_TOGETHER);
    drawWorld(scene, looks.subList(0, Math.min(MOST_ISLANDS, looks.size())), seconds);
    drawWords(new Painter(scene.canvas(), Look.ALL_TOGETHER.theme()), pack, all, seconds);
  }

  private void drawWorld(Scene scene, List<Look> looks, float seconds) {
    scene.draw(
        shared.scenery.ground(Look.ALL_TOGETHER), SOLID, place.translation(0, 0.8f, 0).scale(2));
    scene.draw(
        shared.meshes.finish(Ground.DRY, null), SOLID, place.translation(0, 0.98f, 0).scale(1.7f));
    float hop = seconds < SECONDS - 2 ? (float) Math.abs(Math.sin(seconds * Math.PI / 1.5)) : 0;
    var spin =
        new Quaternionf().rotationY(Math.min(seconds, SECONDS - 2) / 1.5f * (float) Math.PI / 2);
    shared.board.drawCube(
        scene, Pose.START, new Vector3f(0, 1.6f + 0.55f * hop, 0), spin, 1.4f, false);
    for (int i = 0; i < looks.size(); i++) {
      float risen = eased((seconds - 1.5f - 0.35f * i) / 1.6f);
      if (risen > 0) {
        float angle = 2 * (float) Math.PI * i / looks.size();
        place
            .rotationY(angle)
            .translate(0, -3 + 3 * risen + 0.3f * (i % 2), 5.4f)
            .rotateY(-angle + 0.5f)
            .scale(1.05f * risen);
        scene.draw(shared.scenery.island(looks.get(i), true), SOLID, place);
      }
    }
    for (int i = 0; 2 + i * ROCKET_SECONDS < SECONDS - FIREWORK.lifeSeconds(); i++) {
      float age = seconds - 2 - i * ROCKET_SECONDS;
      if (age >= 0 && age < FIREWORK.lifeSeconds()) {
        place
            .rotationY(yawRadians(2 + i * ROCKET_SECONDS))
            .translate((i % 2 == 0 ? -1 : 1) * (4 + i * 7 % 5), 1.5f + 0.6f * (i % 3), -4);
        scene.particles(
            FIREWORK.withColors(Palette.CHALK, Look.inTurn(5 * i).glow()), place, age, i);
      }
    }
  }

  private void drawWords(Painter painter, String pack, Tally all, float seconds) {
    Canvas canvas = painter.canvas();
    Words words = context.words();
    Theme theme = painter.theme();
    float middle = canvas.width() / 2;
    float room = canvas.width() - 64;
    float bottom = new PromptBar(painter, context).add(Action.USE, Text.of("Levels")).draw();
    TextStyle body = theme.body().withAlign(Align.CENTER);
    boolean campaign = pack.equals(Catalogue.CAMPAIGN);
    String title =
        campaign
            ? words.tr("The cube is home")
            : words.tr(Names.chapter(context.content().packName(pack)));
    painter.line(
        title,
        middle,
        62,
        room,
        fading(theme.title().withSize(48).withAlign(Align.CENTER), seconds - 1));
    painter.line(
        words.tr("That was the last level. Thank you for playing."),
        middle,
        110,
        room,
        fading(body, seconds - 2.5f));
    painter.line(
        all.starLine(),
        middle,
        bottom - 84,
        room,
        fading(body.withSize(32).withBold().withColor(Palette.GOLD), seconds - 5));
    painter.line(words.tr(outlook(all)), middle, bottom - 46, room, fading(body, seconds - 6));
    if (campaign) {
      painter.line(
          words.tr("qubi was designed by team Fünfkopf in 2020."),
          middle,
          bottom - 16,
          room,
          fading(theme.small().withAlign(Align.CENTER), seconds - 7));
    }
    canvas.panel(
        0,
        0,
        canvas.width(),
        canvas.height(),
        0,
        Look.ALL_TOGETHER.sky().withAlpha(1 - seconds * 1.5f));
  }

  private static Text outlook(Tally all) {
    if (all.won() < all.levels()) {
      return Text.plural(
          "{0} level is still waiting for you.",
          "{0} levels are still waiting for you.", all.levels() - all.won());
    }
    return all.stars() < all.mostStars()
        ? Text.of("Every level is won. The last stars are for the shortest ways.")
        : Text.of("Every level, and every star. Now make one of your own.");
  }

  private static TextStyle fading(TextStyle style, float seconds) {
    return style.withColor(style.color().withAlpha(seconds));
  }

  private static float yawRadians(float seconds) {
    return (float) Math.toRadians(-130 + 160 * eased(seconds / SECONDS));
  }

  private static float eased(float share) {
    float left = 1 - Math.max(0, Math.min(1, share));
    return 1 - left * left * left;
  }
}
