package hotplate.api.input;

/** An analogue control. Sticks run from -1 to 1, with y down; triggers from 0 to 1. */
public enum PadAxis {
  LEFT_X,
  LEFT_Y,
  RIGHT_X,
  RIGHT_Y,
  LEFT_TRIGGER,
  RIGHT_TRIGGER
}
