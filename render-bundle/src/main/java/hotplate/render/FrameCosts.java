package hotplate.render;

import java.util.Arrays;

/** Gathers the costs of frames in runs of a fixed length, for their median. */
final class FrameCosts {
  private final double[] millis;
  private int counted;

  FrameCosts(int runLength) {
    millis = new double[runLength];
  }

  /** Adds a frame, and returns whether that ends a run. */
  boolean add(double frameMillis) {
    millis[counted] = frameMillis;
    counted = (counted + 1) % millis.length;
    return counted == 0;
  }

  /** Of the run that the last frame ended. */
  double medianMillis() {
    Arrays.sort(millis);
    return millis[millis.length / 2];
  }
}
