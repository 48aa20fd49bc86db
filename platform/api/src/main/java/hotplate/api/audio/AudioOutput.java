package hotplate.api.audio;

import java.util.Optional;
import java.util.OptionalDouble;
import org.osgi.annotation.versioning.ProviderType;

/**
 * The service that makes sound. The audio bundle implements it, and the host calls it on the frame
 * thread. It opens its device in the background at the first call, and closes it with its bundle.
 */
@ProviderType
public interface AudioOutput extends Audio {

  /** Ends a frame: fades loops in and out, and follows the volume settings. */
  void endFrame(double elapsedSeconds);

  /** Whether no loop or music is running, so that none would sound on if frames stopped. */
  boolean idle();

  /** Waits for the device to open, and gives its name; empty if there is none. */
  Optional<String> deviceName();

  /**
   * Opens the device while the output that this one will replace is still playing, so that the swap
   * leaves no gap. It may be called on any thread, and again; it waits for the device, and for all
   * earlier calls to be carried out.
   *
   * @return false if the device has one owner at a time; it is then opened at the next call
   * @since 1.1
   */
  default boolean openBesideAnother() {
    return false;
  }

  /**
   * For how long a piece has been playing, its repeats included; empty if it is not.
   *
   * @since 1.1
   */
  default OptionalDouble musicSeconds(Music music) {
    return OptionalDouble.empty();
  }

  /**
   * As {@link #music}, for a piece that another output has played for that long.
   *
   * @since 1.1
   */
  default void resumeMusic(Music music, double seconds) {
    music(music);
  }
}
