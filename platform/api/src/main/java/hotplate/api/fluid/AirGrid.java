package hotplate.api.fluid;

import hotplate.api.problem.ProblemException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/**
 * Cells, gases and wind in plain memory: what a simulation starts from. Gases sit at cell centres;
 * a cell's wind is that on its low-x and low-y faces. Mutable, and for one thread at a time. A
 * place outside the grid throws {@link IndexOutOfBoundsException}.
 */
public final class AirGrid {
  /** The fewest cells along a side. */
  public static final int MIN_SIDE = 16;

  /** The most cells along a side. */
  public static final int MAX_SIDE = 4096;

  private final int width;
  private final int height;
  private final byte[] cells;
  private final float[] gases;
  private final float[] wind;
  private final Map<String, float[]> quantities = new HashMap<>();

  /**
   * A still vacuum of air cells.
   *
   * @throws ProblemException if a side is out of range
   */
  public AirGrid(int width, int height) {
    if (Math.min(width, height) < MIN_SIDE || Math.max(width, height) > MAX_SIDE) {
      throw new ProblemException(
          "the air cannot be simulated on a grid of " + width + " by " + height + " cells",
          "keep each side from " + MIN_SIDE + " to " + MAX_SIDE + " cells");
    }
    this.width = width;
    this.height = height;
    cells = new byte[width * height];
    gases = new float[2 * width * height];
    wind = new float[2 * width * height];
  }

  /** Cells along x. */
  public int width() {
    return width;
  }

  /** Cells along y. */
  public int height() {
    return height;
  }

  /** What fills a cell. */
  public Cell cell(int x, int y) {
    return Cell.of(cells[index(x, y)]);
  }

  /** A cell's density of oxygen. */
  public float oxygen(int x, int y) {
    return gases[2 * index(x, y)];
  }

  /** A cell's density of carbon dioxide. */
  public float carbonDioxide(int x, int y) {
    return gases[2 * index(x, y) + 1];
  }

  /** Metres a second through a cell's low-x face. */
  public float windX(int x, int y) {
    return wind[2 * index(x, y)];
  }

  /** Metres a second through a cell's low-y face. */
  public float windY(int x, int y) {
    return wind[2 * index(x, y) + 1];
  }

  /** Sets what fills a cell, and leaves its gases. */
  public void setCell(int x, int y, Cell cell) {
    cells[index(x, y)] = cell.code();
  }

  /** Sets a cell's densities; throws {@link ProblemException} for a negative or non-finite one. */
  public void setGases(int x, int y, float oxygen, float carbonDioxide) {
    if (!(oxygen >= 0 && carbonDioxide >= 0 && Float.isFinite(oxygen + carbonDioxide))) {
      throw new ProblemException(
          "a cell cannot hold " + oxygen + " of oxygen and " + carbonDioxide + " of carbon dioxide",
          "give finite numbers, 0 or more");
    }
    int at = 2 * index(x, y);
    gases[at] = oxygen;
    gases[at + 1] = carbonDioxide;
  }

  /** Sets a cell's wind in metres a second; throws {@link ProblemException} if it is not finite. */
  public void setWind(int x, int y, float windX, float windY) {
    if (!Float.isFinite(windX) || !Float.isFinite(windY)) {
      throw new ProblemException(
          "the wind cannot blow at (" + windX + ", " + windY + ") m/s", "give finite numbers");
    }
    int at = 2 * index(x, y);
    wind[at] = windX;
    wind[at + 1] = windY;
  }

  /**
   * A cell's density of a quantity: 0 until it is set.
   *
   * @since 1.1
   */
  public float density(int x, int y, Quantity quantity) {
    return densities(quantity)[index(x, y)];
  }

  /**
   * Sets a cell's density of a quantity, for an air whose {@link AirSetup} carries it.
   *
   * @throws ProblemException if the density is negative or not finite
   * @since 1.1
   */
  public void setDensity(int x, int y, Quantity quantity, float density) {
    if (!(density >= 0 && Float.isFinite(density))) {
      throw new ProblemException(
          "a cell cannot hold " + density + " of " + quantity, "give a finite number, 0 or more");
    }
    densities(quantity)[index(x, y)] = density;
  }

  /**
   * For solvers: the live array of a quantity's densities, row after row, made at its first use.
   *
   * @since 1.1
   */
  public float[] densities(Quantity quantity) {
    return quantities.computeIfAbsent(quantity.name(), unused -> new float[cells.length]);
  }

  /** For solvers: the live array of {@link Cell#code}s, row after row. */
  public byte[] cells() {
    return cells;
  }

  /** For solvers: the live array of pairs of oxygen and carbon dioxide, row after row. */
  public float[] gases() {
    return gases;
  }

  /** For solvers: the live array of pairs of wind along x and y, row after row. */
  public float[] wind() {
    return wind;
  }

  private int index(int x, int y) {
    return Objects.checkIndex(y, height) * width + Objects.checkIndex(x, width);
  }
}
