package hotplate.api.audio;

import java.util.Optional;
import org.osgi.annotation.versioning.ProviderType;

/**
 * The service that makes sound. The audio bundle implements it, and the host calls it on the frame
 * thread. It opens its device in the background at the first call, and closes it with its bundle.
 */
@ProviderType
public interface AudioOutput extends Audio {

  /** Ends a frame: fades loops in and out, and follows the volume settings. */
  void endFrame(double elapsedSeconds);

  /** Whether no loop is running, so that nothing is lost if frames stop for a while. */
  boolean idle();

  /** Waits for the device to open, and gives its name; empty if there is none. */
  Optional<String> deviceName();
}
