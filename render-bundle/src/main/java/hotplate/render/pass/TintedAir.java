package hotplate.render.pass;

import hotplate.api.fluid.AirView;
import hotplate.api.fluid.Cell;
import hotplate.api.fluid.QuantityView;
import hotplate.api.scene.AirOverlay;
import hotplate.api.scene.AirTint;
import hotplate.render.scene.SceneView;
import hotplate.render.vulkan.Area;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;

/**
 * Finds the parts of a view in which the air overlay may show. Most air is clear, and a software
 * driver would pay more for tinting it with nothing than for drawing the scene.
 */
final class TintedAir {
  private static final int BLOCK_CELLS = 4;

  /** As far as air.glsl looks from a surface, and one cell more for its filter. */
  private static final float REACH_CELLS = 3.3f;

  /** As in air.glsl. */
  private static final float FLOOR_Y = -0.1f;

  /** So little of the way through its range, a tint still rounds to nothing. */
  private static final float UNSEEN_SHARE = 0.02f;

  private final TileMask tiles = new TileMask();
  private final Area pixels = new Area();
  private final float[] box = new float[6];
  private ByteBuffer densities = ByteBuffer.allocate(0);
  private boolean[] blocks = new boolean[0];
  private int columns;
  private int rows;
  private boolean known;

  /** Looks through this frame's air, unless it is on the device. */
  void find(AirOverlay overlay, List<AirTint> tints, AirBuffers copied) {
    AirView air = overlay.air();
    known = air instanceof AirView.InMemory && !overlay.debug();
    columns = (air.width() + BLOCK_CELLS - 1) / BLOCK_CELLS;
    rows = (air.height() + BLOCK_CELLS - 1) / BLOCK_CELLS;
    if (blocks.length != columns * rows) {
      blocks = new boolean[columns * rows];
    }
    Arrays.fill(blocks, false);
    for (int i = 0; known && i < tints.size(); i++) {
      AirTint tint = tints.get(i);
      if (tint.gas() >= 0) {
        mark(air, copied.cells(), tint, copied.gases(), tint.gas(), 2);
      } else if (tint.quantity().orElseThrow() instanceof QuantityView.InMemory quantity) {
        int bytes = Float.BYTES * air.width() * air.height();
        if (densities.capacity() != bytes) {
          densities = ByteBuffer.allocateDirect(bytes).order(ByteOrder.nativeOrder());
        }
        quantity.copyTo(densities);
        mark(air, copied.cells(), tint, densities, 0, 1);
      } else {
        known = tint.quantity().orElseThrow() instanceof QuantityView.None && !shows(tint, 0);
      }
    }
  }

  private void mark(
      AirView air, ByteBuffer cells, AirTint tint, ByteBuffer floats, int first, int stride) {
    int width = air.width();
    int open = Cell.AIR.code();
    for (int y = 0; y < air.height(); y++) {
      for (int x = 0; x < width; x++) {
        int at = y * width + x;
        if ((cells.get(at) & 3) == open
            && shows(tint, floats.getFloat(Float.BYTES * (first + at * stride)))) {
          blocks[y / BLOCK_CELLS * columns + x / BLOCK_CELLS] = true;
        }
      }
    }
  }

  private static boolean shows(AirTint tint, float density) {
    return (density - tint.from()) / (tint.to() - tint.from()) > UNSEEN_SHARE;
  }

  /** The tiles of a view to draw in, until the next call: all, if nothing was found out. */
  TileMask within(SceneView view, AirOverlay overlay) {
    tiles.reset(view.area);
    if (!known) {
      tiles.mark(view.area);
      return tiles;
    }
    for (int row = 0; row < rows; row++) {
      int from = 0;
      for (int column = 0; column <= columns; column++) {
        if (column == columns || !blocks[row * columns + column]) {
          if (column > from) {
            measure(overlay, row, from, column);
            markIfSeen(view);
          }
          from = column + 1;
        }
      }
    }
    return tiles;
  }

  private void measure(AirOverlay overlay, int row, int fromColumn, int toColumn) {
    float metres = overlay.cellMetres();
    box[0] = overlay.originX() + metres * (fromColumn * BLOCK_CELLS - REACH_CELLS);
    box[1] = FLOOR_Y;
    box[2] = overlay.originZ() + metres * (row * BLOCK_CELLS - REACH_CELLS);
    box[3] = overlay.originX() + metres * (toColumn * BLOCK_CELLS + REACH_CELLS);
    box[4] = overlay.ceilingY();
    box[5] = overlay.originZ() + metres * ((row + 1) * BLOCK_CELLS + REACH_CELLS);
  }

  private void markIfSeen(SceneView view) {
    if (box[4] == Float.POSITIVE_INFINITY
        || view.frustum.testAab(box[0], box[1], box[2], box[3], box[4], box[5])) {
      tiles.mark(tiles.cover(box, 0, view.worldToClip, pixels));
    }
  }
}
