package hotplate.render.pass;

import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_WHOLE_SIZE;

import hotplate.api.fluid.QuantityView;
import hotplate.gpu.GpuBuffer;
import hotplate.render.vulkan.Bindings;
import hotplate.render.vulkan.Frame;
import hotplate.render.vulkan.Frames;
import hotplate.render.vulkan.Resource;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * Hands a compute shader one array of floats in each frame, as set 3: a GPU solver's own buffer, or
 * an upload. It holds nothing until it is first used.
 */
final class FloatBuffers implements Resource {
  private static final Bindings.Kind KIND = Bindings.Kind.STORAGE_BUFFERS;

  private final Bindings bindings;
  private final long[] sets = new long[Frames.SLOTS];
  private final @Nullable GpuBuffer[] uploads = new GpuBuffer[Frames.SLOTS];

  FloatBuffers(Bindings bindings) {
    this.bindings = bindings;
  }

  /** Binds this frame's upload, and returns it to be filled. */
  ByteBuffer bindUpload(Frame frame, int floats) {
    GpuBuffer upload = uploads[frame.slot];
    if (upload == null || upload.mapped().capacity() < (long) Float.BYTES * floats) {
      GpuBuffer larger =
          bindings
              .device()
              .createBuffer(
                  (long) Float.BYTES * floats,
                  VK_BUFFER_USAGE_STORAGE_BUFFER_BIT,
                  GpuBuffer.Memory.UPLOAD);
      if (upload != null) {
        upload.close();
      }
      upload = larger;
      uploads[frame.slot] = upload;
    }
    bind(frame, upload.handle());
    return upload.mapped().clear();
  }

  /** Binds a quantity that is not {@code NONE}, and puts its first float and stride in a block. */
  void bind(Frame frame, QuantityView quantity, int cells, ByteBuffer constants) {
    if (quantity instanceof QuantityView.OnDevice onDevice) {
      bind(frame, onDevice.buffer());
      constants.putInt(onDevice.first()).putInt(onDevice.stride());
    } else {
      ((QuantityView.InMemory) quantity).copyTo(bindUpload(frame, cells));
      constants.putInt(0).putInt(1);
    }
  }

  private void bind(Frame frame, long buffer) {
    if (sets[frame.slot] == 0) {
      sets[frame.slot] = bindings.sets(KIND).take();
    }
    bindings.sets(KIND).writeBuffer(sets[frame.slot], 0, buffer, 0, VK_WHOLE_SIZE);
    frame.commands.set(3, sets[frame.slot]);
  }

  @Override
  public void close() {
    for (int slot = 0; slot < Frames.SLOTS; slot++) {
      if (sets[slot] != 0) {
        bindings.sets(KIND).giveBack(sets[slot]);
      }
      if (uploads[slot] != null) {
        uploads[slot].close();
      }
    }
  }
}
