package hotplate.desktop.input;

import hotplate.api.input.Key;
import hotplate.api.input.PadButton;
import hotplate.api.words.Text;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;

/** What is printed on a key or a button, in English; {@code Words.trKey} translates it. */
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
      case LEFT_CONTROL -> Text.of("Left Ctrl").inContext("key").toString();
      case RIGHT_CONTROL -> Text.of("Right Ctrl").inContext("key").toString();
      case LEFT_SHIFT -> Text.of("Left Shift").inContext("key").toString();
      case RIGHT_SHIFT -> Text.of("Right Shift").inContext("key").toString();
      case LEFT_ALT -> Text.of("Left Alt").inContext("key").toString();
      case RIGHT_ALT -> Text.of("Right Alt").inContext("key").toString();
      case SPACE -> Text.of("Space").inContext("key").toString();
      case ENTER -> Text.of("Enter").inContext("key").toString();
      case BACKSPACE -> Text.of("Backspace").inContext("key").toString();
      case INSERT -> Text.of("Insert").inContext("key").toString();
      case DELETE -> Text.of("Delete").inContext("key").toString();
      case HOME -> Text.of("Home").inContext("key").toString();
      case END -> Text.of("End").inContext("key").toString();
      case PAGE_UP -> Text.of("Page up").inContext("key").toString();
      case PAGE_DOWN -> Text.of("Page down").inContext("key").toString();
      case UP -> Text.of("Up").inContext("key").toString();
      case DOWN -> Text.of("Down").inContext("key").toString();
      case LEFT -> Text.of("Left").inContext("key").toString();
      case RIGHT -> Text.of("Right").inContext("key").toString();
      case MOUSE_BACK -> Text.of("Mouse back").inContext("key").toString();
      case MOUSE_FORWARD -> Text.of("Mouse forward").inContext("key").toString();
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
      case MOUSE_LEFT -> Text.of("Left click").inContext("key").toString();
      case MOUSE_RIGHT -> Text.of("Right click").inContext("key").toString();
      case MOUSE_MIDDLE -> Text.of("Middle click").inContext("key").toString();
      case KP_DECIMAL -> "Num .";
      case KP_DIVIDE -> "Num /";
      case KP_MULTIPLY -> "Num *";
      case KP_SUBTRACT -> "Num -";
      case KP_ADD -> "Num +";
      case KP_ENTER -> Text.of("Num Enter").inContext("key").toString();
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
      case DPAD_UP -> Text.of("D-pad up").inContext("key").toString();
      case DPAD_DOWN -> Text.of("D-pad down").inContext("key").toString();
      case DPAD_LEFT -> Text.of("D-pad left").inContext("key").toString();
      case DPAD_RIGHT -> Text.of("D-pad right").inContext("key").toString();
      case STICK_UP -> Text.of("Stick up").inContext("key").toString();
      case STICK_DOWN -> Text.of("Stick down").inContext("key").toString();
      case STICK_LEFT -> Text.of("Stick left").inContext("key").toString();
      case STICK_RIGHT -> Text.of("Stick right").inContext("key").toString();
      default -> words(button.name());
    };
  }

  private static String playStation(PadButton button) {
    return switch (button) {
      case A -> Text.of("Cross").inContext("key").toString();
      case B -> Text.of("Circle").inContext("key").toString();
      case X -> Text.of("Square").inContext("key").toString();
      case Y -> Text.of("Triangle").inContext("key").toString();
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
