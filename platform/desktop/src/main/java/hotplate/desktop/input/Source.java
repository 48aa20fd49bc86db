package hotplate.desktop.input;

import hotplate.api.settings.Bindings.Slot;

/**
 * What one player holds: a half of the keyboard, or a gamepad.
 *
 * @param device a gamepad's number, or {@link #KEYBOARD}
 */
record Source(Slot slot, int device) {
  static final int KEYBOARD = -1;
  static final Source LEFT_KEYS = new Source(Slot.LEFT_KEYS, KEYBOARD);
  static final Source RIGHT_KEYS = new Source(Slot.RIGHT_KEYS, KEYBOARD);

  static Source gamepad(int number) {
    return new Source(Slot.GAMEPAD, number);
  }

  boolean isKeyboard() {
    return device == KEYBOARD;
  }
}
