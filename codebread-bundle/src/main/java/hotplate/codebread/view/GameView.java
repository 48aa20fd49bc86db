package hotplate.codebread.view;

import hotplate.api.canvas.Canvas;
import hotplate.api.game.GameContext;
import hotplate.api.scene.Camera;
import hotplate.api.scene.Scene;
import hotplate.api.scene.View;
import hotplate.api.scene.Viewport;
import hotplate.api.schedule.Scheduler;
import hotplate.codebread.rules.screen.Row;
import hotplate.codebread.rules.screen.Screen;
import hotplate.codebread.rules.screen.ViewModel;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.rules.voyage.Voyage;
import hotplate.codebread.view.hud.HudPainter;
import hotplate.codebread.view.screens.PauseScreen;
import hotplate.codebread.view.screens.ResultsScreen;
import hotplate.codebread.view.screens.SelectScreen;
import hotplate.codebread.view.screens.StarAnimation;
import hotplate.codebread.view.sound.Soundscape;
import hotplate.codebread.view.voyage.VoyageView;
import hotplate.codebread.view.world.AnimationState;
import hotplate.codebread.view.world.Animations;
import hotplate.codebread.view.world.Cameras;
import hotplate.codebread.view.world.FrameContext;
import hotplate.codebread.view.world.ShipScene;
import hotplate.codebread.view.world.Visibility;
import java.util.Optional;

/** What one game looks and sounds like. Made when the game is opened, on the frame thread. */
public final class GameView implements AutoCloseable {
  private final GameContext context;
  private final Soundscape soundscape;
  private final StarAnimation starAnimation;
  private final AnimationState memory = new AnimationState();
  private final ShipSceneCache scenes;

  public GameView(GameContext context, Scheduler scheduler, ShipSceneCache scenes) {
    this.context = context;
    this.soundscape = new Soundscape(context.audio());
    this.starAnimation = new StarAnimation(scheduler);
    this.scenes = scenes;
  }

  /** Called after each tick, headless too, so it must be cheap. */
  public void ticked(ViewModel model) {
    memory.ticked(model);
    soundscape.ticked(model, memory);
  }

  /** What a snapshot must hold for a restored game to draw the same frames. */
  public Animations save(ShiftState state) {
    return memory.save(state);
  }

  /** Goes on from what {@link #save} gave, in a game that has just been restored. */
  public void restore(Animations saved, ShiftState state) {
    memory.restore(saved, state);
  }

  /** Describes a frame. */
  public void describe(Scene scene, ViewModel model, float alpha) {
    soundscape.describe(model, memory);
    ShiftState state = model.shiftState();
    if (state == null) {
      select(scene, model, alpha);
      return;
    }
    Voyage voyage = model.voyage();
    if (voyage != null && model.screen() != Screen.PLAY && model.screen() != Screen.PAUSE) {
      docked(scene, model, voyage, state);
      return;
    }
    // Behind a menu the shift stands still, so its frames must not move between two ticks.
    float share = model.screen() == Screen.PLAY ? alpha : 1;
    scenes.shipFor(state.shiftContent());
    FrameContext frame = frame(scene, state.world().tick, share);
    scenes.drawShift(
        frame, state, memory, context.prompts(), model.audience(), model.screen(), model.flow());

    HudPainter painter = new HudPainter(scene.canvas(), frame, context.prompts());
    if (model.screen() == Screen.PAUSE) {
      PauseScreen.draw(painter, model, state);
    } else if (model.screen() == Screen.RESULTS) {
      starAnimation.follow(model, state);
      ResultsScreen.draw(painter, model, state, starAnimation);
    } else if (voyage != null) {
      VoyageView.overLeg(painter, voyage, state, model.audience().online());
    }
  }

  @Override
  public void close() {
    starAnimation.close();
  }

  private void docked(Scene scene, ViewModel model, Voyage voyage, ShiftState state) {
    ShipScene aboard = scenes.shipFor(state.shiftContent());
    FrameContext frame = frame(scene, state.world().tick, 1);
    Canvas canvas = scene.canvas();
    View view = null;
    Optional<Camera> camera = VoyageView.camera(voyage, state, canvas.width() / canvas.height());
    if (camera.isPresent()) {
      var visibility = new Visibility();
      view = visibility.view(scene, camera.get(), Viewport.FULL);
      aboard.draw(frame, visibility, state, memory, model.audience(), false);
    }
    starAnimation.follow(model, state);
    VoyageView.draw(
        new HudPainter(canvas, frame, context.prompts()),
        model,
        voyage,
        state,
        view,
        starAnimation);
  }

  private void select(Scene scene, ViewModel model, float alpha) {
    Row.Playable shown = SelectScreen.shown(model);
    ShipScene moored = shown == null ? null : scenes.shipFor(shown.shiftContent());
    FrameContext frame = frame(scene, model.ticks(), alpha);
    Canvas canvas = scene.canvas();
    if (moored != null) {
      float yawDegrees = -12 + 5 * frame.sway(0.05f, 0);
      float aspect = canvas.width() / canvas.height();
      var visibility = new Visibility();
      Camera camera =
          Cameras.overview(moored.ship().deck(), aspect, SelectScreen.share(canvas), yawDegrees);
      visibility.view(scene, camera, Viewport.FULL);
      moored.drawMoored(frame, visibility);
    }
    SelectScreen.draw(new HudPainter(canvas, frame, context.prompts()), model);
  }

  private FrameContext frame(Scene scene, long ticks, float alpha) {
    return scenes.frame(scene, ticks, alpha, context.reducedMotion(), context.words());
  }
}
