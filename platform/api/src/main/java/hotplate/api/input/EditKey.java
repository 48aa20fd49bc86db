package hotplate.api.input;

import java.util.Optional;
import java.util.stream.Stream;

/**
 * A key that edits text. In {@link InputMode#TEXT} it is in {@link Input#typed} as a control
 * character, in its place among the letters; in other modes only {@link #BACKSPACE} is.
 *
 * @since 1.1
 */
public enum EditKey {
  BACKSPACE('\b'),
  DELETE('\177'),
  DELETE_WORD('\27'),
  LEFT('\2'),
  RIGHT('\6'),
  HOME('\1'),
  END('\5'),
  SELECT_ALL('\30'),
  ENTER('\n'),
  ESCAPE('\33'),
  /** The player has taken up a gamepad, and needs a keyboard on the screen. */
  SHOW_KEYBOARD('\16');

  private final char character;

  EditKey(char character) {
    this.character = character;
  }

  /** What stands for it in typed text. */
  public char character() {
    return character;
  }

  /** The key that a typed character stands for, if any. */
  public static Optional<EditKey> of(int codePoint) {
    return Stream.of(values()).filter(key -> key.character == codePoint).findFirst();
  }
}
