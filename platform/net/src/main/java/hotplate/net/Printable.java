package hotplate.net;

/** Which of another machine's characters are safe in a terminal, a log and a picture. */
public final class Printable {
  private Printable() {}

  public static boolean test(int codePoint) {
    return switch (Character.getType(codePoint)) {
      case Character.CONTROL,
          Character.FORMAT,
          Character.SURROGATE,
          Character.LINE_SEPARATOR,
          Character.PARAGRAPH_SEPARATOR ->
          false;
      default -> true;
    };
  }
}
