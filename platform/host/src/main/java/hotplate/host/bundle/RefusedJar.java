package hotplate.host.bundle;

import hotplate.api.problem.Problem;
import java.nio.file.Path;

/** A file that is not fit to be tried as a bundle. Nothing has changed. */
public final class RefusedJar extends Exception {
  private static final long serialVersionUID = 1L;

  private final String bundle;
  private final transient Problem problem;

  /** Takes the bundle's symbolic name, or an empty one where the file does not tell. */
  public RefusedJar(String bundle, Path file, String cause, String remedy) {
    this.bundle = bundle;
    problem = new Problem(file.toString(), 0, cause, remedy);
  }

  public String bundle() {
    return bundle;
  }

  public Problem problem() {
    return problem;
  }

  @Override
  public String getMessage() {
    return problem.sentence();
  }
}
