package hotplate.cpufluid;

import static hotplate.cpufluid.Tiling.HEIGHT;
import static hotplate.cpufluid.Tiling.WIDTH;

/** A float for each cell of the live tiles. It reads as 0 everywhere else. */
final class Field {
  private final Tiling tiling;
  private final float[][] places;

  Field(Tiling tiling) {
    this.tiling = tiling;
    places = new float[tiling.bands() * WIDTH * HEIGHT][tiling.lanes()];
  }

  /** The lanes of a place inside the tile. */
  float[] at(int band, int x, int y) {
    return places[(band * HEIGHT + y) * WIDTH + x];
  }

  /**
   * The lanes of a place in the tile or in a neighbouring one. The latter are gathered in {@code
   * spare}, from any band, so no thread may be writing that place.
   */
  float[] near(int band, int x, int y, float[] spare) {
    int tilesX = Math.floorDiv(x, WIDTH);
    int tilesY = Math.floorDiv(y, HEIGHT);
    if (tilesX == 0 && tilesY == 0) {
      return at(band, x, y);
    }
    gather(tiling.shift(band, tilesX, tilesY), x - tilesX * WIDTH, y - tilesY * HEIGHT, spare);
    return spare;
  }

  private void gather(Tiling.Shift shift, int x, int y, float[] into) {
    int[] runs = shift.runs();
    for (int run = 0; run < runs.length; run += 4) {
      System.arraycopy(at(runs[run], x, y), runs[run + 1], into, runs[run + 2], runs[run + 3]);
    }
    for (int lane : shift.orphans()) {
      into[lane] = 0;
    }
  }

  /** One cell, by its place in the grid. */
  float get(int x, int y) {
    int number = tiling.number(x, y);
    int lanes = tiling.lanes();
    return number < 0 ? 0 : at(number / lanes, x % WIDTH, y % HEIGHT)[number % lanes];
  }

  /** Sets one cell, by its place in the grid, if its tile is live. */
  void set(int x, int y, float value) {
    int number = tiling.number(x, y);
    if (number >= 0) {
      at(number / tiling.lanes(), x % WIDTH, y % HEIGHT)[number % tiling.lanes()] = value;
    }
  }

  /** Adds to a cell of a live tile, but takes it no lower than 0. */
  void addOrEmpty(int x, int y, float amount) {
    int number = tiling.number(x, y);
    float[] lanes = at(number / tiling.lanes(), x % WIDTH, y % HEIGHT);
    int lane = number % tiling.lanes();
    float sum = lanes[lane] + amount;
    lanes[lane] = sum > 0 ? sum : 0;
  }
}
