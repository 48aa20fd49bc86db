package hotplate.desktop.input;

import hotplate.api.input.Key;
import hotplate.api.input.PadButton;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;

/** What is printed on a key or a button. */
final class Labels {
  private static final Pattern PLAYSTATION =
      Pattern.compile("(?i)\\bps[345]\\b|playstation|dualshock|dualsense");

  private Function<Key, Optional<String>> layout = key -> Optional.empty();

  void useLayout(Function<Key, Optional<String>> layout) {
    this.layout = layout;
  }

  String of(Control control, String padName) {
    if (control instanceof Control.OfKey bound) {
      return of(bound.key());
    }
    PadButton button = ((Control.OfButton) control).button();
    return PLAYSTATION.matcher(padName).find() ? playStation(button) : xbox(button);
  }

  private String of(Key key) {
    // The layout calls the keypad's 1 and the top row's 1 the same.
    Optional<String> printed =
        key.name().startsWith("KP_") || key.isMouseButton() ? Optional.empty() : layout.apply(key);
    return printed.filter(text -> !text.isBlank()).map(Labels::capital).orElseGet(() -> us(key));
  }

  /** Letter by letter, since the capital of a whole string would turn ß into SS. */
  private static String capital(String text) {
    return Character.toString(Character.toUpperCase(text.codePointAt(0)))
        + text.substring(text.offsetByCodePoints(0, 1));
  }

  private static String us(Key key) {
    return switch (key) {
      case ESCAPE -> "Esc";
      case LEFT_CONTROL -> "Left Ctrl";
      case RIGHT_CONTROL -> "Right Ctrl";
      case LEFT_SHIFT -> "Left Shift";
      case RIGHT_SHIFT -> "Right Shift";
      case LEFT_ALT -> "Left Alt";
      case RIGHT_ALT -> "Right Alt";
      case MINUS -> "-";
      case EQUAL -> "=";
      case LEFT_BRACKET -> "[";
      case RIGHT_BRACKET -> "]";
      case BACKSLASH -> "\\";
      case SEMICOLON -> ";";
      case APOSTROPHE -> "'";
      case GRAVE_ACCENT -> "`";
      case COMMA -> ",";
      case PERIOD -> ".";
      case SLASH -> "/";
      case MOUSE_LEFT -> "Left click";
      case MOUSE_RIGHT -> "Right click";
      case MOUSE_MIDDLE -> "Middle click";
      case KP_DECIMAL -> "Num .";
      case KP_DIVIDE -> "Num /";
      case KP_MULTIPLY -> "Num *";
      case KP_SUBTRACT -> "Num -";
      case KP_ADD -> "Num +";
      case KP_ENTER -> "Num Enter";
      default -> words(key.name().replace("DIGIT_", "").replace("KP_", "NUM_"));
    };
  }

  private static String xbox(PadButton button) {
    return switch (button) {
      case LEFT_BUMPER -> "LB";
      case RIGHT_BUMPER -> "RB";
      case LEFT_TRIGGER -> "LT";
      case RIGHT_TRIGGER -> "RT";
      case LEFT_THUMB -> "LS";
      case RIGHT_THUMB -> "RS";
      default -> words(button.name().replace("DPAD", "D-PAD"));
    };
  }

  private static String playStation(PadButton button) {
    return switch (button) {
      case A -> "Cross";
      case B -> "Circle";
      case X -> "Square";
      case Y -> "Triangle";
      case LEFT_BUMPER -> "L1";
      case RIGHT_BUMPER -> "R1";
      case LEFT_TRIGGER -> "L2";
      case RIGHT_TRIGGER -> "R2";
      case LEFT_THUMB -> "L3";
      case RIGHT_THUMB -> "R3";
      case BACK -> "Share";
      case START -> "Options";
      default -> xbox(button);
    };
  }

  private static String words(String constant) {
    return capital(constant.toLowerCase(Locale.ROOT).replace('_', ' '));
  }
}
