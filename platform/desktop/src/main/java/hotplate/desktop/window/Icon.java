package hotplate.desktop.window;

import static org.lwjgl.glfw.GLFW.glfwSetWindowIcon;
import static org.lwjgl.system.MemoryStack.stackPush;

import java.nio.ByteBuffer;
import org.lwjgl.glfw.GLFWImage;
import org.lwjgl.stb.STBImage;
import org.lwjgl.system.MemoryStack;

/** The window's icon, which is the installation's {@code icon.png}. */
final class Icon {
  private Icon() {}

  /** Wayland and macOS have no window icons; the error that GLFW records is ignored. */
  static void setOn(long window) {
    String file = System.getProperty("hotplate.icon");
    int[] width = {0};
    int[] height = {0};
    ByteBuffer pixels =
        file == null ? null : STBImage.stbi_load(file, width, height, new int[1], 4);
    if (pixels != null) {
      try (MemoryStack stack = stackPush()) {
        GLFWImage.Buffer images = GLFWImage.malloc(1, stack);
        images.get(0).set(width[0], height[0], pixels);
        glfwSetWindowIcon(window, images);
      } finally {
        STBImage.stbi_image_free(pixels);
      }
    }
  }
}
