package hotplate.fluid;

import hotplate.gpu.GpuBuffer;
import java.util.List;

/** What the parts of one solver share. */
record Context(
    Resources resources,
    Kernels kernels,
    Submissions submissions,
    Fields fields,
    Flags flags,
    LiveTiles tiles,
    TileLayout layout) {
  Batch newBatch() {
    return new Batch(kernels, submissions);
  }

  Batch batchOf(List<Pass> passes) {
    return newBatch().record(passes, Batch.Order.PLAIN);
  }

  /** A descriptor set with the flags, the live tiles and then a kernel's own buffers. */
  long bind(GpuBuffer... own) {
    return kernels.bind(fields.followedBy(own));
  }

  /** A new field of two floats a cell. */
  GpuBuffer pairs() {
    return Fields.pairs(resources, flags.count());
  }

  /** Runs passes straight after all that is queued, and waits. */
  void runNow(List<Pass> passes) {
    submissions.flush();
    resources.device().runOnce(commands -> kernels.record(commands, passes));
  }
}
