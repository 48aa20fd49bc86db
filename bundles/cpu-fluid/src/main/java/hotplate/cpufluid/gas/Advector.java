package hotplate.cpufluid.gas;

import hotplate.api.fluid.AirOptions.Advection;
import hotplate.api.fluid.AirOptions.Stepping;
import hotplate.api.fluid.solver.GasModel;

/**
 * Carries one component of a velocity along the wind, for half a step. No trace is longer than a
 * cell, so a sample is a weighted sum of a face's eight neighbours and needs no look-up by index.
 * Places and offsets are along and across the axis of the faces that are worked on.
 *
 * <p>The traces behind and ahead have opposite midpoints, so they are found together, as the part
 * that is even in the midpoint's offset and the part that is odd.
 */
final class Advector {
  private static final float CELLS_PER_SPEED = GasModel.of(Stepping.REFLECTION).stageCells();

  // Scratch arrays. The differences of three lines take turns in the first six.
  private static final int BEND = 0;
  private static final int RISE = 3;
  private static final int HALF = 6;
  private static final int EVEN = 7;
  private static final int ODD = 8;
  private static final int SIDE = 9;
  private static final int REACH = 11;
  private static final int PICKED = 13;

  private final Lattice lattice;
  private final Walls walls;
  private final Advection advection;
  private final Field guess;
  private final Field least;
  private final Field most;
  private final Field[] ahead;

  /**
   * What to carry, and where to.
   *
   * @param windFactor multiplies the wind that carries
   * @param factor multiplies the result, which is 0 on shut faces
   */
  record Job(int axis, Field carried, Field out, float windFactor, float factor) {}

  Advector(Lattice lattice, Walls walls, Advection advection) {
    this.lattice = lattice;
    this.walls = walls;
    this.advection = advection;
    guess = lattice.workingField();
    least = lattice.field();
    most = lattice.field();
    ahead = new Field[] {lattice.field(), lattice.field()};
  }

  /** Does a job, and runs {@code then} on each band while its result is in the cache. */
  void advect(Field[] wind, Job job, Lattice.Pass then) {
    lattice.runAwake((band, scratch) -> predict(band, scratch, wind, job));
    lattice.runAwake(
        (band, scratch) -> {
          correct(band, scratch, job);
          then.run(band, scratch);
        });
  }

  @SuppressWarnings("ReferenceEquality") // The same field needs only one window.
  private void predict(int band, Scratch scratch, Field[] wind, Job job) {
    int axis = job.axis();
    Window own = scratch.window(0, wind[axis], band, axis);
    Window other = scratch.window(1, wind[1 - axis], band, axis);
    Window from = job.carried() == wind[axis] ? own : scratch.window(2, job.carried(), band, axis);
    float cells = CELLS_PER_SPEED * job.windFactor();
    for (int along = 0; along < lattice.tiling().side(axis); along++) {
      findDifferences(scratch, own, along, -1);
      findDifferences(scratch, own, along, 0);
      for (int across = 0; across < lattice.tiling().side(1 - axis); across++) {
        findDifferences(scratch, own, along, across + 1);
        traceAcross(scratch, own.at(along, across), other, along, across, cells / 2);
        findEnds(
            scratch,
            1,
            ahead[1].at(band, axis, along, across),
            from.at(along, across - 1),
            from.at(along, across + 1),
            1);
        traceAlong(scratch, own, along, across, cells / 2);
        findEnds(
            scratch,
            0,
            ahead[0].at(band, axis, along, across),
            from.at(along - 1, across),
            from.at(along + 1, across),
            cells);
        sampleBehind(band, scratch, from, axis, along, across);
      }
    }
  }

  private static float[] ofLine(Scratch scratch, int kind, int across) {
    return scratch.array(kind + (across + 1) % 3);
  }

  private static void findDifferences(Scratch scratch, Window own, int along, int across) {
    Loops.differences(
        ofLine(scratch, BEND, across),
        ofLine(scratch, RISE, across),
        own.at(along - 1, across),
        own.at(along, across),
        own.at(along + 1, across));
  }

