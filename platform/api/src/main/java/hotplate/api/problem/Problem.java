package hotplate.api.problem;

/**
 * One thing wrong with what a user handed in, or with the machine.
 *
 * @param file the file as the user knows it, or empty
 * @param line counted from 1, or 0 where no line is to blame
 * @param cause what is wrong, as a clause with no full stop
 * @param remedy what to do about it, as a clause with no full stop, or empty
 */
public record Problem(String file, int line, String cause, String remedy) {

  /** A problem that belongs to no file. */
  public static Problem of(String cause, String remedy) {
    return new Problem("", 0, cause, remedy);
  }

  /** The sentence that a user reads: {@code a.level:4: cause; remedy.} */
  public String sentence() {
    String place = file.isEmpty() ? "" : file + (line > 0 ? ":" + line : "") + ": ";
    return place + cause + (remedy.isEmpty() ? "" : "; " + remedy) + ".";
  }
}
