package hotplate.desktop.window;

import static org.lwjgl.glfw.GLFW.*;
import static org.lwjgl.system.MemoryUtil.NULL;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.GLFWVidMode;

/** The monitors, which come and go, and so are asked for each time. */
final class Screens {
  private Screens() {}

  /** A place in screen coordinates. */
  record Area(int x, int y, int width, int height) {
    static Area of(long window) {
      int[][] area = new int[4][1];
      glfwGetWindowPos(window, area[0], area[1]);
      glfwGetWindowSize(window, area[2], area[3]);
      return new Area(area[0][0], area[1][0], area[2][0], area[3][0]);
    }

    boolean holdsMiddleOf(Area other) {
      int across = other.x + other.width / 2 - x;
      int down = other.y + other.height / 2 - y;
      return across >= 0 && across < width && down >= 0 && down < height;
    }

    /** Centred in this area; shrunk, keeping its shape, if it does not fit. */
    Area fit(int wantedWidth, int wantedHeight) {
      double room = Math.min((double) width / wantedWidth, (double) height / wantedHeight);
      // The margin is for the title bar.
      double scale = room >= 1 ? 1 : room * 0.9;
      int fitWidth = Math.max(1, (int) (wantedWidth * scale));
      int fitHeight = Math.max(1, (int) (wantedHeight * scale));
      return new Area(
          x + (width - fitWidth) / 2, y + (height - fitHeight) / 2, fitWidth, fitHeight);
    }
  }

  record Screen(long handle, String name, Area area, int refreshHertz) {}

  /** The primary one first. */
  static List<Screen> all() {
    List<Screen> screens = new ArrayList<>();
    PointerBuffer monitors = glfwGetMonitors();
    for (int i = 0; monitors != null && i < monitors.limit(); i++) {
      long monitor = monitors.get(i);
      GLFWVidMode mode = glfwGetVideoMode(monitor);
      if (mode != null) {
        int[] x = {0};
        int[] y = {0};
        glfwGetMonitorPos(monitor, x, y);
        screens.add(
            new Screen(
                monitor,
                Objects.requireNonNullElse(glfwGetMonitorName(monitor), "screen"),
                new Area(x[0], y[0], mode.width(), mode.height()),
                mode.refreshRate()));
      }
    }
    return screens;
  }

  /** The screen that shows the middle of a window, or else the primary one. */
  static Optional<Screen> under(Area window) {
    List<Screen> screens = all();
    return screens.stream()
        .filter(screen -> screen.area.holdsMiddleOf(window))
        .findFirst()
        .or(() -> screens.stream().findFirst());
  }

  /** The primary screen, less its task bars. */
  static Optional<Area> workArea() {
    long monitor = glfwGetPrimaryMonitor();
    int[][] area = new int[4][1];
    float[] scale = {1};
    if (monitor != NULL) {
      glfwGetMonitorWorkarea(monitor, area[0], area[1], area[2], area[3]);
      // There alone GLFW measures screens in pixels, and windows in larger units.
      if (glfwGetPlatform() == GLFW_PLATFORM_WAYLAND) {
        glfwGetMonitorContentScale(monitor, scale, null);
      }
    }
    int width = (int) (area[2][0] / Math.max(1, scale[0]));
    int height = (int) (area[3][0] / Math.max(1, scale[0]));
    return Optional.of(new Area(area[0][0], area[1][0], width, height))
        .filter(found -> found.width > 0 && found.height > 0);
  }
}
