package hotplate.cpufluid;

import hotplate.api.fluid.solver.GasModel;

/**
 * Every loop over lanes. Each writes its first argument. Keep them short and free of branches, and
 * run {@code bench fluid} after a change: one more operation can make Java 17 give up vectorising a
 * loop, which is then five times slower.
 */
final class Loops {
  /** Adding and then subtracting one of these rounds a value that would become subnormal to 0. */
  private static final float WIND_FLUSH = 0x1p-10f;

  private static final float GAS_FLUSH = 0x1p-40f;

  private Loops() {}

  static void scale(float[] out, float[] a, float factor) {
    for (int i = 0; i < out.length; i++) {
      out[i] = a[i] * factor;
    }
  }

  static void multiply(float[] out, float[] a, float[] b) {
    for (int i = 0; i < out.length; i++) {
      out[i] = a[i] * b[i];
    }
  }

  static void add(float[] out, float[] a, float[] b) {
    for (int i = 0; i < out.length; i++) {
      out[i] = a[i] + b[i];
    }
  }

  static void sumOfFour(float[] out, float[] a, float[] b, float[] c, float[] d, float factor) {
    for (int i = 0; i < out.length; i++) {
      out[i] = (a[i] + b[i] + c[i] + d[i]) * factor;
    }
  }

  /** Interpolates among three values in a line, at an offset from -1 to 1, times a factor. */
  static void line(float[] out, float[] low, float[] mid, float[] high, float[] at, float factor) {
    for (int i = 0; i < out.length; i++) {
      float reach = Math.abs(at[i]);
      float up = (reach + at[i]) * (high[i] - mid[i]);
      float down = (reach - at[i]) * (low[i] - mid[i]);
      out[i] = (mid[i] + 0.5f * (up + down)) * factor;
    }
  }

  /** Interpolates in a square, at places from 0 to 1, times a factor. */
  static void bilinear(
      float[] out, float[] a, float[] b, float[] c, float[] d, float[] x, float[] y, float factor) {
    for (int i = 0; i < out.length; i++) {
      float low = a[i] + x[i] * (b[i] - a[i]);
      float high = c[i] + x[i] * (d[i] - c[i]);
      out[i] = factor * (low + y[i] * (high - low));
    }
  }

  static void plusHalf(float[] out, float[] a) {
    for (int i = 0; i < out.length; i++) {
      out[i] = a[i] + 0.5f;
    }
  }

  static void magnitude(float[] out, float[] a) {
    for (int i = 0; i < out.length; i++) {
      out[i] = Math.abs(a[i]);
    }
  }

  /** 1 where an offset is 0 or more, else 0. */
  static void side(float[] out, float[] offset) {
    for (int i = 0; i < out.length; i++) {
      float nudged = offset[i] + 0x1p-70f;
      out[i] = 0.5f + 0.5f * nudged / (Math.abs(nudged) + 0x1p-100f);
    }
  }

  static void pick(float[] out, float[] low, float[] high, float[] side) {
    for (int i = 0; i < out.length; i++) {
      out[i] = low[i] * (1 - side[i]) + high[i] * side[i];
    }
  }

  static void least(float[] out, float[] a, float[] b, float[] c, float[] d) {
    for (int i = 0; i < out.length; i++) {
      out[i] = Math.min(Math.min(a[i], b[i]), Math.min(c[i], d[i]));
    }
  }

  static void greatest(float[] out, float[] a, float[] b, float[] c, float[] d) {
    for (int i = 0; i < out.length; i++) {
      out[i] = Math.max(Math.max(a[i], b[i]), Math.max(c[i], d[i]));
    }
  }

  /** MacCormack's correction, limited to the range that {@code out} and {@code high} come with. */
  static void correct(
      float[] out, float[] high, float[] guess, float[] before, float[] back, float[] open) {
    for (int i = 0; i < out.length; i++) {
      float corrected = guess[i] + 0.5f * (before[i] - back[i]);
      out[i] = open[i] * Math.min(Math.max(corrected, out[i]), high[i]);
    }
  }

