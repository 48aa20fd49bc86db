package hotplate.cpufluid.gas;

import static java.lang.Math.abs;

import hotplate.api.fluid.solver.GasModel;

/**
 * Every loop over lanes. Each writes its first arguments.
 *
 * <p>They use only operations that round alike on every processor, so no fused multiply-add. A
 * minimum costs five instructions in Java, so limiters are built from absolute values: the greater
 * of a and b is (a + b + |a - b|) / 2.
 *
 * <p>Run {@code benchmarks/fluid/CpuSteps.java} after a change. One more operation, or the same
 * ones in another order, can make Java 17 give up vectorising a loop, which is then seven times
 * slower.
 */
final class Loops {
  /**
   * Long enough to hide a loop's scalar ends, and short enough to leave a ship large tiles. Java 17
   * vectorises far longer bodies when the count is a constant.
   */
  static final int LANES = 768;

  /** With its header an array fills whole cache lines, so that neighbours are aligned alike. */
  static final int ARRAY_LENGTH = LANES + 12;

  /** Adding and then subtracting one of these rounds a value that would become subnormal to 0. */
  private static final float WIND_FLUSH = 0x1p-10f;

  private static final float DENSITY_FLUSH = 0x1p-40f;

  /** Taken from a density at each step, so that decay ends at 0 and not at a rounding's limit. */
  private static final float DENSITY_LOSS = 0x1p-62f;

  private Loops() {}

  static void scale(float[] out, float[] a, float factor) {
    for (int i = 0; i < LANES; i++) {
      out[i] = a[i] * factor;
    }
  }

  static void multiply(float[] out, float[] a, float[] b) {
    for (int i = 0; i < LANES; i++) {
      out[i] = a[i] * b[i];
    }
  }

  /** {@code a + (b - c)}. */
  static void plusDifference(float[] out, float[] a, float[] b, float[] c) {
    for (int i = 0; i < LANES; i++) {
      out[i] = a[i] + (b[i] - c[i]);
    }
  }

  static void sumOfFour(float[] out, float[] a, float[] b, float[] c, float[] d) {
    for (int i = 0; i < LANES; i++) {
      out[i] = a[i] + b[i] + (c[i] + d[i]);
    }
  }

  /** The second and the first difference of three values in a line. */
  static void differences(float[] bend, float[] rise, float[] low, float[] mid, float[] high) {
    for (int i = 0; i < LANES; i++) {
      float before = low[i];
      float here = mid[i];
      float after = high[i];
      bend[i] = before + after - 2 * here;
      rise[i] = after - before;
    }
  }

  /**
   * Half the midpoint's offset across, and the even part of the trace across, in cells. The other
   * axis has the faces a, b, c and d round this one; {@code h} is half the cells for each speed.
   */
  static void acrossEven(
      float[] half,
      float[] even,
      float[] own,
      float[] a,
      float[] b,
      float[] c,
      float[] d,
      float h) {
    float eighth = h / 8;
    float twist = 4 * h * h;
    for (int i = 0; i < LANES; i++) {
      float rising = a[i] + d[i];
      float falling = b[i] + c[i];
      float t = (rising + falling) * eighth;
      even[i] = t * (4 + twist * own[i] * (rising - falling));
      half[i] = t;
    }
  }

  /** The odd part of the trace across, in cells. */
  static void acrossOdd(
      float[] odd, float[] half, float[] own, float[] a, float[] b, float[] c, float[] d, float h) {
    float halfH = h / 2;
    float cells = 2 * h;
    for (int i = 0; i < LANES; i++) {
      float s = own[i] * halfH;
      float t = half[i];
      odd[i] = cells * ((d[i] - a[i]) * (s + t) - (c[i] - b[i]) * (s - t));
    }
  }

  /** The even part of a face's own wind at the midpoint, from three lines' differences. */
  static void alongEven(
      float[] even,
      float[] half,
      float[] low,
      float[] own,
      float[] high,
      float[] lowBend,
      float[] bend,
      float[] highBend,
      float[] lowRise,
      float[] highRise,
      float h) {
    float halfH = h / 2;
    for (int i = 0; i < LANES; i++) {
      float s = own[i] * halfH;
      float g = abs(s);
      float k = abs(half[i]);
      even[i] =
          (1 - 2 * k) * (own[i] + g * bend[i])
              + k * (high[i] + low[i] + g * (highBend[i] + lowBend[i]))
              + half[i] * s * (highRise[i] - lowRise[i]);
    }
  }

  /** The odd part of the same. */
  static void alongOdd(
      float[] odd,
      float[] half,
      float[] low,
      float[] own,
      float[] high,
      float[] lowBend,
      float[] highBend,
      float[] lowRise,
      float[] rise,
      float[] highRise,
      float h) {
    float halfH = h / 2;
    for (int i = 0; i < LANES; i++) {
      float s = own[i] * halfH;
      float t = half[i];
      float k = abs(t);
      odd[i] =
          s * ((1 - 2 * k) * rise[i] + k * (highRise[i] + lowRise[i]))
              - t * (low[i] - high[i] - abs(s) * (highBend[i] - lowBend[i]));
    }
  }

