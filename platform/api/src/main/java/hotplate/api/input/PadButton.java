package hotplate.api.input;

/** Whatever on a gamepad is either down or up, in the Xbox layout; a pushed stick counts too. */
public enum PadButton {
  A,
  B,
  X,
  Y,
  LEFT_BUMPER,
  RIGHT_BUMPER,
  LEFT_TRIGGER,
  RIGHT_TRIGGER,
  BACK,
  START,
  LEFT_THUMB,
  RIGHT_THUMB,
  DPAD_UP,
  DPAD_DOWN,
  DPAD_LEFT,
  DPAD_RIGHT,
  STICK_UP,
  STICK_DOWN,
  STICK_LEFT,
  STICK_RIGHT
}
