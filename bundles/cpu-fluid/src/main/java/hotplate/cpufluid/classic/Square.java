package hotplate.cpufluid.classic;

/** The four values of a grid round a place, for a bilinear sample. Reused from place to place. */
final class Square {
  private final int width;
  private final int height;

  /** The indices of the corners: low and high x at low y, and then at high y. */
  final int[] corners = new int[4];

  final float[] values = new float[4];
  private float alongX;
  private float alongY;
  private boolean beyondX;
  private boolean beyondY;

  Square(int width, int height) {
    this.width = width;
    this.height = height;
  }

  /** Goes to a place, in cells from the first value. Past an edge, the edge's values go on. */
  Square at(float x, float y) {
    float lowX = (float) Math.floor(x);
    float lowY = (float) Math.floor(y);
    alongX = x - lowX;
    alongY = y - lowY;
    beyondX = lowX >= width - 1;
    beyondY = lowY >= height - 1;
    int left = within((int) lowX, width);
    int right = within((int) lowX + 1, width);
    int bottom = within((int) lowY, height) * width;
    int top = within((int) lowY + 1, height) * width;
    corners[0] = bottom + left;
    corners[1] = bottom + right;
    corners[2] = top + left;
    corners[3] = top + right;
    return this;
  }

  private static int within(int index, int count) {
    return Math.max(0, Math.min(count - 1, index));
  }

  /**
   * Samples one component of a wind, at a place in cells from the middle of cell (0, 0). The faces
   * at the grid's high edge are shut, and are not stored.
   */
  float wind(float[] wind, int axis, float x, float y) {
    at(axis == 0 ? x + 0.5f : x, axis == 0 ? y : y + 0.5f);
    boolean shutX = axis == 0 && beyondX;
    boolean shutY = axis == 1 && beyondY;
    values[0] = wind[2 * corners[0] + axis];
    values[1] = shutX ? 0 : wind[2 * corners[1] + axis];
    values[2] = shutY ? 0 : wind[2 * corners[2] + axis];
    values[3] = shutX || shutY ? 0 : wind[2 * corners[3] + axis];
    return sample();
  }

  /** Of the {@link #values}. */
  float sample() {
    float low = values[0] + alongX * (values[1] - values[0]);
    float high = values[2] + alongX * (values[3] - values[2]);
    return low + alongY * (high - low);
  }

  float least() {
    return Math.min(Math.min(values[0], values[1]), Math.min(values[2], values[3]));
  }

  float most() {
    return Math.max(Math.max(values[0], values[1]), Math.max(values[2], values[3]));
  }
}
