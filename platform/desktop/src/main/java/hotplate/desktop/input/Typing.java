package hotplate.desktop.input;

/** Gathers the text that is typed between two ticks, and what an input method is composing. */
final class Typing {
  /** Bounds a paste, and what piles up while no tick takes it. */
  private static final int MAX_WAITING = 4096;

  private final StringBuilder typed = new StringBuilder();
  private String composition = "";

  void add(int codePoint) {
    if (typed.length() < MAX_WAITING) {
      typed.appendCodePoint(codePoint);
    }
  }

  /** As one line: a line end would act as Enter. */
  void paste(String text) {
    String start = text.substring(0, Math.min(text.length(), 2 * MAX_WAITING));
    start
        .strip()
        .replaceAll("(\\R|\\t)++", " ")
        .codePoints()
        .filter(each -> !Character.isISOControl(each))
        .forEach(this::add);
  }

  void compose(String text) {
    composition = text;
  }

  String composition() {
    return composition;
  }

  String take() {
    String taken = typed.toString();
    typed.setLength(0);
    return taken;
  }
}
