package hotplate.api.host;

import java.io.Closeable;
import java.nio.file.Path;
import java.util.List;
import org.osgi.annotation.versioning.ProviderType;

/**
 * The service behind {@code hotplate dev}: a console, and a compiler kept warm. The console bundle
 * implements it; the host calls it on the main thread.
 */
@ProviderType
public interface DevLoop {
  /**
   * Builds a bundle from a project's folder.
   *
   * @return its jar, which lasts until the next build
   * @throws hotplate.api.problem.ProblemException if it does not build
   */
  Path build(Path project);

  /**
   * Starts the console on standard input, and rebuilds and swaps in whatever is edited, until
   * closed.
   *
   * @param projects folders to watch, besides the bundles of the checkout if this runs from one
   * @param quitAtEnd whether the end of standard input ends the program
   */
  Closeable watch(List<Path> projects, boolean quitAtEnd);
}
