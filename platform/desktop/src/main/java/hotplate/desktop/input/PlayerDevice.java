package hotplate.desktop.input;

import hotplate.api.settings.Bindings.Slot;

/**
 * What one player holds: a half of the keyboard, or a gamepad.
 *
 * @param device a gamepad's number, or {@link #KEYBOARD}
 */
record PlayerDevice(Slot slot, int device) {
  static final int KEYBOARD = -1;
  static final PlayerDevice LEFT_KEYS = new PlayerDevice(Slot.LEFT_KEYS, KEYBOARD);
  static final PlayerDevice RIGHT_KEYS = new PlayerDevice(Slot.RIGHT_KEYS, KEYBOARD);

  static PlayerDevice gamepad(int number) {
    return new PlayerDevice(Slot.GAMEPAD, number);
  }

  boolean isKeyboard() {
    return device == KEYBOARD;
  }
}
