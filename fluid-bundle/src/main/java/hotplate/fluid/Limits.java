package hotplate.fluid;

import hotplate.api.problem.ProblemException;
import hotplate.gpu.Device;

/** What a device allows a solver. */
record Limits(
    String device,
    boolean software,
    int threads,
    int sharedBytes,
    int buffers,
    long bufferBytes,
    long memoryBytes) {
  /** What Vulkan promises a workgroup, and the smallest tiles are laid out for. */
  static final int LEAST_THREADS = 128;

  static final int LEAST_SHARED_BYTES = 16 * 1024;

  /** An upper bound for both models, with the two gases and plain conjugate gradients. */
  static final int BYTES_PER_CELL = 64;

  static Limits of(Device device) {
    var limits = device.limits();
    return new Limits(
        device.adapter().name(),
        device.adapter().software(),
        Math.min(limits.maxComputeWorkGroupInvocations(), limits.maxComputeWorkGroupSize(0)),
        limits.maxComputeSharedMemorySize(),
        (int)
            Math.min(
                Integer.toUnsignedLong(limits.maxPerStageDescriptorStorageBuffers()),
                Kernel.BINDINGS),
        Integer.toUnsignedLong(limits.maxStorageBufferRange()),
        device.adapter().memoryBytes());
  }

  /** Whether a workgroup may be this large. */
  boolean fits(int groupThreads, int groupSharedBytes) {
    return groupThreads <= threads && groupSharedBytes <= sharedBytes;
  }

  /** Throws {@link ProblemException} unless the device can solve this grid. */
  void require(int width, int height) {
    if (!fits(LEAST_THREADS, LEAST_SHARED_BYTES) || buffers < Kernel.BINDINGS) {
      throw new ProblemException(
          device
              + " lacks the "
              + LEAST_THREADS
              + " threads, "
              + LEAST_SHARED_BYTES / 1024
              + " KB of shared memory and "
              + Kernel.BINDINGS
              + " storage buffers that the air's kernels need",
          "play with --fluid cpu");
    }
    long cells = (long) width * height;
    if (8L * (((width + 3) & ~3) * height + Fields.SPARE_CELLS) > bufferBytes
        || BYTES_PER_CELL * cells > memoryBytes) {
      throw tooLarge(device, width, height);
    }
  }

  static ProblemException tooLarge(String device, int width, int height) {
    return new ProblemException(
        "air of " + width + " by " + height + " cells does not fit the memory of " + device,
        "use a smaller grid, or --fluid cpu");
  }
}
