package hotplate.cpufluid.flow;

import hotplate.api.fluid.AirGrid;

/** Brings a grid's wind within a model's rules: 0 on shut faces, and limited on the others. */
public final class WindLimit {
  private WindLimit() {}

  public static void apply(AirGrid grid, float limit) {
    for (int y = 0; y < grid.height(); y++) {
      for (int x = 0; x < grid.width(); x++) {
        apply(grid, x, y, limit);
      }
    }
  }

  public static void apply(AirGrid grid, int x, int y, float limit) {
    for (int axis = 0; axis < 2; axis++) {
      int at = 2 * (y * grid.width() + x) + axis;
      boolean open = Cells.isOpen(Cells.at(grid, x - 1 + axis, y - axis), grid.cell(x, y));
      grid.wind()[at] = open ? clamp(grid.wind()[at], limit) : 0;
    }
  }

  /** Never gives -0. */
  public static float clamp(float speed, float limit) {
    return Math.max(-limit, Math.min(limit, speed)) + 0f;
  }
}
