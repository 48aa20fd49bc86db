package hotplate.render.scene;

import java.nio.FloatBuffer;
import java.util.Arrays;

/**
 * The joints and morph weights of all of a frame's models, as the rows that model_vertex.glsl
 * reads. Places are counted in rows of four numbers.
 */
public final class Poses {
  /** 128 MB: the most that every device lets a shader read from one buffer. */
  private static final int MAX_ROWS = 1 << 23;

  float[] floats = new float[1024];
  private int rows;

  void clear() {
    rows = 0;
  }

  /** Makes room for some rows, and returns where they start. */
  int add(int count) {
    if (rows + count > MAX_ROWS) {
      throw new IllegalStateException("a frame's models have at most " + MAX_ROWS / 3 + " joints");
    }
    if (4 * (rows + count) > floats.length) {
      floats = Arrays.copyOf(floats, 8 * (rows + count));
    }
    rows += count;
    return rows - count;
  }

  public int sizeBytes() {
    return 4 * rows * Float.BYTES;
  }

  public void copyTo(FloatBuffer target) {
    target.put(floats, 0, 4 * rows);
  }
}
