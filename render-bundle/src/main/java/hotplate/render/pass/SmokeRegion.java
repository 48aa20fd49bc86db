package hotplate.render.pass;

import hotplate.api.fluid.QuantityView;
import hotplate.api.scene.Smoke;
import hotplate.render.scene.SceneView;
import hotplate.render.vulkan.Area;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.joml.Matrix4f;
import org.joml.Vector4f;

/**
 * The part of the grid that has smoke to be seen, so that no work is spent on the rest. Its places
 * are cells of the smoke's images, which have a margin round the grid for what streams out of it.
 */
final class SmokeRegion {
  /** How many cells smoke is drawn beyond a hole; smoke_flow.comp has the same. */
  private static final int PLUME_CELLS = 20;

  /** The widest image that every device has. */
  private static final int MAX_SIDE = 4096;

  /** Less than this hides no more than a 255th of what is behind it. */
  private static final float LEAST_OPACITY = 0.003f;

  private static final int MAX_PIXEL = 1 << 20;

  final Area cells = new Area();

  /** From cells, and heights from 0 to 1, to the world. */
  final Matrix4f toWorld = new Matrix4f();

  private final Area whole = new Area();
  private final Vector4f corner = new Vector4f();
  private ByteBuffer densities = ByteBuffer.allocate(0);
  private int margin;

  /** Returns whether there is anything to draw. */
  boolean find(Smoke smoke) {
    int width = smoke.air().width();
    int height = smoke.air().height();
    margin = Math.min(PLUME_CELLS, (MAX_SIDE - Math.max(width, height)) / 2);
    cells.set(width, height, 0, 0);
    for (Smoke.Layer layer : smoke.layers()) {
      if (layer.densities() instanceof QuantityView.InMemory inMemory) {
        include(inMemory, LEAST_OPACITY / layer.opacity(), width, height);
      } else if (layer.densities() instanceof QuantityView.OnDevice) {
        cells.set(0, 0, width, height);
      }
    }
    if (cells.right == 0) {
      return false;
    }
    whole.set(0, 0, width + 2 * margin, height + 2 * margin);
    int before = margin - PLUME_CELLS;
    int after = margin + PLUME_CELLS;
    cells.set(cells.left + before, cells.top + before, cells.right + after, cells.bottom + after);
    cells.confine(whole);
    toWorld
        .translation(smoke.origin())
        .scale(smoke.cellMetres(), smoke.heightMetres(), smoke.cellMetres())
        .translate(-margin, 0, -margin);
    return true;
  }

  private void include(QuantityView.InMemory quantity, float least, int width, int height) {
    if (densities.capacity() != Float.BYTES * width * height) {
      densities = ByteBuffer.allocate(Float.BYTES * width * height).order(ByteOrder.nativeOrder());
    }
    quantity.copyTo(densities);
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        if (densities.getFloat(Float.BYTES * (y * width + x)) > least) {
          cells.set(
              Math.min(cells.left, x),
              Math.min(cells.top, y),
              Math.max(cells.right, x + 1),
              Math.max(cells.bottom, y + 1));
        }
      }
    }
  }

  /** The cells between the images' edge and the grid's. */
  int margin() {
    return margin;
  }

  /** The grid with its margin. */
  Area whole() {
    return whole;
  }

  /** Writes the pixels of a view that the region can cover, and returns them. */
  Area onScreen(SceneView view, Area result) {
    Area all = view.area;
    result.set(MAX_PIXEL, MAX_PIXEL, 0, 0);
    for (int each = 0; each < 8; each++) {
      float x = (each & 1) == 0 ? cells.left : cells.right;
      float z = (each & 2) == 0 ? cells.top : cells.bottom;
      corner.set(x, (each & 4) == 0 ? 0 : 1, z, 1).mul(toWorld).mul(view.worldToClip);
      if (!(corner.w > 0)) {
        return result.set(all);
      }
      int pixelX = all.columnAt(corner.x / corner.w);
      int pixelY = all.rowAt(corner.y / corner.w);
      result.set(
          Math.min(result.left, pixelX),
          Math.min(result.top, pixelY),
          Math.max(result.right, pixelX + 1),
          Math.max(result.bottom, pixelY + 1));
    }
    return result.confine(all);
  }
}