  /**
   * From the parts of a trace, which {@code cells} scales to cells: half its offset ahead; and of
   * its offset behind the side (1 if it is 0 or more, else 0), the size, and the value there.
   */
  static void ends(
      float[] ahead,
      float[] side,
      float[] reach,
      float[] picked,
      float[] even,
      float[] odd,
      float[] low,
      float[] high,
      float cells) {
    float halfCells = cells / 2;
    for (int i = 0; i < LANES; i++) {
      float e = even[i];
      float o = odd[i];
      float before = low[i];
      float after = high[i];
      float behind = o - e + 0x1p-70f;
      float size = abs(behind) + 0x1p-100f;
      float k = 0.5f + 0.5f * behind / size;
      ahead[i] = (o + e) * halfCells;
      side[i] = k;
      reach[i] = size * cells;
      picked[i] = before - k * (before - after);
    }
  }

  /** Interpolates in a square, at places from 0 to 1. */
  static void bilinear(
      float[] out, float[] a, float[] b, float[] c, float[] d, float[] x, float[] y) {
    for (int i = 0; i < LANES; i++) {
      float low = a[i] - (a[i] - b[i]) * x[i];
      float high = c[i] - x[i] * (c[i] - d[i]);
      out[i] = low + y[i] * (high - low);
    }
  }

  /** The same, times a mask. */
  static void maskedBilinear(
      float[] out, float[] a, float[] b, float[] c, float[] d, float[] x, float[] y, float[] mask) {
    for (int i = 0; i < LANES; i++) {
      float low = a[i] - (a[i] - b[i]) * x[i];
      float high = c[i] - x[i] * (c[i] - d[i]);
      out[i] = (low + y[i] * (high - low)) * mask[i];
    }
  }

  /** Four times the least and the greatest of four values. */
  static void range(float[] least, float[] most, float[] a, float[] b, float[] c, float[] d) {
    for (int i = 0; i < LANES; i++) {
      float first = a[i] + b[i];
      float firstGap = abs(a[i] - b[i]);
      float second = c[i] + d[i];
      float secondGap = abs(c[i] - d[i]);
      float sum = first + second;
      float apart = first - second;
      float gaps = firstGap + secondGap;
      float uneven = firstGap - secondGap;
      most[i] = sum + gaps + abs(apart + uneven);
      least[i] = sum - gaps - abs(apart - uneven);
    }
  }

  /** The middle line's share of a sample in 3 by 3 values, at twice the offsets x and y. */
  static void middleLine(
      float[] out, float[] low, float[] mid, float[] high, float[] x, float[] y) {
    for (int i = 0; i < LANES; i++) {
      float before = low[i];
      float here = mid[i];
      float after = high[i];
      float line = here + abs(x[i]) * (before + after - 2 * here) + x[i] * (after - before);
      out[i] = (1 - 2 * abs(y[i])) * line;
    }
  }

  /** The share of the line above (a, b, c) and of the line below (d, e, f). */
  static void outerLines(
      float[] out,
      float[] a,
      float[] b,
      float[] c,
      float[] d,
      float[] e,
      float[] f,
      float[] x,
      float[] y) {
    for (int i = 0; i < LANES; i++) {
      float reach = abs(x[i]);
      float after = reach + x[i];
      float before = reach - x[i];
      float here = 1 - 2 * reach;
      out[i] =
          (abs(y[i]) + y[i]) * (before * a[i] + here * b[i] + after * c[i])
              + (abs(y[i]) - y[i]) * (before * d[i] + here * e[i] + after * f[i]);
    }
  }

  /** MacCormack's correction by a sample in two shares, held to a {@link #range}, and scaled. */
  static void correct(
      float[] out,
      float[] least,
      float[] most,
      float[] guess,
      float[] before,
      float[] middle,
      float[] outer,
      float[] open,
      float factor) {
    float eighth = factor / 8;
    for (int i = 0; i < LANES; i++) {
      float better = 4 * guess[i] - 2 * (outer[i] - (before[i] - middle[i]));
      float above = better - least[i];
      float below = most[i] - better;
      out[i] = open[i] * eighth * (abs(above) - abs(below) - (-least[i] - most[i]));
    }
  }

  /** Pushes inner faces down the slope of two gases' density, and zeroes the others. */
  static void push(
      float[] out,
      float[] wind,
      float[] lowFirst,
      float[] lowSecond,
      float[] first,
      float[] second,
      float[] inner,
      float k) {
    for (int i = 0; i < LANES; i++) {
      float low = lowFirst[i] + lowSecond[i];
      float high = first[i] + second[i];
      float slope = (high - low) / (abs(high + low) + 2 * GasModel.EPSILON);
      out[i] = inner[i] * (wind[i] - k * slope);
    }
  }

