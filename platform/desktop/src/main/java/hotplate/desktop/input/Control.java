package hotplate.desktop.input;

import hotplate.api.input.Key;
import hotplate.api.input.PadButton;

/** Something that an action can be bound to. */
public sealed interface Control {

  /** Its constant's name. */
  String name();

  /** A key of the keyboard. */
  record OfKey(Key key) implements Control {
    @Override
    public String name() {
      return key.name();
    }
  }

  /** A button of any gamepad. */
  record OfButton(PadButton button) implements Control {
    @Override
    public String name() {
      return button.name();
    }
  }
}
