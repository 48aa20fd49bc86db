package hotplate.cpufluid.gas;

import java.util.Arrays;

/** One thread's working arrays. Nothing in them outlives a band of a pass. */
final class Scratch {
  private final float[][] arrays = new float[16][Loops.ARRAY_LENGTH];
  private final Window[] windows = new Window[3];
  private final int[] cells = new int[Loops.LANES];

  Scratch(Tiling tiling, Field any) {
    Arrays.setAll(windows, unused -> new Window(tiling, any));
  }

  float[] array(int number) {
    return arrays[number];
  }

  Window window(int number, Field field, int band, int axis) {
    return windows[number].over(field, band, axis);
  }

  /** Room for {@link Tiling#cells}. */
  int[] cells() {
    return cells;
  }
}
