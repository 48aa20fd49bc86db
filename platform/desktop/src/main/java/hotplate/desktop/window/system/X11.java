package hotplate.desktop.window.system;

import static org.lwjgl.glfw.GLFWNativeX11.glfwGetX11Display;
import static org.lwjgl.glfw.GLFWNativeX11.glfwGetX11Window;
import static org.lwjgl.system.MemoryUtil.NULL;

/** The X Window System. */
final class X11 implements WindowSystem {
  /** Where an {@code XIC} keeps the windows that it was made for. */
  private static final int CLIENT_WINDOW_OFFSET = 24;

  private static final int FOCUS_WINDOW_OFFSET = 40;

  private final NativeLibrary xlib = new NativeLibrary("libX11.so.6");
  private final long window;

  X11(long window) {
    this.window = window;
  }

  @Override
  public void useInputMethod(boolean used) {
    long id = glfwGetX11Window(window);
    // Found anew each time, since it goes when the input method's server does.
    long context =
        WindowFields.find(
            window,
            (memory, field) ->
                memory.pointerAt(field + CLIENT_WINDOW_OFFSET) == id
                    && memory.pointerAt(field + FOCUS_WINDOW_OFFSET) == id);
    if (context != NULL) {
      xlib.call(used ? "XSetICFocus" : "XUnsetICFocus", context);
    }
  }

  @Override
  public void keepAwake(boolean awake) {
    if (awake) {
      xlib.call("XResetScreenSaver", glfwGetX11Display());
    }
  }
}
