package hotplate.desktop.window;

import static org.lwjgl.glfw.GLFW.glfwGetClipboardString;
import static org.lwjgl.glfw.GLFW.glfwGetError;
import static org.lwjgl.glfw.GLFW.glfwSetClipboardString;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memFree;
import static org.lwjgl.system.MemoryUtil.memUTF8;

import hotplate.api.online.Clipboard;
import hotplate.gpu.Display;
import java.nio.ByteBuffer;

/** The desktop's clipboard. Until a window is open it is empty, and GLFW is not touched. */
public final class GlfwClipboard implements Clipboard {
  private final Display display;

  public GlfwClipboard(Display display) {
    this.display = display;
  }

  @Override
  public String text() {
    return display.window().isEmpty() ? "" : read();
  }

  /** Needs an open window. */
  static String read() {
    String text = glfwGetClipboardString(NULL);
    if (text == null) {
      // GLFW counts a clipboard with no text as an error, which a later call must not report.
      glfwGetError(null);
      return "";
    }
    return text;
  }

  @Override
  public void copy(String text) {
    if (display.window().isPresent()) {
      // On the heap, since the overload for a string is limited by the size of LWJGL's stack.
      ByteBuffer encoded = memUTF8(text.replace('\0', ' '));
      try {
        glfwSetClipboardString(NULL, encoded);
      } finally {
        memFree(encoded);
      }
    }
  }
}
