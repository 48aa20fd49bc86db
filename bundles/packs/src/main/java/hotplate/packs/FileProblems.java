package hotplate.packs;

import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;

/** Builds the messages for a file that cannot be read, written or used. */
public final class FileProblems {
  private FileProblems() {}

  /** A problem with a file as a whole. */
  public static ProblemException of(Object file, String cause, String remedy) {
    return new ProblemException(new Problem(file.toString(), 0, cause, remedy));
  }

  public static ProblemException unreadable(Object file, IOException cause) {
    return cause instanceof NoSuchFileException
        ? of(file, "there is no such file or folder", "check the path")
        : of(file, "this cannot be read (" + reason(cause) + ")", "check it, or fetch it again");
  }

  /** A file that could not be written, moved or deleted. */
  public static ProblemException unwritable(Object file, IOException cause) {
    return of(
        file,
        "this cannot be written (" + reason(cause) + ")",
        "check the folder's permissions and the free space");
  }

  private static String reason(IOException cause) {
    if (cause instanceof AccessDeniedException) {
      return "permission is denied";
    }
    if (cause instanceof FileAlreadyExistsException clash) {
      return clash.getFile() + " is in the way";
    }
    return String.valueOf(cause.getMessage());
  }
}
