package hotplate.cpufluid.gas;

import hotplate.cpufluid.gas.Tiling.Slot;
import java.util.Arrays;

/** A float for each cell of the live tiles. It reads as 0 everywhere else. */
final class Field {
  private final Tiling tiling;
  private final int width;
  private final int height;

  /** By band, and then by place. */
  private final float[][][] lanes;

  Field(Tiling tiling) {
    this.tiling = tiling;
    width = tiling.width();
    height = tiling.height();
    lanes = new float[tiling.bands()][width * height][Loops.ARRAY_LENGTH];
  }

  /** The lanes of a place inside the tile. */
  float[] at(int band, int x, int y) {
    return lanes[band][y * width + x];
  }

  /** The lanes of a place that is given along an axis and across it. */
  float[] at(int band, int axis, int along, int across) {
    return axis == 0 ? at(band, along, across) : at(band, across, along);
  }

  /**
   * The lanes of a place in the tile or in a neighbouring one. The latter are gathered in {@code
   * spare}, from any band, so no thread may be writing that place.
   */
  float[] near(int band, int axis, int along, int across, float[] spare) {
    int x = axis == 0 ? along : across;
    int y = axis == 0 ? across : along;
    int tilesX = x < 0 ? -1 : x < width ? 0 : 1;
    int tilesY = y < 0 ? -1 : y < height ? 0 : 1;
    if (tilesX == 0 && tilesY == 0) {
      return at(band, x, y);
    }
    gather(tiling.shift(band, tilesX, tilesY), x - tilesX * width, y - tilesY * height, spare);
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

  /** Sums a place's four neighbours, with the help of the first two scratch arrays. */
  void sumOfNeighbours(int band, int x, int y, Scratch scratch, float[] into) {
    Loops.sumOfFour(
        into,
        near(band, 0, x - 1, y, scratch.array(0)),
        near(band, 0, x + 1, y, scratch.array(0)),
        near(band, 0, x, y - 1, scratch.array(1)),
        near(band, 0, x, y + 1, scratch.array(1)));
  }

  float get(Slot slot) {
    return at(slot.band(), slot.x(), slot.y())[slot.lane()];
  }

  void set(Slot slot, float value) {
    at(slot.band(), slot.x(), slot.y())[slot.lane()] = value;
  }

  void clear(int band) {
    for (float[] place : lanes[band]) {
      Arrays.fill(place, 0);
    }
  }

  /** Trades the values of one band with another field. */
  void swap(int band, Field other) {
    float[][] own = lanes[band];
    lanes[band] = other.lanes[band];
    other.lanes[band] = own;
  }
}
