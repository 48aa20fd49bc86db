package hotplate.fluid;

import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;

import hotplate.gpu.Device;
import hotplate.gpu.GpuBuffer;
import java.nio.ByteBuffer;

/** A mapped buffer at one binding of a set, which grows to fit. Use it while the set is idle. */
final class MappedBuffer {
  private static final int FIRST_BYTES = 4096;

  private final Device device;
  private final Kernels kernels;
  private final long set;
  private final int binding;
  private final GpuBuffer.Memory memory;
  private GpuBuffer buffer;

  MappedBuffer(Context context, long set, int binding, GpuBuffer.Memory memory) {
    this.device = context.resources().device();
    this.kernels = context.kernels();
    this.set = set;
    this.binding = binding;
    this.memory = memory;
    buffer = create(FIRST_BYTES);
    context.resources().onClose(this::release);
  }

  /** The contents, which are lost if they were shorter than {@code bytes}. */
  ByteBuffer withRoom(long bytes) {
    if (bytes > buffer.sizeBytes()) {
      GpuBuffer larger = create(bytes + bytes / 2);
      release();
      buffer = larger;
    }
    return buffer.mapped();
  }

  private GpuBuffer create(long bytes) {
    GpuBuffer made = device.createBuffer(bytes, VK_BUFFER_USAGE_STORAGE_BUFFER_BIT, memory);
    kernels.rebind(set, binding, made);
    return made;
  }

  private void release() {
    buffer.close();
  }
}
