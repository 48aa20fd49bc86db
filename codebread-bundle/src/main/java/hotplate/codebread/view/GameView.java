package hotplate.codebread.view;

import hotplate.api.canvas.Canvas;
import hotplate.api.game.Game;
import hotplate.api.game.GameContext;
import hotplate.api.scene.Camera;
import hotplate.api.scene.Scene;
import hotplate.api.scene.Viewport;
import hotplate.api.schedule.Scheduler;
import hotplate.codebread.rules.catalog.Catalog;
import hotplate.codebread.rules.catalog.Deck;
import hotplate.codebread.rules.catalog.ItemKind;
import hotplate.codebread.rules.catalog.Setup;
import hotplate.codebread.rules.screen.Row;
import hotplate.codebread.rules.screen.Screen;
import hotplate.codebread.rules.screen.Showing;
import hotplate.codebread.rules.state.Run;
import hotplate.codebread.view.hud.Fanfare;
import hotplate.codebread.view.hud.Pen;
import hotplate.codebread.view.hud.Screens;
import hotplate.codebread.view.hud.ShipMap;
import hotplate.codebread.view.models.Hull;
import hotplate.codebread.view.models.Meshes;
import hotplate.codebread.view.models.Piece;
import hotplate.codebread.view.sound.Soundscape;
import hotplate.codebread.view.world.Cameras;
import hotplate.codebread.view.world.Memory;
import hotplate.codebread.view.world.ShipScene;
import hotplate.codebread.view.world.Sight;
import hotplate.codebread.view.world.Stage;
import java.util.Map;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;

/** What one game looks and sounds like. Made when the game is opened, on the frame thread. */
public final class GameView implements AutoCloseable {
  private final GameContext context;
  private final Soundscape soundscape;
  private final Fanfare fanfare;
  private final Memory memory = new Memory();
  private final Matrix4f scratch = new Matrix4f();

  private Meshes meshes = new Meshes(new Catalog(Map.of(), Map.of(), Map.of()));
  private @Nullable ShipScene ship;
  private @Nullable ShipMap map;

  public GameView(GameContext context, Scheduler scheduler) {
    this.context = context;
    this.soundscape = new Soundscape(context.audio());
    this.fanfare = new Fanfare(scheduler);
  }

  /**
   * Builds a shift's meshes and drops them, on any thread, so that Java has compiled that code
   * before a swap needs it.
   */
  public static void rehearse(Setup setup) {
    var meshes = new Meshes(setup.catalog());
    var hull = new Hull(setup.ship());
    Deck deck = setup.ship().deck();
    for (int top = 0; top < deck.rows(); top += Hull.CHUNK_TILES) {
      for (int left = 0; left < deck.columns(); left += Hull.CHUNK_TILES) {
        hull.chunk(left, top);
      }
    }
    for (Piece piece : Piece.values()) {
      meshes.of(piece);
    }
    for (ItemKind kind : setup.catalog().items().values()) {
      meshes.item(kind);
      meshes.icon(kind);
    }
    var unused = new ShipMap(setup.ship());
  }

  /** Called after each tick, headless too, so it must be cheap. */
  public void ticked(Showing showing) {
    memory.ticked(showing);
    soundscape.ticked(showing);
    fanfare.ticked(showing);
  }

  /** Describes a frame. */
  public void describe(Scene scene, Showing showing, float alpha) {
    Run run = showing.run();
    if (run == null) {
      select(scene, showing, alpha);
      return;
    }
    // Behind a menu the shift stands still, so its frames must not move between two ticks.
    float share = showing.screen() == Screen.PLAY ? alpha : 1;
    ShipScene aboard = shipFor(run.setup());
    Stage stage = stage(scene, run.world().tick, share);
    var sight = new Sight();
    if (map == null) {
      map = new ShipMap(run.ship());
    }
    new SplitScreen(stage, sight, context.prompts(), run, memory, map)
        .draw(showing.screen() == Screen.PLAY);
    aboard.draw(stage, sight, run, memory, showing.flow());
    Pen pen = new Pen(scene.canvas(), stage, context.prompts());
    if (showing.screen() == Screen.PAUSE) {
      Screens.pause(pen, showing, run);
    } else if (showing.screen() == Screen.RESULTS) {
      Screens.results(pen, showing, run, fanfare);
    }
  }

  @Override
  public void close() {
    fanfare.close();
  }

  private void select(Scene scene, Showing showing, float alpha) {
    Row.Playable shown = nearestPlayable(showing);
    ShipScene moored = shown == null ? null : shipFor(shown.setup());
    Stage stage = stage(scene, showing.ticks(), alpha);
    Canvas canvas = scene.canvas();
    if (moored != null) {
      float yawDegrees = -12 + 5 * stage.sway(0.05f, 0);
      float aspect = canvas.width() / canvas.height();
      var sight = new Sight();
      Camera camera =
          Cameras.overview(moored.ship().deck(), aspect, Screens.selectShare(canvas), yawDegrees);
      sight.view(scene, camera, Viewport.FULL);
      moored.drawMoored(stage, sight);
    }
    Screens.select(new Pen(canvas, stage, context.prompts()), showing, shown);
  }

  private static Row.@Nullable Playable nearestPlayable(Showing showing) {
    Row.Playable nearest = null;
    for (int i = 0; i < showing.rows().size(); i++) {
      if (showing.rows().get(i) instanceof Row.Playable playable
          && (nearest == null || i <= showing.cursor())) {
        nearest = playable;
      }
    }
    return nearest;
  }

  private Stage stage(Scene scene, long ticks, float alpha) {
    float seconds = Math.max(0, ticks - 1 + alpha) * Game.TICK_SECONDS;
    return new Stage(scene, meshes, seconds, alpha, context.reducedMotion(), scratch);
  }

  @SuppressWarnings("ReferenceEquality") // A reload makes new content; comparing it all is slow.
  private ShipScene shipFor(Setup setup) {
    if (meshes.catalog() != setup.catalog()) {
      meshes = new Meshes(setup.catalog());
    }
    if (ship == null || ship.ship() != setup.ship()) {
      ship = new ShipScene(setup.ship());
      map = null;
    }
    return ship;
  }
}
