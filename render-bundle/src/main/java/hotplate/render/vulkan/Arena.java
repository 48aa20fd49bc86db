package hotplate.render.vulkan;

import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_TRANSFER_SRC_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_VERTEX_BUFFER_BIT;

import hotplate.gpu.Device;
import hotplate.gpu.GpuBuffer;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;

/** Mapped memory that is handed out in order for one frame, and then used again from the start. */
public final class Arena implements Resource {
  private static final int CHUNK_BYTES = 1 << 20;
  private static final int ALIGNMENT = 16;
  private static final int IDLE_FRAMES = 60;

  /** One buffer of the arena. */
  private static final class Chunk {
    final GpuBuffer buffer;
    final IntBuffer words;
    final FloatBuffer floats;
    int usedBytes;
    int idleFrames;

    Chunk(GpuBuffer buffer) {
      this.buffer = buffer;
      this.words = buffer.mapped().asIntBuffer();
      this.floats = buffer.mapped().asFloatBuffer();
    }
  }

  private final Device device;
  private final List<Chunk> chunks = new ArrayList<>();
  private int current;
  private int offset;

  Arena(Device device) {
    this.device = device;
  }

  /** Reserves a range of bytes, the room. The other methods describe it until the next call. */
  public void reserve(int sizeBytes) {
    int rounded = Math.addExact(sizeBytes, ALIGNMENT) & -ALIGNMENT;
    current = 0;
    while (current < chunks.size()
        && chunks.get(current).buffer.sizeBytes() - chunks.get(current).usedBytes < rounded) {
      current++;
    }
    if (current == chunks.size()) {
      int usage = VK_BUFFER_USAGE_VERTEX_BUFFER_BIT | VK_BUFFER_USAGE_TRANSFER_SRC_BIT;
      long size = Math.max(CHUNK_BYTES, rounded + rounded / 4L);
      chunks.add(new Chunk(device.createBuffer(size, usage, GpuBuffer.Memory.UPLOAD)));
    }
    offset = chunks.get(current).usedBytes;
    chunks.get(current).usedBytes += rounded;
  }

  /** The {@code VkBuffer} that holds the room. */
  public long buffer() {
    return chunks.get(current).buffer.handle();
  }

  /** Where the room starts in that buffer. */
  public int offsetBytes() {
    return offset;
  }

  /** The buffer's bytes, positioned at the room. */
  public ByteBuffer bytes() {
    return chunks.get(current).buffer.mapped().position(offset);
  }

  /** The buffer's 32-bit words, positioned at the room. */
  public IntBuffer words() {
    return chunks.get(current).words.position(offset / Integer.BYTES);
  }

  /** The buffer's floats, positioned at the room. */
  public FloatBuffer floats() {
    return chunks.get(current).floats.position(offset / Float.BYTES);
  }

  /** Takes everything back, and frees chunks that a burst of loading left behind. */
  void reset() {
    for (int i = chunks.size() - 1; i >= 0; i--) {
      Chunk chunk = chunks.get(i);
      chunk.idleFrames = chunk.usedBytes == 0 ? chunk.idleFrames + 1 : 0;
      chunk.usedBytes = 0;
      if (chunk.idleFrames > IDLE_FRAMES) {
        chunks.remove(i).buffer.close();
      }
    }
  }

  @Override
  public void close() {
    chunks.forEach(chunk -> chunk.buffer.close());
  }
}
