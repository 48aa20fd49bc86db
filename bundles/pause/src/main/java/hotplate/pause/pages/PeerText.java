package hotplate.pause.pages;

/** Makes text from another machine fit to stand in a label or a sentence. */
final class PeerText {
  private static final int NAME_CHARACTERS = 32;
  private static final int LINE_CHARACTERS = 56;

  private PeerText() {}

  static String name(String text) {
    return oneLine(text, NAME_CHARACTERS);
  }

  static String line(String text) {
    return oneLine(text, LINE_CHARACTERS);
  }

  private static String oneLine(String text, int mostCharacters) {
    var line = new StringBuilder();
    text.codePoints()
        .limit(mostCharacters)
        .forEach(point -> line.appendCodePoint(Character.isISOControl(point) ? ' ' : point));
    return line + (line.length() < text.length() ? "…" : "");
  }
}
