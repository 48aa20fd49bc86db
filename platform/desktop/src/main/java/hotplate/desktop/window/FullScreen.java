package hotplate.desktop.window;

import static org.lwjgl.glfw.GLFW.*;
import static org.lwjgl.system.MemoryUtil.NULL;

import hotplate.desktop.window.Screens.Area;
import hotplate.desktop.window.Screens.Screen;
import hotplate.desktop.window.system.WindowSystem;

/** Makes a window fill its screen, in the screen's present mode, and puts it back. */
final class FullScreen {
  private final long window;
  private final WindowSystem system;
  private Area windowed;
  private boolean maximised;
  private boolean on;

  FullScreen(long window, WindowSystem system) {
    this.window = window;
    this.system = system;
    windowed = Area.of(window);
  }

  boolean isOn() {
    return on;
  }

  void toggle() {
    on = !on;
    if (on) {
      windowed = Area.of(window);
      Screens.under(windowed).ifPresent(this::fill);
    } else {
      if (system.needsBorderlessFullScreen()) {
        system.hideBars(false);
        glfwSetWindowAttrib(window, GLFW_DECORATED, GLFW_TRUE);
      }
      place(NULL, windowed, GLFW_DONT_CARE);
      if (maximised) {
        glfwMaximizeWindow(window);
      }
    }
  }

  private void fill(Screen screen) {
    if (!system.needsBorderlessFullScreen()) {
      place(screen.handle(), screen.area(), screen.refreshHertz());
      return;
    }
    // A maximised window keeps clear of the task bar, whatever its size is set to.
    maximised = glfwGetWindowAttrib(window, GLFW_MAXIMIZED) == GLFW_TRUE;
    if (maximised) {
      glfwRestoreWindow(window);
      windowed = Area.of(window);
    }
    system.hideBars(true);
    glfwSetWindowAttrib(window, GLFW_DECORATED, GLFW_FALSE);
    place(NULL, screen.area(), GLFW_DONT_CARE);
  }

  private void place(long monitor, Area area, int refreshHertz) {
    glfwSetWindowMonitor(
        window, monitor, area.x(), area.y(), area.width(), area.height(), refreshHertz);
  }
}
