package hotplate.host.bundle;

import hotplate.api.problem.ProblemException;
import hotplate.host.store.FileProblems;
import hotplate.host.watchdog.Stopped;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Puts exceptions into a few words for a user; the log keeps their traces. */
public final class Failures {
  /** When these throw, the line to mend is their caller's. */
  private static final List<String> LIBRARIES =
      List.of("hotplate.api.", "hotplate.kit.", "org.joml.");

  private Failures() {}

  /** The root cause, as a clause. */
  public static String describe(Throwable failure) {
    Throwable root = failure;
    while (!(root instanceof ProblemException) && root.getCause() != null) {
      root = root.getCause();
    }
    if (root instanceof ProblemException || root instanceof Stopped) {
      return clause(root);
    }
    if (root instanceof IOException refused) {
      return FileProblems.reason(refused);
    }
    String message = String.valueOf(root.getMessage()).lines().findFirst().orElse("");

    StackTraceElement[] trace = root.getStackTrace();
    String place =
        Stream.of(trace)
            .filter(frame -> frame.getModuleName() == null)
            .filter(frame -> LIBRARIES.stream().noneMatch(frame.getClassName()::startsWith))
            .findFirst()
            .map(frame -> " at " + frame.getFileName() + ":" + frame.getLineNumber())
            .orElse("");
    return root.getClass().getSimpleName()
        + (root.getMessage() == null ? "" : ": " + message)
        + place;
  }

  /** A failure and its causes, outermost first. */
  public static Stream<Throwable> chain(Throwable failure) {
    return Stream.iterate(failure, Objects::nonNull, Throwable::getCause);
  }

  /** The message of an exception that is a sentence already, with no full stop. */
  public static String clause(Throwable failure) {
    return String.valueOf(failure.getMessage()).replaceFirst("\\.$", "");
  }
}
