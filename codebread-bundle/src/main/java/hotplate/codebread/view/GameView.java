package hotplate.codebread.view;

import hotplate.api.canvas.Canvas;
import hotplate.api.game.GameContext;
import hotplate.api.scene.Camera;
import hotplate.api.scene.Scene;
import hotplate.api.scene.Viewport;
import hotplate.api.schedule.Scheduler;
import hotplate.codebread.rules.screen.Row;
import hotplate.codebread.rules.screen.Screen;
import hotplate.codebread.rules.screen.Showing;
import hotplate.codebread.rules.state.Run;
import hotplate.codebread.view.hud.Fanfare;
import hotplate.codebread.view.hud.Pen;
import hotplate.codebread.view.hud.Screens;
import hotplate.codebread.view.sound.Soundscape;
import hotplate.codebread.view.world.Cameras;
import hotplate.codebread.view.world.Memory;
import hotplate.codebread.view.world.ShipScene;
import hotplate.codebread.view.world.Sight;
import hotplate.codebread.view.world.Stage;
import org.jspecify.annotations.Nullable;

/** What one game looks and sounds like. Made when the game is opened, on the frame thread. */
public final class GameView implements AutoCloseable {
  private final GameContext context;
  private final Soundscape soundscape;
  private final Fanfare fanfare;
  private final Memory memory = new Memory();
  private final Scenery scenery;

  public GameView(GameContext context, Scheduler scheduler, Scenery scenery) {
    this.context = context;
    this.soundscape = new Soundscape(context.audio());
    this.fanfare = new Fanfare(scheduler);
    this.scenery = scenery;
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
    scenery.shipFor(run.setup());
    Stage stage = stage(scene, run.world().tick, share);
    scenery.drawShift(stage, run, memory, context.prompts(), showing.screen(), showing.flow());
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
    ShipScene moored = shown == null ? null : scenery.shipFor(shown.setup());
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
    return scenery.stage(scene, ticks, alpha, context.reducedMotion());
  }
}
