package hotplate.codebread.view;

import hotplate.api.game.GameContext;
import hotplate.api.scene.Scene;
import hotplate.api.schedule.Scheduler;
import hotplate.codebread.rules.screen.Showing;

/** What one game looks and sounds like. Made when the game is opened, on the frame thread. */
public final class GameView implements AutoCloseable {
  public GameView(GameContext context, Scheduler scheduler) {}

  /** Called after each tick, headless too, so it must be cheap. */
  public void ticked(Showing showing) {}

  /** Describes a frame. */
  public void describe(Scene scene, Showing showing, float alpha) {}

  @Override
  public void close() {}
}
