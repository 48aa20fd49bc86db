package hotplate.gpu;

import hotplate.api.problem.ProblemException;
import java.util.Optional;
import org.osgi.annotation.versioning.ProviderType;

/** Opens the one window. A resident service, for the main thread. */
@ProviderType
public interface Display {

  /** Whether a window can be opened. The first call starts GLFW. */
  boolean available();

  /**
   * Opens the window, which the caller closes before the framework stops. It needs no Vulkan until
   * its surface is asked for.
   *
   * @param width in screen coordinates; a window too large for the screen is shrunk
   * @throws ProblemException if there is no display
   * @throws IllegalStateException if a window is open already
   */
  Window open(String title, int width, int height);

  /** The open window. */
  Optional<Window> window();
}
