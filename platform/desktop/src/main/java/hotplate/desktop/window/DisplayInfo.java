package hotplate.desktop.window;

import java.util.List;

/**
 * What GLFW finds on this machine.
 *
 * @param system such as {@code X11}
 * @param screens each one's name, size and rate
 */
public record DisplayInfo(String system, List<String> screens, List<Controller> controllers) {

  /**
   * A gamepad or joystick.
   *
   * @param mapped whether the places of its buttons are known, which they must be to play with it
   */
  public record Controller(String name, boolean mapped) {}
}
