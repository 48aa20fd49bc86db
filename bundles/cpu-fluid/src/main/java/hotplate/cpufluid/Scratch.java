package hotplate.cpufluid;

import java.util.Arrays;

/** One thread's working memory. Nothing in it lasts from one band to the next. */
final class Scratch {
  private final PaddedBand[] paddedBands = new PaddedBand[3];
  private final float[][] arrays;

  Scratch(Field any, int lanes) {
    Arrays.setAll(paddedBands, unused -> new PaddedBand(any, lanes));
    arrays = new float[7][lanes];
  }

  PaddedBand padded(int number, Field field, int band) {
    return paddedBands[number].over(field, band);
  }

  float[] array(int number) {
    return arrays[number];
  }
}