  private static void traceAcross(
      Scratch scratch, float[] own, Window other, int along, int across, float h) {
    float[] a = other.at(along - 1, across);
    float[] b = other.at(along, across);
    float[] c = other.at(along - 1, across + 1);
    float[] d = other.at(along, across + 1);
    Loops.acrossEven(scratch.array(HALF), scratch.array(EVEN), own, a, b, c, d, h);
    Loops.acrossOdd(scratch.array(ODD), scratch.array(HALF), own, a, b, c, d, h);
  }

  private static void traceAlong(Scratch scratch, Window own, int along, int across, float h) {
    float[] half = scratch.array(HALF);
    float[] low = own.at(along, across - 1);
    float[] mid = own.at(along, across);
    float[] high = own.at(along, across + 1);
    float[] lowBend = ofLine(scratch, BEND, across - 1);
    float[] bend = ofLine(scratch, BEND, across);
    float[] highBend = ofLine(scratch, BEND, across + 1);
    float[] lowRise = ofLine(scratch, RISE, across - 1);
    float[] rise = ofLine(scratch, RISE, across);
    float[] highRise = ofLine(scratch, RISE, across + 1);
    Loops.alongEven(
        scratch.array(EVEN), half, low, mid, high, lowBend, bend, highBend, lowRise, highRise, h);
    Loops.alongOdd(
        scratch.array(ODD), half, low, mid, high, lowBend, highBend, lowRise, rise, highRise, h);
  }

  /** {@code way} is 0 along, and 1 across. */
  private static void findEnds(
      Scratch scratch, int way, float[] ahead, float[] low, float[] high, float cells) {
    Loops.ends(
        ahead,
        scratch.array(SIDE + way),
        scratch.array(REACH + way),
        scratch.array(PICKED + way),
        scratch.array(EVEN),
        scratch.array(ODD),
        low,
        high,
        cells);
  }

  private void sampleBehind(
      int band, Scratch scratch, Window from, int axis, int along, int across) {
    float[] a = from.at(along, across);
    float[] b = scratch.array(PICKED);
    float[] c = scratch.array(PICKED + 1);
    float[] d = scratch.array(EVEN);
    Loops.bilinear(
        d,
        from.at(along - 1, across - 1),
        from.at(along + 1, across - 1),
        from.at(along - 1, across + 1),
        from.at(along + 1, across + 1),
        scratch.array(SIDE),
        scratch.array(SIDE + 1));
    Loops.maskedBilinear(
        guess.at(band, axis, along, across),
        a,
        b,
        c,
        d,
        scratch.array(REACH),
        scratch.array(REACH + 1),
        walls.open[axis].at(band, axis, along, across));
    if (advection == Advection.MACCORMACK) {
      Loops.range(
          least.at(band, axis, along, across), most.at(band, axis, along, across), a, b, c, d);
    }
  }

  private void correct(int band, Scratch scratch, Job job) {
    Window first = scratch.window(0, guess, band, job.axis());
    for (int along = 0; along < lattice.tiling().side(job.axis()); along++) {
      for (int across = 0; across < lattice.tiling().side(1 - job.axis()); across++) {
        if (advection == Advection.MACCORMACK) {
          correct(band, scratch, job, first, along, across);
        } else {
          float[] out = job.out().at(band, job.axis(), along, across);
          Loops.scale(out, first.at(along, across), job.factor());
        }
      }
    }
  }

  private void correct(int band, Scratch scratch, Job job, Window first, int along, int across) {
    int axis = job.axis();
    float[] x = ahead[0].at(band, axis, along, across);
    float[] y = ahead[1].at(band, axis, along, across);
    float[] here = first.at(along, across);
    float[] middle = scratch.array(0);
    float[] outer = scratch.array(1);
    Loops.middleLine(middle, first.at(along - 1, across), here, first.at(along + 1, across), x, y);
    Loops.outerLines(
        outer,
        first.at(along - 1, across + 1),
        first.at(along, across + 1),
        first.at(along + 1, across + 1),
        first.at(along - 1, across - 1),
        first.at(along, across - 1),
        first.at(along + 1, across - 1),
        x,
        y);
    Loops.correct(
        job.out().at(band, axis, along, across),
        least.at(band, axis, along, across),
        most.at(band, axis, along, across),
        here,
        job.carried().at(band, axis, along, across),
        middle,
        outer,
        walls.open[axis].at(band, axis, along, across),
        job.factor());
  }
}