  /** What flows into a cell, times k and its weight in the solve. */
  static void convergence(
      float[] out,
      float[] west,
      float[] east,
      float[] south,
      float[] north,
      float[] weight,
      float k) {
    for (int i = 0; i < LANES; i++) {
      out[i] = weight[i] * k * (west[i] - east[i] - (north[i] - south[i]));
    }
  }

  /** Over-relaxes {@code out}. The weight is ωa / (1 + an); {@code given} is b / a times that. */
  static void relax(
      float[] out,
      float[] west,
      float[] east,
      float[] south,
      float[] north,
      float[] given,
      float[] weight,
      float keep) {
    for (int i = 0; i < LANES; i++) {
      out[i] = keep * out[i] + given[i] + weight[i] * (west[i] + east[i] + (south[i] + north[i]));
    }
  }

  /** Pushes inner faces down the slope of the solved pressure, and limits the wind. */
  static void settle(float[] out, float[] wind, float[] low, float[] high, float[] inner, float k) {
    for (int i = 0; i < LANES; i++) {
      float settled = wind[i] - k * inner[i] * (high[i] - low[i]) + WIND_FLUSH - WIND_FLUSH;
      out[i] = Math.min(Math.max(settled, -GasModel.SOUND_SPEED), GasModel.SOUND_SPEED);
    }
  }

  /** Four times the monotonized-central slope, times {@code smooth}. */
  static void slope(float[] out, float[] low, float[] mid, float[] high, float[] smooth) {
    for (int i = 0; i < LANES; i++) {
      float before = mid[i] - low[i];
      float after = high[i] - mid[i];
      float both = before + after;
      float agreed = abs(both) - abs(before - after);
      float most = agreed + abs(agreed);
      out[i] = smooth[i] * (abs(both + most) - abs(both - most));
    }
  }

  /** What crosses a face in a sweep, from whichever side is upwind. */
  static void flux(
      float[] out, float[] wind, float[] low, float[] lowSlope, float[] high, float[] highSlope) {
    for (int i = 0; i < LANES; i++) {
      float half = wind[i] * (GasModel.SWEEP_CELLS / 2);
      float size = abs(half);
      float reach = 0.5f - size;
      float fromHigh = high[i] - reach * highSlope[i];
      float fromLow = low[i] + reach * lowSlope[i];
      out[i] = half * (fromLow + fromHigh) + size * (fromLow - fromHigh);
    }
  }

  /**
   * The same, bit for bit, in place of the flux through the face before; and what is then left in
   * the cell between the two.
   */
  static void fluxAndBalance(
      float[] flux,
      float[] left,
      float[] wind,
      float[] low,
      float[] lowSlope,
      float[] high,
      float[] highSlope) {
    for (int i = 0; i < LANES; i++) {
      float half = wind[i] * (GasModel.SWEEP_CELLS / 2);
      float size = abs(half);
      float reach = 0.5f - size;
      float fromHigh = high[i] - reach * highSlope[i];
      float fromLow = low[i] + reach * lowSlope[i];
      float away = half * (fromLow + fromHigh) + size * (fromLow - fromHigh);
      left[i] = low[i] - (away - flux[i]);
      flux[i] = away;
    }
  }

  /**
   * Diffuses and decays a density, given the sum of its neighbours and how many of those are air,
   * and keeps it from being negative.
   */
  static void diffuse(
      float[] out,
      float[] density,
      float[] around,
      float[] neighbours,
      float[] air,
      float rate,
      float kept) {
    float halfKept = kept / 2;
    for (int i = 0; i < LANES; i++) {
      float spread = density[i] - rate * air[i] * (neighbours[i] * density[i] - around[i]);
      float half = spread * halfKept - DENSITY_LOSS + DENSITY_FLUSH - DENSITY_FLUSH;
      out[i] = half + abs(half);
    }
  }

  /** Adds a positive number where the wind on a cell's two faces is over a limit. */
  static void noteWind(float[] out, float[] windX, float[] windY, float limit) {
    for (int i = 0; i < LANES; i++) {
      float excess = abs(windX[i]) - (limit - abs(windY[i]));
      out[i] = out[i] + (excess + abs(excess));
    }
  }

  /** Adds a positive number where two air cells' densities differ by over a share of their sum. */
  static void noteUneven(
      float[] out,
      float[] lowFirst,
      float[] lowSecond,
      float[] lowAir,
      float[] first,
      float[] second,
      float[] air,
      float share) {
    for (int i = 0; i < LANES; i++) {
      float low = lowFirst[i] + lowSecond[i];
      float high = first[i] + second[i];
      float excess = abs(high - low) - share * (high + low + 2 * GasModel.EPSILON);
      out[i] = out[i] + lowAir[i] * air[i] * (excess + abs(excess));
    }
  }
}
