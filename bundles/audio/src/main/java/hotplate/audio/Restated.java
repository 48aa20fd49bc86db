package hotplate.audio;

import java.util.ArrayList;
import java.util.List;

/** What a game says again in each frame. It holds over a few frames that say nothing. */
final class Restated<T> {
  private static final double HOLD_SECONDS = 0.2;

  /** One long frame, such as that of a swap or the first after a sleep, must not end it. */
  private static final double LONGEST_FRAME_SECONDS = 0.15;

  private final List<T> said = new ArrayList<>();
  private List<T> held = List.of();
  private double unsaidSeconds;

  void say(T value) {
    said.add(value);
  }

  /** What the last frame that said anything said, in order. */
  List<T> get() {
    return held.isEmpty() ? said : held;
  }

  List<T> endFrame(double elapsedSeconds) {
    if (said.isEmpty()) {
      unsaidSeconds += Math.min(elapsedSeconds, LONGEST_FRAME_SECONDS);
      held = unsaidSeconds > HOLD_SECONDS ? List.of() : held;
    } else {
      unsaidSeconds = 0;
      held = List.copyOf(said);
      said.clear();
    }
    return held;
  }
}
