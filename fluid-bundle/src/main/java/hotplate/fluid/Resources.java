package hotplate.fluid;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_TRANSFER_DST_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_TRANSFER_SRC_BIT;
import static org.lwjgl.vulkan.VK10.VK_WHOLE_SIZE;
import static org.lwjgl.vulkan.VK10.vkCmdCopyBuffer;
import static org.lwjgl.vulkan.VK10.vkCmdFillBuffer;

import hotplate.gpu.Device;
import hotplate.gpu.GpuBuffer;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.vulkan.VkBufferCopy;
import org.lwjgl.vulkan.VkCommandBuffer;

/** Owns native things, and frees them in reverse order. */
final class Resources implements AutoCloseable {
  private static final int USAGE =
      VK_BUFFER_USAGE_STORAGE_BUFFER_BIT
          | VK_BUFFER_USAGE_TRANSFER_SRC_BIT
          | VK_BUFFER_USAGE_TRANSFER_DST_BIT;

  private final Device device;
  private final Limits limits;
  private final Deque<Runnable> releases = new ArrayDeque<>();
  private final List<GpuBuffer> buffers = new ArrayList<>();

  Resources(Device device) {
    limits = Limits.of(device);
    this.device = device;
  }

  Device device() {
    return device;
  }

  void onClose(Runnable release) {
    releases.push(release);
  }

  /** A buffer on the device, rounded up to whole vec4s. {@link #clear} zeroes it. */
  GpuBuffer buffer(long bytes) {
    GpuBuffer buffer = callersBuffer(bytes);
    onClose(buffer::close);
    buffers.add(buffer);
    return buffer;
  }

  /** The same, for the caller to fill and close. Throws if a kernel could not bind all of it. */
  GpuBuffer callersBuffer(long bytes) {
    long rounded = (bytes + 15) & ~15L;
    if (rounded > limits.bufferBytes()) {
      throw new OutOfMemoryError("a storage buffer of " + rounded + " bytes");
    }
    return device.createBuffer(rounded, USAGE, GpuBuffer.Memory.DEVICE);
  }

  void clear(VkCommandBuffer commands) {
    buffers.forEach(buffer -> vkCmdFillBuffer(commands, buffer.handle(), 0, VK_WHOLE_SIZE, 0));
  }

  /** Fills a buffer from the host, with 0 where {@code fill} writes nothing, and waits. */
  void upload(GpuBuffer target, Consumer<ByteBuffer> fill) {
    try (GpuBuffer staging =
        device.createBuffer(target.sizeBytes(), USAGE, GpuBuffer.Memory.UPLOAD)) {
      MemoryUtil.memSet(staging.mapped(), 0);
      fill.accept(staging.mapped());
      device.runOnce(commands -> copy(commands, staging, target));
    }
  }

  /** Waits for all submitted work, and shows a buffer's bytes to the host. */
  void download(GpuBuffer source, Consumer<ByteBuffer> use) {
    try (GpuBuffer staging =
        device.createBuffer(source.sizeBytes(), USAGE, GpuBuffer.Memory.READBACK)) {
      device.runOnce(commands -> copy(commands, source, staging));
      use.accept(staging.mapped());
    }
  }

  float[] floats(GpuBuffer source) {
    float[] floats = new float[(int) (source.sizeBytes() / 4)];
    download(source, bytes -> bytes.asFloatBuffer().get(floats));
    return floats;
  }

  private static void copy(VkCommandBuffer commands, GpuBuffer from, GpuBuffer to) {
    try (MemoryStack stack = stackPush()) {
      vkCmdCopyBuffer(
          commands,
          from.handle(),
          to.handle(),
          VkBufferCopy.calloc(1, stack).size(from.sizeBytes()));
    }
  }

  @Override
  public void close() {
    device.waitIdle();
    while (!releases.isEmpty()) {
      releases.pop().run();
    }
  }
}
