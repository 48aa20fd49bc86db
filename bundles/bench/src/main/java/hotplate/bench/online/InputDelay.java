package hotplate.bench.online;

import java.util.Optional;
import java.util.OptionalInt;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.jspecify.annotations.Nullable;

/**
 * Counts the frames from a player's setting off to their being shown to move; 1 is the very next
 * picture. It takes only walks from rest back along a way just walked, where no wall can be.
 */
final class InputDelay {
  /** A walk that has not shown by then is counted with this many frames. */
  static final int MOST_FRAMES = 30;

  /** Positions are given to the millimetre. */
  private static final double LEAST_METRES = 0.002;

  /** Half of what a walk covers in a tick. */
  private static final double FREE_METRES = 0.03;

  private final Vector2d before = new Vector2d();
  private final Vector2d lastStep = new Vector2d();
  private final Vector2d lastWalkedStep = new Vector2d();
  private @Nullable Vector2dc awaited;
  private int frames;

  /** Takes a frame's position, and returns a count if that completes one. */
  OptionalInt frame(Vector2dc shown, boolean walking, Optional<Vector2dc> setOff) {
    if (awaited == null
        && setOff.filter(way -> lastWalkedStep.dot(way) < -FREE_METRES).isPresent()
        && lastStep.length() < LEAST_METRES / 2) {
      awaited = setOff.get();
      frames = 0;
    }
    shown.sub(before, lastStep);
    before.set(shown);
    if (walking) {
      lastWalkedStep.set(lastStep);
    }
    if (awaited != null && (++frames == MOST_FRAMES || lastStep.dot(awaited) >= LEAST_METRES)) {
      awaited = null;
      return OptionalInt.of(frames);
    }
    return OptionalInt.empty();
  }
}
