package hotplate.cpufluid.flow;

import hotplate.api.fluid.AirGrid;
import hotplate.api.fluid.Quantity;

/** One number for each cell, in an array of a grid. */
public final class Column {
  private final float[] values;
  private final int first;
  private final int stride;

  private Column(float[] values, int first, int stride) {
    this.values = values;
    this.first = first;
    this.stride = stride;
  }

  public static Column gas(AirGrid grid, int gas) {
    return new Column(grid.gases(), gas, 2);
  }

  public static Column wind(AirGrid grid, int axis) {
    return new Column(grid.wind(), axis, 2);
  }

  public static Column of(AirGrid grid, Quantity quantity) {
    return of(grid.densities(quantity));
  }

  public static Column of(float[] values) {
    return new Column(values, 0, 1);
  }

  public float get(int cell) {
    return values[first + cell * stride];
  }

  public void set(int cell, float value) {
    values[first + cell * stride] = value;
  }
}
