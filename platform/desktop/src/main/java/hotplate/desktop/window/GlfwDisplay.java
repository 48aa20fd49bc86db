package hotplate.desktop.window;

import static org.lwjgl.glfw.GLFW.*;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.NULL;

import hotplate.api.problem.ProblemException;
import hotplate.api.settings.Settings;
import hotplate.desktop.input.DeviceEvents;
import hotplate.desktop.settings.SavedSettings;
import hotplate.gpu.Display;
import hotplate.gpu.Gpu;
import hotplate.gpu.Window;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Platform;

/**
 * Starts GLFW when it is first needed, and never ends it: NVIDIA's driver keeps using the display
 * connection until the Vulkan instance is destroyed, which is after the window has closed.
 */
public final class GlfwDisplay implements Display {
  private final Gpu gpu;
  private final Settings settings;
  private final BooleanSupplier followSettingsFile;
  private final DeviceEvents devices;
  private final Map<String, String> environment;
  private @Nullable Gamepads gamepads;
  private @Nullable Window window;

  /** Touches neither GLFW nor Vulkan. */
  public GlfwDisplay(Gpu gpu, SavedSettings settings, DeviceEvents devices) {
    this(gpu, settings, settings::followFile, devices, System.getenv());
  }

  /** Looks for a display in these variables, and not in those of the process. Follows no file. */
  public GlfwDisplay(
      Gpu gpu, Settings settings, DeviceEvents devices, Map<String, String> environment) {
    this(gpu, settings, () -> false, devices, environment);
  }

  private GlfwDisplay(
      Gpu gpu,
      Settings settings,
      BooleanSupplier followSettingsFile,
      DeviceEvents devices,
      Map<String, String> environment) {
    this.followSettingsFile = followSettingsFile;
    this.environment = environment;
    this.gpu = gpu;
    this.settings = settings;
    this.devices = devices;
  }

  @Override
  public boolean available() {
    try {
      started();
      return true;
    } catch (ProblemException noDisplay) {
      return false;
    }
  }

  private Gamepads started() {
    if (gamepads == null) {
      boolean unix = Platform.get() == Platform.LINUX || Platform.get() == Platform.FREEBSD;
      if (unix && !isSet("WAYLAND_DISPLAY")) {
        if (!isSet("DISPLAY")) {
          throw noDisplay("neither DISPLAY nor WAYLAND_DISPLAY is set");
        }
        // Left to choose, GLFW tries Wayland first, whose library complains on standard error.
        glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
      }
      // On macOS GLFW would change the working folder, which relative paths depend on.
      glfwInitHint(GLFW_COCOA_CHDIR_RESOURCES, GLFW_FALSE);
      if (!glfwInit()) {
        throw noDisplay(lastError());
      }
      gamepads = new Gamepads(devices, mappingsFile());
    }
    return gamepads;
  }

  private boolean isSet(String variable) {
    return !environment.getOrDefault(variable, "").isEmpty();
  }

  private static ProblemException noDisplay(String reason) {
    return new ProblemException(
        "No window can be opened (" + reason + ")",
        "start Hotplate from a desktop, or use `play --headless`");
  }

  private static String lastError() {
    try (MemoryStack stack = stackPush()) {
      PointerBuffer description = stack.callocPointer(1);
      int code = glfwGetError(description);
      return Objects.requireNonNullElse(
          MemoryUtil.memUTF8Safe(description.get(0)), "GLFW error " + code);
    }
  }

  /** Where a player can add mappings for gamepads that GLFW does not know. */
  public Path mappingsFile() {
    return settings.file().resolveSibling("gamecontrollerdb.txt");
  }

  @Override
  public Window open(String title, int width, int height) {
    if (window != null) {
      throw new IllegalStateException("a window is open already");
    }
    Gamepads pads = started();
    glfwDefaultWindowHints();
    glfwWindowHint(GLFW_CLIENT_API, GLFW_NO_API);
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
    glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE);
    glfwWindowHintString(GLFW_WAYLAND_APP_ID, System.getProperty("hotplate.game", "hotplate"));
    glfwWindowHintString(GLFW_X11_CLASS_NAME, System.getProperty("hotplate.game", "Hotplate"));
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, System.getProperty("hotplate.game", "hotplate"));
    long handle = glfwCreateWindow(width, height, title, NULL, NULL);
    if (handle == NULL) {
      throw noDisplay(lastError());
    }
    window =
        new GlfwWindow(
            handle, gpu, settings, followSettingsFile, devices, pads, () -> window = null);
    return window;
  }

  @Override
  public Optional<Window> window() {
    return Optional.ofNullable(window);
  }

  /**
   * Looks at the machine, opening no window.
   *
   * @throws ProblemException if there is no display
   */
  public DisplayInfo describe() {
    Gamepads pads = started();
    String system =
        switch (glfwGetPlatform()) {
          case GLFW_PLATFORM_WIN32 -> "Windows";
          case GLFW_PLATFORM_COCOA -> "macOS";
          case GLFW_PLATFORM_WAYLAND -> "Wayland";
          default -> "X11";
        };
    List<String> screens = Screens.all().stream().map(GlfwDisplay::describe).toList();
    return new DisplayInfo(system, screens, pads.controllers());
  }

  private static String describe(Screens.Screen screen) {
    String rate = screen.refreshHertz() > 0 ? " at " + screen.refreshHertz() + " Hz" : "";
    return screen.name() + " " + screen.area().width() + "x" + screen.area().height() + rate;
  }
}
