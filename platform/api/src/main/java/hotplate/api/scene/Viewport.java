package hotplate.api.scene;

/** A part of the screen, in shares of its width and height, from the top left corner. */
public record Viewport(float x, float y, float width, float height) {
  /** The whole screen. */
  public static final Viewport FULL = new Viewport(0, 0, 1, 1);

  private static final float ROUNDING = 1e-5f;

  /** Throws {@link IllegalArgumentException} for a part that is empty or leaves the screen. */
  public Viewport {
    boolean inside = x >= 0 && y >= 0 && x + width <= 1 + ROUNDING && y + height <= 1 + ROUNDING;
    if (!(inside && width > 0 && height > 0)) {
      throw new IllegalArgumentException(
          "a viewport must lie between 0 and 1, but is %s by %s at %s, %s"
              .formatted(width, height, x, y));
    }
  }

  /**
   * The usual split screen: two players side by side, three or four in quarters. With three, the
   * bottom right quarter is left to the screen's canvas.
   *
   * @param index counted from 0
   */
  public static Viewport split(int index, int count) {
    if (index < 0 || index >= count || count > Scene.MAX_VIEWS) {
      throw new IllegalArgumentException("there is no view " + index + " of " + count);
    }
    return count == 1
        ? FULL
        : new Viewport(index % 2 * 0.5f, index < 2 ? 0 : 0.5f, 0.5f, count == 2 ? 1 : 0.5f);
  }
}
