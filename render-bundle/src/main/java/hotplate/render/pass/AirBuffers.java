package hotplate.render.pass;

import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_WHOLE_SIZE;

import hotplate.api.fluid.AirView;
import hotplate.gpu.GpuBuffer;
import hotplate.render.vulkan.Bindings;
import hotplate.render.vulkan.Resource;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * The buffers from which a frame reads the air: a GPU solver's own, or copies of a CPU solver's
 * arrays.
 */
final class AirBuffers implements Resource {
  private static final Bindings.Kind KIND = Bindings.Kind.STORAGE_BUFFERS;

  private final Bindings bindings;
  private final long set;
  private final List<GpuBuffer> copies = new ArrayList<>();
  private long copiedCells;

  AirBuffers(Bindings bindings) {
    this.bindings = bindings;
    this.set = bindings.sets(KIND).take();
  }

  /** The descriptor set of gases, wind and cells. The frame's earlier use must have finished. */
  long set(AirView air) {
    // A new buffer may have the handle of a freed one, so the set is written every time.
    if (air instanceof AirView.OnDevice onDevice) {
      point(onDevice.gases(), onDevice.wind(), onDevice.cells());
    } else if (air instanceof AirView.InMemory inMemory) {
      resize((long) air.width() * air.height());
      inMemory.copyTo(copies.get(0).mapped(), copies.get(1).mapped(), copies.get(2).mapped());
      point(copies.get(0).handle(), copies.get(1).handle(), copies.get(2).handle());
    }
    return set;
  }

  /** The latest copy of a CPU solver's gases. On a GPU it is slow to read. */
  ByteBuffer gases() {
    return copies.get(0).mapped();
  }

  /** Likewise, its cells. */
  ByteBuffer cells() {
    return copies.get(2).mapped();
  }

  private void resize(long cells) {
    if (cells != copiedCells) {
      freeCopies();
      for (long sizeBytes : new long[] {8 * cells, 8 * cells, (cells + 3) & -4}) {
        copies.add(
            bindings
                .device()
                .createBuffer(
                    sizeBytes, VK_BUFFER_USAGE_STORAGE_BUFFER_BIT, GpuBuffer.Memory.UPLOAD));
      }
      copiedCells = cells;
    }
  }

  private void point(long gases, long wind, long cells) {
    bindings.sets(KIND).writeBuffer(set, 0, gases, 0, VK_WHOLE_SIZE);
    bindings.sets(KIND).writeBuffer(set, 1, wind, 0, VK_WHOLE_SIZE);
    bindings.sets(KIND).writeBuffer(set, 2, cells, 0, VK_WHOLE_SIZE);
  }

  private void freeCopies() {
    copies.forEach(GpuBuffer::close);
    copies.clear();
    copiedCells = 0;
  }

  @Override
  public void close() {
    freeCopies();
    bindings.sets(KIND).giveBack(set);
  }
}
