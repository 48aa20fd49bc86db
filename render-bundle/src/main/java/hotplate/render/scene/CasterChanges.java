package hotplate.render.scene;

import java.util.Arrays;
import java.util.List;

/**
 * Finds what casts a shadow in this frame or in the last, but not the same one in both. A game says
 * nothing of what stands still, so its instances are compared.
 */
public final class CasterChanges {
  /** With more instances than this, comparing them is given up. */
  private static final int MOST_COMPARED = Batch.CAPACITY - 1;

  /** One frame's casters. */
  private static final class Casters {
    final long[] keys = new long[MOST_COMPARED];
    final long[] sortedKeys = new long[MOST_COMPARED];
    final float[] boxes = new float[6 * MOST_COMPARED];
    int count;
    boolean complete;

    void collect(List<Batch> batches, long frameNumber) {
      count = 0;
      complete = false;
      for (int i = 0; i < batches.size(); i++) {
        Batch batch = batches.get(i);
        if (batch.castsShadow()) {
          if (count + batch.count() > MOST_COMPARED) {
            return;
          }
          for (int instance = 0; instance < batch.count(); instance++) {
            // A pose is not compared, so whatever bends is new in each frame.
            keys[count] = batch.outlineHash(instance, batch.instancesDiffer() ? frameNumber : 0);
            batch.copyBox(instance, boxes, 6 * count++);
          }
        }
      }
      System.arraycopy(keys, 0, sortedKeys, 0, count);
      Arrays.sort(sortedKeys, 0, count);
      complete = true;
    }
  }

  /** The box round each change: its least x, y and z, and then its greatest. */
  public final float[] boxes = new float[2 * 6 * MOST_COMPARED];

  private Casters earlier = new Casters();
  private Casters latest = new Casters();
  private long frameNumber;
  private int count;

  /** Compares uploaded batches with those of the last call. Returns false if it could not. */
  public boolean find(List<Batch> batches) {
    Casters spare = earlier;
    earlier = latest;
    latest = spare;
    latest.collect(batches, ++frameNumber);
    count = 0;
    if (!earlier.complete || !latest.complete) {
      return false;
    }
    addMissing(earlier, latest);
    addMissing(latest, earlier);
    return true;
  }

  private void addMissing(Casters from, Casters in) {
    for (int i = 0; i < from.count; i++) {
      if (Arrays.binarySearch(in.sortedKeys, 0, in.count, from.keys[i]) < 0) {
        System.arraycopy(from.boxes, 6 * i, boxes, 6 * count++, 6);
      }
    }
  }

  /** How many {@link #boxes} there are. */
  public int count() {
    return count;
  }
}
