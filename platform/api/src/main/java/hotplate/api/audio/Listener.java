package hotplate.api.audio;

import java.util.Objects;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Where a player hears the world from, for {@link Audio#listen}. Immutable.
 *
 * @since 1.1
 */
public final class Listener {
  /** A sound this near is heard from both sides, and does not leap from one to the other. */
  private static final float HEAD_METRES = 1;

  private final Vector3fc position;
  private final Vector3fc right;
  private final float nearMetres;

  private Listener(Vector3fc position, Vector3fc right, float nearMetres) {
    this.position = position;
    this.right = right;
    this.nearMetres = nearMetres;
  }

  /**
   * A listener with +x on its right, as for a camera that looks along -z or straight down.
   *
   * @throws IllegalArgumentException if the position is not finite
   */
  public static Listener at(Vector3fc position) {
    if (!position.isFinite()) {
      throw new IllegalArgumentException("a listener's position must be finite, not " + position);
    }
    return new Listener(new Vector3f(position), new Vector3f(1, 0, 0), 5);
  }

  /**
   * The same with the left and right of a camera, such as {@code camera.eye(), camera.target()}.
   */
  public Listener facing(Vector3fc eye, Vector3fc target) {
    var side = new Vector3f(eye.z() - target.z(), 0, target.x() - eye.x());
    return side.length() > 1e-4f * eye.distance(target)
        ? new Listener(position, side.normalize(), nearMetres)
        : this;
  }

  /**
   * The same with another distance, in place of 5 metres, within which sounds have their full gain.
   * Beyond it, twice as far is half the gain.
   *
   * @throws IllegalArgumentException unless it is above 0
   */
  public Listener withNear(float metres) {
    if (!(metres > 0 && Float.isFinite(metres))) {
      throw new IllegalArgumentException("a listener's near distance must be above 0: " + metres);
    }
    return new Listener(position, right, metres);
  }

  /** How a sound at a place reaches this listener: fainter, and from a side. */
  public Playback hear(Playback playback, Vector3fc place) {
    Vector3f offset = place.sub(position, new Vector3f());
    float distance = offset.length();
    if (!Float.isFinite(distance)) {
      return playback.withGain(0);
    }
    return playback
        .withGain(playback.gain() * nearMetres / Math.max(nearMetres, distance))
        .withPan(playback.pan() + offset.dot(right) / (distance + HEAD_METRES));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Listener that
        && position.equals(that.position)
        && right.equals(that.right)
        && Float.compare(nearMetres, that.nearMetres) == 0;
  }

  @Override
  public int hashCode() {
    return Objects.hash(position, right, nearMetres);
  }

  @Override
  public String toString() {
    return "Listener[at " + position + ", right " + right + "]";
  }
}
