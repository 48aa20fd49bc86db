package hotplate.desktop.window.system;

import static org.lwjgl.glfw.GLFWNativeWayland.glfwGetWaylandDisplay;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memAddress;
import static org.lwjgl.system.MemoryUtil.memGetAddress;
import static org.lwjgl.system.MemoryUtil.memUTF8;

import java.util.HashMap;
import java.util.Map;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.windows.WindowProc;

/** Sends requests on GLFW's connection to the compositor. Objects are {@code wl_proxy} pointers. */
final class WaylandClient {
  private static final int GET_REGISTRY = 1;
  private static final int BIND = 0;
  private static final int VERSION = 1;

  private final NativeLibrary library = new NativeLibrary("libwayland-client.so.0");

  long builtInInterface(String name) {
    return library.address(name + "_interface");
  }

  void request(long object, int opcode, long... arguments) {
    try (MemoryStack stack = stackPush()) {
      library.call("wl_proxy_marshal_array", object, opcode, memAddress(stack.longs(arguments)));
    }
  }

  /** Sends a request that makes an object; {@code NULL} stands for that among the arguments. */
  long create(long object, int opcode, long madeInterface, long... arguments) {
    try (MemoryStack stack = stackPush()) {
      return library.call(
          "wl_proxy_marshal_array_constructor_versioned",
          object,
          opcode,
          memAddress(stack.longs(arguments)),
          madeInterface,
          VERSION);
    }
  }

  /** The compositor's first global object with an interface, or {@code NULL}. */
  long bind(long wanted) {
    long display = glfwGetWaylandDisplay();
    long registry = create(display, GET_REGISTRY, builtInInterface("wl_registry"), NULL);
    Map<String, Integer> globals = new HashMap<>();
    // LWJGL has no type for a registry's listeners, but this one takes the same registers.
    try (MemoryStack stack = stackPush();
        var added =
            WindowProc.create(
                (data, from, number, name) -> {
                  globals.putIfAbsent(memUTF8(name), (int) number);
                  return NULL;
                });
        var removed = WindowProc.create((data, from, number, unused) -> NULL)) {
      long listeners = memAddress(stack.longs(added.address(), removed.address()));
      library.call("wl_proxy_add_listener", registry, listeners, NULL);
      library.call("wl_display_roundtrip", display);
      long name = memGetAddress(wanted);
      Integer number = globals.get(memUTF8(name));
      return number == null ? NULL : create(registry, BIND, wanted, number, name, VERSION, NULL);
    } finally {
      forget(registry);
    }
  }

  /** Sends an object's events to a new queue, which nobody reads, and returns that. */
  long divertEvents(long object) {
    long queue = library.call("wl_display_create_queue", glfwGetWaylandDisplay());
    library.call("wl_proxy_set_queue", object, queue);
    return queue;
  }

  /** Undoes {@link #divertEvents}, and drops what has gathered. */
  void restoreEvents(long object, long queue) {
    library.call("wl_proxy_set_queue", object, NULL);
    library.call("wl_event_queue_destroy", queue);
  }

  /** Frees this side of an object, if there is one. */
  void forget(long object) {
    if (object != NULL) {
      library.call("wl_proxy_destroy", object);
    }
  }
}
