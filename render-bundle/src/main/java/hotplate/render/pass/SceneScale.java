package hotplate.render.pass;

/** How large the views are drawn, against the picture that they are then stretched to fill. */
public enum SceneScale {
  FULL(100),
  LARGE(84),
  MIDDLE(70),
  SMALL(60),
  HALF(50);

  private final int percent;

  /** In a frame's statistics. */
  final String passName;

  SceneScale(int percent) {
    this.percent = percent;
    passName = "scaling " + percent + "%";
  }

  /** The share of the picture's pixels that is drawn. */
  public double pixelShare() {
    return percent * percent / 1e4;
  }

  int side(int picturePixels) {
    return Math.max(1, picturePixels * percent / 100);
  }
}
