package hotplate.cpufluid;

import java.util.Arrays;

/** One thread's working memory. Nothing in it lasts from one band to the next. */
final class Scratch {
  private final Window[] windows = new Window[3];
  private final float[][] arrays;

  Scratch(Field any, int lanes) {
    Arrays.setAll(windows, unused -> new Window(any, lanes));
    arrays = new float[7][lanes];
  }

  Window window(int number, Field field, int band) {
    return windows[number].over(field, band);
  }

  float[] array(int number) {
    return arrays[number];
  }
}
