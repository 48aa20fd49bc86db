package hotplate.desktop.input;

import hotplate.api.input.Key;
import hotplate.api.input.Pointer;
import java.util.Optional;
import java.util.function.Function;

/** What a window, or a test, reports of the devices. Called on the frame thread. */
public interface DeviceEvents {

  /** Gives the way to ask what the keyboard's layout prints on a key. */
  void layout(Function<Key, Optional<String>> printedOn);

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
