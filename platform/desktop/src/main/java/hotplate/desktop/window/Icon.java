package hotplate.desktop.window;

import static org.lwjgl.glfw.GLFW.glfwSetWindowIcon;
import static org.lwjgl.system.MemoryStack.stackPush;

import java.nio.ByteBuffer;
import org.lwjgl.glfw.GLFWImage;
import org.lwjgl.stb.STBImage;
import org.lwjgl.system.MemoryStack;

/** The window's icon: an exported game's own, or a hotplate's glowing rings. */
final class Icon {
  private static final int SIZE = 64;
  private static final int[] PLATE = {0x23, 0x26, 0x33};
  private static final int[] GLOW = {0xff, 0x7a, 0x2f};

  private Icon() {}

  /** Wayland and macOS have no window icons; the error that GLFW records is ignored. */
  static void setOn(long window) {
    String own = System.getProperty("hotplate.icon");
    if (own == null) {
      setRings(window);
    } else {
      setPicture(window, own);
    }
  }

  private static void setPicture(long window, String file) {
    int[] width = {0};
    int[] height = {0};
    ByteBuffer pixels = STBImage.stbi_load(file, width, height, new int[1], 4);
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

  private static void setRings(long window) {
    try (MemoryStack stack = stackPush()) {
      ByteBuffer pixels = stack.malloc(SIZE * SIZE * 4);
      for (int y = 0; y < SIZE; y++) {
        for (int x = 0; x < SIZE; x++) {
          double radius = Math.hypot(x + 0.5 - SIZE / 2.0, y + 0.5 - SIZE / 2.0);
          double glow = Math.min(cover(26 - radius), cover(2.5 - Math.abs(radius % 10 - 2.5)));
          for (int channel = 0; channel < 3; channel++) {
            pixels.put((byte) (PLATE[channel] + glow * (GLOW[channel] - PLATE[channel])));
          }
          pixels.put((byte) (255 * cover(31 - radius)));
        }
      }
      GLFWImage.Buffer images = GLFWImage.malloc(1, stack);
      images.get(0).set(SIZE, SIZE, pixels.flip());
      glfwSetWindowIcon(window, images);
    }
  }

  /** How much of a pixel is covered whose middle lies this far inside an edge. */
  private static double cover(double inside) {
    return Math.max(0, Math.min(1, inside + 0.5));
  }
}
