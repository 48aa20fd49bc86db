package hotplate.api.problem;

import java.util.List;
import java.util.stream.Collectors;

/**
 * Refuses bad outside data, or says what the machine lacks. The platform shows the message as it
 * is, with no stack trace, and a command then exits with status 1.
 */
public final class ProblemException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final transient List<Problem> problems;

  /** Reports several problems at once, a line each; there must be at least one. */
  public ProblemException(List<Problem> problems) {
    super(problems.stream().map(Problem::sentence).collect(Collectors.joining("\n")));
    if (problems.isEmpty()) {
      throw new IllegalArgumentException("a ProblemException needs at least one problem");
    }
    this.problems = List.copyOf(problems);
  }

  /** Reports one problem. */
  public ProblemException(Problem problem) {
    this(List.of(problem));
  }

  /** Reports one problem that belongs to no file. */
  public ProblemException(String cause, String remedy) {
    this(Problem.of(cause, remedy));
  }

  /** What is wrong, in the order found. */
  public List<Problem> problems() {
    return problems;
  }
}
