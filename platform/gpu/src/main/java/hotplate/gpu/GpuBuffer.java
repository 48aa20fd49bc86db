package hotplate.gpu;

import static hotplate.gpu.VulkanException.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.util.vma.Vma.*;
import static org.lwjgl.vulkan.VK10.*;

import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.vma.VmaAllocationCreateInfo;
import org.lwjgl.util.vma.VmaAllocationInfo;
import org.lwjgl.vulkan.VkBufferCreateInfo;

/** A {@code VkBuffer} and its memory. Its one owner closes it, once the GPU has done with it. */
public final class GpuBuffer implements AutoCloseable {
  private final long allocator;
  private final long allocation;
  private final long sizeBytes;
  private final @Nullable ByteBuffer mapped;
  private long handle;

  /** Where a buffer lives. The mapped kinds are coherent: they need no flush. */
  public enum Memory {
    /** On the device, out of the host's reach. */
    DEVICE,
    /** Mapped, for the host to write in order. Reading it back may be very slow. */
    UPLOAD,
    /** Mapped and cached, for the host to read. */
    READBACK
  }

  GpuBuffer(long allocator, long sizeBytes, int usage, Memory memory) {
    long largest = memory == Memory.DEVICE ? Long.MAX_VALUE : Integer.MAX_VALUE;
    if (sizeBytes < 1 || sizeBytes > largest) {
      throw new IllegalArgumentException(
          "a " + memory + " buffer holds 1 to " + largest + " bytes, not " + sizeBytes);
    }
    this.allocator = allocator;
    this.sizeBytes = sizeBytes;
    try (MemoryStack stack = stackPush()) {
      var info = VkBufferCreateInfo.calloc(stack).sType$Default().size(sizeBytes).usage(usage);
      var placement = VmaAllocationCreateInfo.calloc(stack).usage(VMA_MEMORY_USAGE_AUTO);
      if (memory != Memory.DEVICE) {
        int access =
            memory == Memory.UPLOAD
                ? VMA_ALLOCATION_CREATE_HOST_ACCESS_SEQUENTIAL_WRITE_BIT
                : VMA_ALLOCATION_CREATE_HOST_ACCESS_RANDOM_BIT;
        placement
            .flags(access | VMA_ALLOCATION_CREATE_MAPPED_BIT)
            .requiredFlags(VK_MEMORY_PROPERTY_HOST_COHERENT_BIT);
      }
      LongBuffer buffer = stack.mallocLong(1);
      PointerBuffer allocated = stack.mallocPointer(1);
      VmaAllocationInfo result = VmaAllocationInfo.calloc(stack);
      check(
          vmaCreateBuffer(allocator, info, placement, buffer, allocated, result),
          "making a buffer of " + sizeBytes + " bytes");
      handle = buffer.get(0);
      allocation = allocated.get(0);
      mapped =
          memory == Memory.DEVICE
              ? null
              : MemoryUtil.memByteBuffer(result.pMappedData(), (int) sizeBytes);
    }
  }

  /**
   * The {@code VkBuffer}.
   *
   * @throws IllegalStateException once closed
   */
  public long handle() {
    if (handle == VK_NULL_HANDLE) {
      throw new IllegalStateException("this buffer of " + sizeBytes + " bytes is closed");
    }
    return handle;
  }

  /** The size asked for. */
  public long sizeBytes() {
    return sizeBytes;
  }

  /**
   * The contents in native byte order: the same object each time, cleared to position 0.
   *
   * @throws IllegalStateException for {@link Memory#DEVICE}, or once closed
   */
  public ByteBuffer mapped() {
    if (mapped == null || handle == VK_NULL_HANDLE) {
      throw new IllegalStateException("only an open UPLOAD or READBACK buffer is mapped");
    }
    return mapped.clear();
  }

  @Override
  public void close() {
    if (handle != VK_NULL_HANDLE) {
      vmaDestroyBuffer(allocator, handle, allocation);
      handle = VK_NULL_HANDLE;
    }
  }
}
