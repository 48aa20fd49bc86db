package hotplate.desktop.window;

import static org.lwjgl.glfw.GLFW.*;

import hotplate.api.input.InputMode;
import hotplate.api.input.Key;
import hotplate.api.input.Pointer;
import hotplate.desktop.input.DeviceEvents;
import hotplate.desktop.window.system.WindowSystem;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.lwjgl.glfw.Callbacks;
import org.lwjgl.glfw.GLFWDropCallback;
import org.slf4j.LoggerFactory;

/**
 * Owns a window's callbacks. They only queue what happened, and it is handled once GLFW has
 * returned: an exception cannot pass through native code.
 */
final class WindowEvents implements AutoCloseable {
  private static final List<Pointer.Button> BUTTONS =
      List.of(Pointer.Button.PRIMARY, Pointer.Button.SECONDARY, Pointer.Button.MIDDLE);

  private final long window;
  private final DeviceEvents devices;
  private final TextInput text;
  private final List<Runnable> queue = new ArrayList<>();
  private final List<Path> dropped = new ArrayList<>();

  /** In screen coordinates, as the mouse is; on a dense screen the framebuffer is larger. */
  private final int[] width = {0};

  private final int[] height = {0};
  private final int[] widthPixels = {0};
  private final int[] heightPixels = {0};
  private boolean iconified;
  private boolean captured;
  private boolean focused = true;

  /** Wayland sends the layout just before the focus, and GLFW crashes if it is asked sooner. */
  private boolean hasLayout = glfwGetPlatform() != GLFW_PLATFORM_WAYLAND;

  WindowEvents(long window, DeviceEvents devices, WindowSystem system) {
    this.window = window;
    this.devices = devices;
    text = new TextInput(window, devices, system, queue::add);
    measure();
    devices.focus(true);
    devices.layout(this::printedOn);
    glfwSetKeyCallback(
        window, (w, code, scan, action, mods) -> queue.add(() -> key(code, action, mods)));
    glfwSetCharCallback(window, (w, codePoint) -> queue.add(() -> devices.typed(codePoint)));
    glfwSetCursorPosCallback(
        window, (w, x, y) -> queue.add(() -> devices.pointerAt(x, y, width[0], height[0])));
    glfwSetCursorEnterCallback(window, (w, entered) -> queue.add(() -> enter(entered)));
    glfwSetMouseButtonCallback(
        window, (w, button, action, mods) -> queue.add(() -> button(button, action)));
    glfwSetScrollCallback(window, (w, across, along) -> queue.add(() -> devices.wheel(along)));
    glfwSetWindowFocusCallback(window, (w, now) -> queue.add(() -> focus(now)));
    glfwSetWindowIconifyCallback(window, (w, now) -> queue.add(() -> iconified = now));
    glfwSetFramebufferSizeCallback(window, (w, across, down) -> queue.add(this::measure));
    glfwSetWindowRefreshCallback(window, w -> queue.add(this::measure));
    glfwSetDropCallback(
        window,
        (w, count, names) -> {
          for (int i = 0; i < count; i++) {
            String name = GLFWDropCallback.getName(names, i);
            queue.add(() -> drop(name));
          }
        });
  }

  private Optional<String> printedOn(Key key) {
    return Optional.ofNullable(hasLayout ? glfwGetKeyName(KeyCodes.code(key), 0) : null);
  }

  /** Handles what was queued, and tells whether there was anything. */
  boolean deliver() {
    if (queue.isEmpty()) {
      return false;
    }
    List<Runnable> events = List.copyOf(queue);
    queue.clear();
    events.forEach(Runnable::run);
    return true;
  }

  /** Captures or frees the mouse, and tells an input method where text is typed. */
  void followMode() {
    text.follow(width[0], height[0]);
    if (captured != (devices.mode() == InputMode.LOOK)) {
      captured = !captured;
      glfwSetInputMode(window, GLFW_CURSOR, captured ? GLFW_CURSOR_DISABLED : GLFW_CURSOR_NORMAL);
      if (glfwRawMouseMotionSupported()) {
        glfwSetInputMode(window, GLFW_RAW_MOUSE_MOTION, captured ? GLFW_TRUE : GLFW_FALSE);
      }
      // Where looking is measured from, or where the pointer has come back.
      double[] x = {0};
      double[] y = {0};
      glfwGetCursorPos(window, x, y);
      devices.pointerAt(x[0], y[0], width[0], height[0]);
    }
  }

  void measure() {
    text.windowChanged();
    glfwGetWindowSize(window, width, height);
    glfwGetFramebufferSize(window, widthPixels, heightPixels);
  }

  private void key(int code, int action, int mods) {
    Optional<Key> key = KeyCodes.key(code);
    if (action != GLFW_REPEAT) {
      key.ifPresent(known -> devices.key(known, action == GLFW_PRESS));
    }
    if (action != GLFW_RELEASE) {
      text.key(code, mods, action == GLFW_REPEAT);
    }
  }

  private void enter(boolean entered) {
    if (!entered) {
      devices.pointerLeft();
    }
  }

  private void button(int button, int action) {
    if (button < BUTTONS.size()) {
      devices.button(BUTTONS.get(button), action == GLFW_PRESS);
    } else if (button <= GLFW_MOUSE_BUTTON_5) {
      devices.key(
          button == GLFW_MOUSE_BUTTON_4 ? Key.MOUSE_BACK : Key.MOUSE_FORWARD, action == GLFW_PRESS);
    }
  }

  private void focus(boolean now) {
    focused = now;
    hasLayout |= now;
    text.windowChanged();
    devices.focus(now);
  }

  private void drop(String name) {
    try {
      dropped.add(Path.of(name));
    } catch (InvalidPathException e) {
      LoggerFactory.getLogger(WindowEvents.class)
          .warn("The dropped file {} cannot be opened: {}.", name, e.getReason());
    }
  }

  List<Path> takeDropped() {
    List<Path> taken = List.copyOf(dropped);
    dropped.clear();
    return taken;
  }

  int widthPixels() {
    return widthPixels[0];
  }

  int heightPixels() {
    return heightPixels[0];
  }

  boolean iconified() {
    return iconified;
  }

  boolean focused() {
    return focused;
  }

  @Override
  public void close() {
    devices.focus(false);
    devices.layout(key -> Optional.empty());
    Callbacks.glfwFreeCallbacks(window);
  }
}
