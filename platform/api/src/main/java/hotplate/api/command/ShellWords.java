package hotplate.api.command;

import java.io.File;

/**
 * Writes a user's text into a command that they are told to type.
 *
 * @since 1.1
 */
public final class ShellWords {
  private ShellWords() {}

  /** A path or a name as one word of this system's shell, in which nothing is expanded. */
  public static String quote(Object text) {
    String word = text.toString().startsWith("-") ? "." + File.separator + text : text.toString();
    boolean windows = File.separatorChar == '\\';
    if (word.matches(windows ? "[\\p{L}\\p{N}_./:\\\\-]+" : "[\\p{L}\\p{N}_./:@+=,-]+")) {
      return word;
    }
    // cmd knows no single quotes, and PowerShell expands $ within double ones.
    if (windows) {
      return word.matches(".*[$`].*") ? "'" + word.replace("'", "''") + "'" : '"' + word + '"';
    }
    return "'" + word.replace("'", "'\\''") + "'";
  }
}
