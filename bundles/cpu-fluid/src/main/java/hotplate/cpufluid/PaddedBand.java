package hotplate.cpufluid;

import static hotplate.cpufluid.Tiling.HEIGHT;
import static hotplate.cpufluid.Tiling.WIDTH;

import java.util.Arrays;

/**
 * One band of a field with a rim of two places, each gathered when first asked for. Owned by one
 * thread.
 */
final class PaddedBand {
  private static final int RIM = 2;
  private static final int STRIDE = WIDTH + 2 * RIM;

  private final float[][] spares;
  private final float[][] found;
  private final boolean[] ready;
  private Field field;
  private int band;

  PaddedBand(Field first, int lanes) {
    field = first;
    spares = new float[STRIDE * (HEIGHT + 2 * RIM)][lanes];
    found = spares.clone();
    ready = new boolean[spares.length];
  }

  PaddedBand over(Field shown, int shownBand) {
    field = shown;
    band = shownBand;
    Arrays.fill(ready, false);
    return this;
  }

  float[] at(int x, int y) {
    int slot = (y + RIM) * STRIDE + x + RIM;
    if (!ready[slot]) {
      ready[slot] = true;
      found[slot] = field.near(band, x, y, spares[slot]);
    }
    return found[slot];
  }

  /** The place that lies some steps along an axis (0 is x), and some across it, from (x, y). */
  float[] at(int x, int y, int axis, int along, int across) {
    return axis == 0 ? at(x + along, y + across) : at(x + across, y + along);
  }
}