  /** Reflects {@code out} in {@code about}. */
  static void mirror(float[] out, float[] about) {
    for (int i = 0; i < out.length; i++) {
      out[i] = 2 * about[i] - out[i];
    }
  }

  /** Subtracts from {@code out} the difference of two others. */
  static void lessDifference(float[] out, float[] a, float[] b) {
    for (int i = 0; i < out.length; i++) {
      out[i] = out[i] - (a[i] - b[i]);
    }
  }

  /** Pushes inner faces down the slope of density, and sets the others. */
  static void push(
      float[] out, float[] wind, float[] low, float[] high, float[] inner, float[] fixed, float k) {
    for (int i = 0; i < out.length; i++) {
      float slope = (high[i] - low[i]) / (high[i] + low[i] + 2 * GasModel.EPSILON);
      out[i] = inner[i] * (wind[i] - k * slope) + fixed[i];
    }
  }

  static void convergence(
      float[] out, float[] west, float[] east, float[] south, float[] north, float[] air, float k) {
    for (int i = 0; i < out.length; i++) {
      out[i] = air[i] * k * (west[i] - east[i] + south[i] - north[i]);
    }
  }

  /** Over-relaxes {@code out}. The weight is ωa / (1 + an), and {@code b} is divided by a. */
  static void relax(
      float[] out,
      float[] west,
      float[] east,
      float[] south,
      float[] north,
      float[] b,
      float[] weight,
      float keep) {
    for (int i = 0; i < out.length; i++) {
      out[i] = keep * out[i] + weight[i] * (b[i] + west[i] + east[i] + south[i] + north[i]);
    }
  }

  /** Pushes inner faces down the slope of the solved pressure, and limits the wind. */
  static void settle(float[] out, float[] low, float[] high, float[] inner, float k) {
    for (int i = 0; i < out.length; i++) {
      float wind = out[i] - k * inner[i] * (high[i] - low[i]) + WIND_FLUSH - WIND_FLUSH;
      out[i] = Math.min(Math.max(wind, -GasModel.SOUND_SPEED), GasModel.SOUND_SPEED);
    }
  }

  /** Half the monotonized-central slope, or 0 where {@code smooth} is. */
  static void halfSlope(float[] out, float[] low, float[] mid, float[] high, float[] smooth) {
    for (int i = 0; i < out.length; i++) {
      float before = mid[i] - low[i];
      float after = high[i] - mid[i];
      float central = 0.25f * (before + after);
      float most = Math.max(0, Math.min(before, after));
      float least = Math.min(0, Math.max(before, after));
      out[i] = smooth[i] * Math.min(Math.max(central, least), most);
    }
  }

  /** The gas that crosses a face in a sweep, from whichever side is upwind. */
  static void flux(
      float[] out, float[] wind, float[] low, float[] lowSlope, float[] high, float[] highSlope) {
    for (int i = 0; i < out.length; i++) {
      float half = wind[i] * (GasModel.SWEEP_CELLS / 2);
      float up = half + Math.abs(half);
      float down = half - Math.abs(half);
      out[i] =
          up * (low[i] + (1 - up) * lowSlope[i]) + down * (high[i] - (1 + down) * highSlope[i]);
    }
  }

  static void balance(float[] out, float[] gas, float[] in, float[] away) {
    for (int i = 0; i < out.length; i++) {
      out[i] = gas[i] + (in[i] - away[i]);
    }
  }

  /** What diffuses into a cell across its two faces on one axis. */
  static void seep(
      float[] out, float[] low, float[] mid, float[] high, float[] lowInner, float[] highInner) {
    for (int i = 0; i < out.length; i++) {
      out[i] = lowInner[i] * (low[i] - mid[i]) + highInner[i] * (high[i] - mid[i]);
    }
  }

  static void diffuse(float[] out, float[] gas, float[] seepX, float[] seepY) {
    for (int i = 0; i < out.length; i++) {
      out[i] = gas[i] + GasModel.DIFFUSION * (seepX[i] + seepY[i]) + GAS_FLUSH - GAS_FLUSH;
    }
  }
}
