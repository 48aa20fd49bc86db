package hotplate.desktop.window.system;

import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM_COCOA;
import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM_WAYLAND;
import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM_WIN32;
import static org.lwjgl.glfw.GLFW.glfwGetPlatform;

/** The system that one GLFW window is on. Close it before the window. */
public sealed interface WindowSystem extends AutoCloseable permits Win32, Cocoa, Wayland, X11 {
  /** Takes a {@code GLFWwindow*}. */
  static WindowSystem of(long window) {
    return switch (glfwGetPlatform()) {
      case GLFW_PLATFORM_WIN32 -> new Win32(window);
      case GLFW_PLATFORM_COCOA -> new Cocoa();
      case GLFW_PLATFORM_WAYLAND -> new Wayland(window);
      default -> new X11(window);
    };
  }

  /**
   * Gives the keys to the input method and its on-screen keyboard, or takes them away. GLFW gives
   * them back whenever the window is activated.
   */
  void useInputMethod(boolean used);

  /** Keeps the screen from sleeping. Say so every few seconds, and once when it may sleep again. */
  void keepAwake(boolean awake);

  /**
   * Whether full screen must be a borderless window. There GLFW's own stays on top of every other
   * window, and may change the display's mode; elsewhere it is only a wish to the window manager.
   */
  default boolean needsBorderlessFullScreen() {
    return false;
  }

  /** Hides the bars that would cover a borderless window, or shows them again. */
  default void hideBars(boolean hidden) {}

  @Override
  default void close() {}
}
