package hotplate.host.bundle;

import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;

/** Puts exceptions into a few words for a user; the log keeps their traces. */
public final class Failures {
  private Failures() {}

  /** The root cause, as a clause. */
  public static String describe(Throwable failure) {
    Throwable root = failure;
    while (!(root instanceof ProblemException) && root.getCause() != null) {
      root = root.getCause();
    }
    if (root instanceof ProblemException) {
      return clause(root);
    }
    if (root instanceof AccessDeniedException) {
      return "permission denied";
    }
    if (root instanceof NoSuchFileException) {
      return "there is no such file";
    }
    if (root instanceof FileAlreadyExistsException blocked) {
      return blocked.getFile() + " is in the way";
    }
    String message = String.valueOf(root.getMessage()).lines().findFirst().orElse("");
    if (root instanceof IOException) {
      return message;
    }
    StackTraceElement[] trace = root.getStackTrace();
    String place =
        Stream.of(trace)
            .filter(frame -> frame.getModuleName() == null)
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

  /** A file that the disk would not take. */
  public static ProblemException unwritable(Path file, IOException failure) {
    return new ProblemException(
        new Problem(
            file.toString(),
            0,
            "the file cannot be written (" + describe(failure) + ")",
            "check the path, its permissions and the free space"));
  }

  /** A file that the disk would not give. */
  public static ProblemException unreadable(Path file, IOException failure) {
    return new ProblemException(
        new Problem(
            file.toString(),
            0,
            failure instanceof NoSuchFileException
                ? describe(failure)
                : "the file cannot be read (" + describe(failure) + ")",
            "check the path"));
  }
}
