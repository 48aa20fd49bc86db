package hotplate.render.vulkan;

import hotplate.gpu.Device;
import hotplate.gpu.Timestamps;
import org.lwjgl.vulkan.VkCommandBuffer;

/**
 * Has a software driver start on pixels while it still has vertices to do.
 *
 * <p>Mesa's shades and bins triangles on one thread, and its other threads idle until the render
 * pass ends. Writing a timestamp hands them what is binned so far, and waits for nothing. These
 * timestamps are never read.
 */
final class Flushes implements Resource {
  /** A millisecond or two of vertex work. */
  static final int INDICES = 48_000;

  private static final int MOST = 48;

  private final Timestamps spares;
  private int written;
  private long indices;

  Flushes(Device device) {
    spares = device.createTimestamps(MOST);
  }

  /** Call as a frame starts. */
  void reset(VkCommandBuffer commands) {
    spares.reset(commands);
    written = 0;
    indices = 0;
  }

  /** Counts a draw's indices, and flushes once there have been enough. */
  void drew(VkCommandBuffer commands, long count) {
    indices += count;
    if (indices >= INDICES) {
      flush(commands);
    }
  }

  void flush(VkCommandBuffer commands) {
    if (written < MOST) {
      spares.write(commands, written++);
    }
    indices = 0;
  }

  @Override
  public void close() {
    spares.close();
  }
}
