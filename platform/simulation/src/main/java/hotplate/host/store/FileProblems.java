package hotplate.host.store;

import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import hotplate.api.words.Text;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** What the disk has refused, in words. */
public final class FileProblems {
  private FileProblems() {}

  /** The cause, as a clause. */
  public static String reason(Exception failure) {
    if (failure instanceof AccessDeniedException) {
      return Text.mark("permission denied");
    }
    if (failure instanceof NoSuchFileException) {
      return Text.mark("there is no such file");
    }
    if (failure instanceof FileAlreadyExistsException blocked) {
      return blocked.getFile() + " is in the way";
    }
    return failure.getCause() instanceof IOException cause
        ? reason(cause)
        : String.valueOf(failure.getMessage()).lines().findFirst().orElse("");
  }

  /** A file that the disk would not take. */
  public static ProblemException unwritable(Path file, IOException failure) {
    return new ProblemException(
        new Problem(
            file.toString(),
            0,
            Text.format("the file cannot be written ({0})", reason(failure)),
            Text.mark("check the path, its permissions and the free space")));
  }

  /** A file that the disk would not give. */
  public static ProblemException unreadable(Path file, IOException failure) {
    return new ProblemException(
        new Problem(
            file.toString(),
            0,
            failure instanceof NoSuchFileException
                ? reason(failure)
                : Text.format("the file cannot be read ({0})", reason(failure)),
            Text.mark("check the path")));
  }
}
