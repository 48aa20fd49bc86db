package hotplate.fluid;

import hotplate.gpu.GpuBuffer;
import java.util.stream.Stream;

/** The buffers that both models have. Between steps, the whole state is in these. */
record Fields(
    GpuBuffer flags,
    GpuBuffer live,
    GpuBuffer cells,
    GpuBuffer gases,
    GpuBuffer wind,
    GpuBuffer inflows) {
  /** After the last cell, for loads from outside the grid. See grid.glsl. */
  static final int SPARE_CELLS = 2;

  static Fields allocate(Resources resources, long count, long liveWords) {
    return new Fields(
        resources.buffer(2 * (count + SPARE_CELLS + 1)),
        resources.buffer(4 * liveWords),
        resources.buffer(count),
        pairs(resources, count),
        pairs(resources, count),
        resources.buffer(8 * count));
  }

  /** A field of two floats a cell. */
  static GpuBuffer pairs(Resources resources, long count) {
    return resources.buffer(8 * (count + SPARE_CELLS));
  }

  /** What a kernel that includes grid.glsl binds: the flags, the live tiles and then its own. */
  GpuBuffer[] followedBy(GpuBuffer... own) {
    return Stream.concat(Stream.of(flags, live), Stream.of(own)).toArray(GpuBuffer[]::new);
  }
}
