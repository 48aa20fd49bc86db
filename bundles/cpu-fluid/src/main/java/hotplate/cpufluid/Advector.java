package hotplate.cpufluid;

import static hotplate.cpufluid.Lattice.eachPlace;

import hotplate.api.fluid.AirOptions.Advection;

/**
 * Carries a velocity along the wind. No trace may be longer than a cell, so that a sample is a
 * weighted sum of a face's eight neighbours and needs no look-up by index. Offsets are along and
 * across the axis of the faces that are worked on.
 */
final class Advector {
  private static final int ALONG = 0;
  private static final int ACROSS = 1;
  private static final int MID_ALONG = 2;
  private static final int MID_ACROSS = 3;
  private static final int SPARE = 4;

  private final Lattice lattice;
  private final Walls walls;
  private final Advection advection;
  private final float cellsPerSpeed;
  private final Field[] guess;
  private final Field[] high;

  Advector(Lattice lattice, Walls walls, Advection advection, float cellsPerSpeed) {
    this.lattice = lattice;
    this.walls = walls;
    this.advection = advection;
    this.cellsPerSpeed = cellsPerSpeed;
    guess = lattice.pair();
    high = lattice.pair();
  }

  /** Writes {@code carried}, moved by {@code wind}, to {@code out}; 0 on shut faces. */
  void advect(Field[] carried, Field[] wind, Field[] out) {
    lattice.run((band, scratch) -> predict(band, scratch, carried, wind, out));
    if (advection == Advection.MACCORMACK) {
      lattice.run((band, scratch) -> correct(band, scratch, carried, wind, out));
    }
  }

  /** For MacCormack, leaves the least of the four samples in {@code out}. */
  private void predict(int band, Scratch scratch, Field[] carried, Field[] wind, Field[] out) {
    PaddedBand[] winds = {scratch.padded(0, wind[0], band), scratch.padded(1, wind[1], band)};
    for (int each = 0; each < 2; each++) {
      int axis = each;
      PaddedBand from = carried == wind ? winds[axis] : scratch.padded(2, carried[axis], band);
      eachPlace(
          (x, y) -> {
            trace(scratch, winds, x, y, axis, -cellsPerSpeed);
            float[] result = out[axis].at(band, x, y);
            if (advection == Advection.MACCORMACK) {
              float[] first = guess[axis].at(band, x, y);
              sampleWithRange(first, result, high[axis].at(band, x, y), scratch, from, x, y, axis);
              result = first;
            } else {
              sample(result, scratch, from, x, y, axis, ALONG, 1);
            }
            Loops.multiply(result, result, walls.open[axis].at(band, x, y));
          });
    }
  }

  private void correct(int band, Scratch scratch, Field[] carried, Field[] wind, Field[] out) {
    PaddedBand[] winds = {scratch.padded(0, wind[0], band), scratch.padded(1, wind[1], band)};
    for (int each = 0; each < 2; each++) {
      int axis = each;
      PaddedBand first = scratch.padded(2, guess[axis], band);
      eachPlace(
          (x, y) -> {
            trace(scratch, winds, x, y, axis, cellsPerSpeed);
            float[] back = scratch.array(MID_ALONG);
            sample(back, scratch, first, x, y, axis, ALONG, 1);
            Loops.correct(
                out[axis].at(band, x, y),
                high[axis].at(band, x, y),
                first.at(x, y),
                carried[axis].at(band, x, y),
                back,
                walls.open[axis].at(band, x, y));
          });
    }
  }

  /** Leaves the offsets of a midpoint trace, in cells, in ALONG and ACROSS. */
  private static void trace(
      Scratch scratch, PaddedBand[] winds, int x, int y, int axis, float cells) {
    PaddedBand own = winds[axis];
    PaddedBand other = winds[1 - axis];
    float[] a = other.at(x, y, axis, -1, 0);
    float[] b = other.at(x, y);
    float[] c = other.at(x, y, axis, -1, 1);
    float[] d = other.at(x, y, axis, 0, 1);
    float[] midAlong = scratch.array(MID_ALONG);
    float[] midAcross = scratch.array(MID_ACROSS);
    Loops.scale(midAlong, own.at(x, y), cells / 2);
    Loops.sumOfFour(midAcross, a, b, c, d, cells / 8);
    sample(scratch.array(ALONG), scratch, own, x, y, axis, MID_ALONG, cells);
    Loops.plusHalf(midAlong, midAlong);
    Loops.plusHalf(midAcross, midAcross);
    Loops.bilinear(scratch.array(ACROSS), a, b, c, d, midAlong, midAcross, cells);
  }

  /** Samples at the offsets in the scratch array {@code offsets} and the one after it. */
  private static void sample(
      float[] out,
      Scratch scratch,
      PaddedBand from,
      int x,
      int y,
      int axis,
      int offsets,
      float factor) {
    for (int across = -1; across <= 1; across++) {
      Loops.line(
          scratch.array(SPARE + 1 + across),
          from.at(x, y, axis, -1, across),
          from.at(x, y, axis, 0, across),
          from.at(x, y, axis, 1, across),
          scratch.array(offsets),
          1);
    }
    Loops.line(
        out,
        scratch.array(SPARE),
        scratch.array(SPARE + 1),
        scratch.array(SPARE + 2),
        scratch.array(offsets + 1),
        factor);
  }

  private static void sampleWithRange(
      float[] out,
      float[] low,
      float[] high,
      Scratch scratch,
      PaddedBand from,
      int x,
      int y,
      int axis) {
    float[] sideAlong = scratch.array(MID_ALONG);
    float[] sideAcross = scratch.array(MID_ACROSS);
    float[] a = from.at(x, y);
    float[] b = scratch.array(SPARE);
    float[] c = scratch.array(SPARE + 1);
    float[] d = scratch.array(SPARE + 2);
    Loops.side(sideAlong, scratch.array(ALONG));
    Loops.side(sideAcross, scratch.array(ACROSS));
    Loops.pick(b, from.at(x, y, axis, -1, 0), from.at(x, y, axis, 1, 0), sideAlong);
    Loops.pick(c, from.at(x, y, axis, 0, -1), from.at(x, y, axis, 0, 1), sideAcross);
    Loops.bilinear(
        d,
        from.at(x, y, axis, -1, -1),
        from.at(x, y, axis, 1, -1),
        from.at(x, y, axis, -1, 1),
        from.at(x, y, axis, 1, 1),
        sideAlong,
        sideAcross,
        1);
    Loops.magnitude(scratch.array(ALONG), scratch.array(ALONG));
    Loops.magnitude(scratch.array(ACROSS), scratch.array(ACROSS));
    Loops.bilinear(out, a, b, c, d, scratch.array(ALONG), scratch.array(ACROSS), 1);
    Loops.least(low, a, b, c, d);
    Loops.greatest(high, a, b, c, d);
  }
}
