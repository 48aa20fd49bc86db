package hotplate.desktop.input;

import hotplate.api.input.EditKey;
import hotplate.api.input.InputMode;
import hotplate.api.input.Key;
import hotplate.api.input.Pointer;
import java.util.Optional;
import java.util.function.Function;

/** What a window, or a test, reports of the devices. Called on the frame thread. */
public interface DeviceEvents {

  /** Gives the way to ask what the keyboard's layout prints on a key. */
  void layout(Function<Key, Optional<String>> printedOn);

  /** A caret's place and height, in shares of the window. */
  record Caret(float x, float top, float height) {}

  /** What the keyboard and the mouse are for, which the window follows. */
  InputMode mode();

  /** Where text is being typed, for an input method's list of candidates. */
  Caret caret();

  /** A key that edits text went down, or repeated. */
  void edit(EditKey key);

  /**
   * A letter's key went down in a text field; its character follows, unless it is being composed.
   */
  void letterKey();

  /** The player asked to paste, with this on the clipboard. */
  void paste(String text);

  /** An input method's unfinished text has changed. */
  void compose(String text);

  /** A key went down or up; not called for its repeats. */
  void key(Key key, boolean down);

  /** A character was typed. */
  void typed(int codePoint);

  /** The mouse is at this place in a window of this size, all in screen coordinates. */
  void pointerAt(double x, double y, int windowWidth, int windowHeight);

  /** The mouse left the window. */
  void pointerLeft();

  /** A mouse button went down or up. */
  void button(Pointer.Button button, boolean down);

  /** The wheel was turned. */
  void wheel(double notches);

  /** The window gained or lost the keyboard. */
  void focus(boolean focused);

  /**
   * A gamepad was read; its first reading plugs it in.
   *
   * @return whether it is new or in use
   */
  boolean gamepad(int number, PadReading reading);

  /** A gamepad was unplugged. */
  void gamepadGone(int number);
}
