package hotplate.desktop.window;

import java.util.function.Consumer;

/** Keeps the screen awake while a gamepad is in use, which no system counts as activity. */
final class ScreenSaver {
  private static final double REPEAT_SECONDS = 15;

  /** Where the system's own count cannot be restarted, the screen stays on this much longer. */
  private static final double HOLD_SECONDS = 300;

  private final Consumer<Boolean> keepAwake;
  private boolean held;
  private double toldAtSeconds;

  ScreenSaver(Consumer<Boolean> keepAwake) {
    this.keepAwake = keepAwake;
  }

  void follow(boolean gamepadInUse, double nowSeconds) {
    double since = nowSeconds - toldAtSeconds;
    if (gamepadInUse ? !held || since >= REPEAT_SECONDS : held && since >= HOLD_SECONDS) {
      held = gamepadInUse;
      toldAtSeconds = nowSeconds;
      keepAwake.accept(held);
    }
  }
}
