package hotplate.api.command;

import org.osgi.annotation.versioning.ConsumerType;

/**
 * A service that adds a command to {@code hotplate}. It is looked up by its {@link #PATH} property,
 * so its bundle costs nothing until the command is typed:
 *
 * <pre>{@code @Component(property = Subcommand.PATH + "=bench fluid")}</pre>
 *
 * <p>The command runs on the main thread. Results go to standard output and all else to standard
 * error. A {@link hotplate.api.problem.ProblemException} is printed as it is, and makes the exit
 * status 1.
 */
@ConsumerType
public interface Subcommand {
  /**
   * The service property that holds the command's words, such as {@code pack} or {@code bench
   * fluid}.
   */
  String PATH = "hotplate.command";

  /**
   * A new object with picocli's annotations: a {@code Callable<Integer>}, a {@code Runnable} or a
   * parent of further commands. It gains {@code --help}.
   */
  Object create();
}
