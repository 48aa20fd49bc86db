package hotplate.render.pass;

import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_TRANSFER_DST_BIT;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;

import hotplate.api.model.ModelTexture;
import hotplate.gpu.GpuBuffer;
import hotplate.render.cache.GpuPanorama;
import hotplate.render.scene.Poses;
import hotplate.render.vulkan.Bindings;
import hotplate.render.vulkan.Frame;
import hotplate.render.vulkan.Frames;
import hotplate.render.vulkan.GpuImage;
import hotplate.render.vulkan.Resource;
import org.jspecify.annotations.Nullable;

/**
 * What all of a frame's models read: the poses and the environment. Each frame in flight has its
 * own.
 */
final class ModelFrames implements Resource {
  private static final Bindings.Kind KIND = Bindings.Kind.MODEL_FRAME;
  private static final int LEAST_BYTES = 1 << 16;
  private static final ModelTexture.Sampler ROUND_THE_HORIZON =
      new ModelTexture.Sampler(
          false,
          false,
          ModelTexture.Mipmaps.LINEAR,
          ModelTexture.Wrap.REPEAT,
          ModelTexture.Wrap.CLAMP);

  private final Bindings bindings;
  private final long[] sets = new long[Frames.SLOTS];
  private final @Nullable GpuBuffer[] buffers = new GpuBuffer[Frames.SLOTS];
  private final @Nullable GpuImage[] pictures = new GpuImage[Frames.SLOTS];

  ModelFrames(Bindings bindings) {
    this.bindings = bindings;
  }

  /** Returns set 3 of the models' layout. Call outside a render pass. */
  long write(Frame frame, Poses poses, @Nullable GpuPanorama panorama, GpuImage blank) {
    int slot = frame.slot;
    if (sets[slot] == VK_NULL_HANDLE) {
      sets[slot] = bindings.sets(KIND).take();
    }
    GpuBuffer buffer = buffers[slot];
    if (buffer == null || buffer.sizeBytes() < poses.sizeBytes()) {
      long sizeBytes = Math.max(LEAST_BYTES, 2L * Integer.highestOneBit(poses.sizeBytes() - 1));
      int usage = VK_BUFFER_USAGE_STORAGE_BUFFER_BIT | VK_BUFFER_USAGE_TRANSFER_DST_BIT;
      GpuBuffer larger = bindings.device().createBuffer(sizeBytes, usage, GpuBuffer.Memory.DEVICE);
      if (buffer != null) {
        frame.retire(buffer::close);
      }
      buffer = larger;
      buffers[slot] = buffer;
      bindings.sets(KIND).writeBuffer(sets[slot], 0, buffer.handle(), 0, sizeBytes);
    }
    GpuImage picture = panorama == null ? blank : panorama.picture;
    if (pictures[slot] != picture) {
      pictures[slot] = picture;
      bindings.writeTexture(KIND, sets[slot], 1, picture, ROUND_THE_HORIZON);
      bindings.writeTexture(
          KIND, sets[slot], 2, panorama == null ? blank : panorama.blurs, ROUND_THE_HORIZON);
    }
    poses.copyTo(buffer, frame.copies);
    return sets[slot];
  }

  @Override
  public void close() {
    for (int slot = 0; slot < Frames.SLOTS; slot++) {
      GpuBuffer buffer = buffers[slot];
      if (buffer != null) {
        buffer.close();
      }
      if (sets[slot] != VK_NULL_HANDLE) {
        bindings.sets(KIND).giveBack(sets[slot]);
      }
    }
  }
}
