package hotplate.desktop.window;

import static org.lwjgl.glfw.GLFW.*;

import hotplate.api.input.Key;
import java.util.Arrays;
import java.util.Optional;

/** GLFW's numbers for keys. Like {@link Key}, they stand for places, whatever the layout. */
final class KeyCodes {
  private KeyCodes() {}

  static Optional<Key> key(int code) {
    return Arrays.stream(Key.values())
        .filter(key -> !key.isMouseButton() && code(key) == code)
        .findFirst();
  }

  static int code(Key key) {
    return switch (key) {
      case A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z ->
          GLFW_KEY_A + key.name().charAt(0) - 'A';
      case DIGIT_0,
          DIGIT_1,
          DIGIT_2,
          DIGIT_3,
          DIGIT_4,
          DIGIT_5,
          DIGIT_6,
          DIGIT_7,
          DIGIT_8,
          DIGIT_9 ->
          GLFW_KEY_0 + number(key, "DIGIT_");
      case KP_0, KP_1, KP_2, KP_3, KP_4, KP_5, KP_6, KP_7, KP_8, KP_9 ->
          GLFW_KEY_KP_0 + number(key, "KP_");
      case F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12 -> GLFW_KEY_F1 + number(key, "F") - 1;
      case UP -> GLFW_KEY_UP;
      case DOWN -> GLFW_KEY_DOWN;
      case LEFT -> GLFW_KEY_LEFT;
      case RIGHT -> GLFW_KEY_RIGHT;
      case SPACE -> GLFW_KEY_SPACE;
      case ENTER -> GLFW_KEY_ENTER;
      case ESCAPE -> GLFW_KEY_ESCAPE;
      case TAB -> GLFW_KEY_TAB;
      case BACKSPACE -> GLFW_KEY_BACKSPACE;
      case INSERT -> GLFW_KEY_INSERT;
      case DELETE -> GLFW_KEY_DELETE;
      case HOME -> GLFW_KEY_HOME;
      case END -> GLFW_KEY_END;
      case PAGE_UP -> GLFW_KEY_PAGE_UP;
      case PAGE_DOWN -> GLFW_KEY_PAGE_DOWN;
      case LEFT_SHIFT -> GLFW_KEY_LEFT_SHIFT;
      case RIGHT_SHIFT -> GLFW_KEY_RIGHT_SHIFT;
      case LEFT_CONTROL -> GLFW_KEY_LEFT_CONTROL;
      case RIGHT_CONTROL -> GLFW_KEY_RIGHT_CONTROL;
      case LEFT_ALT -> GLFW_KEY_LEFT_ALT;
      case RIGHT_ALT -> GLFW_KEY_RIGHT_ALT;
      case MINUS -> GLFW_KEY_MINUS;
      case EQUAL -> GLFW_KEY_EQUAL;
      case LEFT_BRACKET -> GLFW_KEY_LEFT_BRACKET;
      case RIGHT_BRACKET -> GLFW_KEY_RIGHT_BRACKET;
      case BACKSLASH -> GLFW_KEY_BACKSLASH;
      case SEMICOLON -> GLFW_KEY_SEMICOLON;
      case APOSTROPHE -> GLFW_KEY_APOSTROPHE;
      case GRAVE_ACCENT -> GLFW_KEY_GRAVE_ACCENT;
      case COMMA -> GLFW_KEY_COMMA;
      case PERIOD -> GLFW_KEY_PERIOD;
      case SLASH -> GLFW_KEY_SLASH;
      case KP_DECIMAL -> GLFW_KEY_KP_DECIMAL;
      case KP_DIVIDE -> GLFW_KEY_KP_DIVIDE;
      case KP_MULTIPLY -> GLFW_KEY_KP_MULTIPLY;
      case KP_SUBTRACT -> GLFW_KEY_KP_SUBTRACT;
      case KP_ADD -> GLFW_KEY_KP_ADD;
      case KP_ENTER -> GLFW_KEY_KP_ENTER;
      case MOUSE_LEFT, MOUSE_RIGHT, MOUSE_MIDDLE, MOUSE_BACK, MOUSE_FORWARD ->
          throw new IllegalArgumentException(key + " is not on the keyboard");
    };
  }

  private static int number(Key key, String prefix) {
    return Integer.parseInt(key.name().substring(prefix.length()));
  }
}
