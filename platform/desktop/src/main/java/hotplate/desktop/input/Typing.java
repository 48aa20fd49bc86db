package hotplate.desktop.input;

import hotplate.api.input.EditKey;

/** Gathers the text that is typed between two ticks, and what an input method is composing. */
final class Typing {
  /** Bounds a paste, and what piles up while no tick takes it. */
  private static final int MAX_WAITING = 4096;

  private final StringBuilder typed = new StringBuilder();
  private String composition = "";

  /**
   * Letters' keys that have given no text yet: on X11, the only sign of some input methods at work.
   */
  private int unanswered;

  void letterKey() {
    unanswered++;
  }

  /** Whether an editing key is meant for what is being composed, and not for the field. */
  boolean inputMethodTakes(EditKey key) {
    boolean composing = !composition.isEmpty() || unanswered > 0;
    if (key == EditKey.ENTER || key == EditKey.ESCAPE) {
      unanswered = 0;
    } else if (key == EditKey.BACKSPACE) {
      unanswered = Math.max(0, unanswered - 1);
    }
    return composing;
  }

  void add(int codePoint) {
    unanswered = 0;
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
    unanswered = 0;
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
