package hotplate.qubi.format;

import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The problems of one file, gathered so that they are reported together. */
final class Faults {
  /** Past this many it is no level file at all, and reading on would help nobody. */
  private static final int MOST = 20;

  private final String file;
  private final List<Problem> problems = new ArrayList<>();

  Faults(String file) {
    this.file = file;
  }

  void add(int line, String cause, String remedy) {
    problems.add(new Problem(file, line, cause, remedy));
    if (problems.size() == MOST) {
      throw refusal();
    }
  }

  boolean any() {
    return !problems.isEmpty();
  }

  ProblemException refusal() {
    return new ProblemException(
        problems.stream().sorted(Comparator.comparingInt(Problem::line)).toList());
  }
}
