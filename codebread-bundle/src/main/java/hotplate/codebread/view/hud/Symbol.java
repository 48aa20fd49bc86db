package hotplate.codebread.view.hud;

import static hotplate.codebread.view.models.Palette.CHEESE;
import static hotplate.codebread.view.models.Palette.ICE;
import static hotplate.codebread.view.models.Palette.INK;
import static hotplate.codebread.view.models.Palette.ORANGE;
import static hotplate.codebread.view.models.Palette.SKY;
import static hotplate.codebread.view.models.Palette.TOMATO;

import hotplate.api.canvas.Canvas;
import hotplate.api.canvas.Color;

/** Small signs, each with an outline of its own so that none relies on its colour. */
public enum Symbol {
  FIRE(
      ORANGE, 0.1f, -1, 0.45f, -0.35f, 0.75f, 0.3f, 0.5f, 0.85f, 0, 1, -0.5f, 0.85f, -0.75f, 0.3f,
      -0.55f, -0.45f, -0.25f, -0.1f),
  HOLE(
      ICE, 0, -1, 0.25f, -0.45f, 0.9f, -0.6f, 0.55f, 0, 0.95f, 0.55f, 0.3f, 0.5f, 0, 1, -0.3f, 0.5f,
      -0.9f, 0.6f, -0.55f, 0, -0.95f, -0.55f, -0.3f, -0.45f),
  WARNING(CHEESE, 0, -0.95f, 1, 0.8f, -1, 0.8f),
  DROP(
      SKY, 0, -1, 0.62f, 0.1f, 0.66f, 0.5f, 0.38f, 0.88f, 0, 1, -0.38f, 0.88f, -0.66f, 0.5f, -0.62f,
      0.1f),
  HEART(
      TOMATO, 0, -0.45f, 0.3f, -0.85f, 0.72f, -0.85f, 1, -0.45f, 0.9f, 0.05f, 0, 0.95f, -0.9f,
      0.05f, -1, -0.45f, -0.72f, -0.85f, -0.3f, -0.85f),
  POINTER(CHEESE, -0.45f, -1, 0.45f, -1, 0.45f, -0.1f, 1, -0.1f, 0, 1, -1, -0.1f, -0.45f, -0.1f);

  @SuppressWarnings("ImmutableEnumChecker") // Only read.
  private final float[] corners;

  private final int argb;

  Symbol(Color color, float... corners) {
    this.argb = color.argb();
    this.corners = corners;
  }

  public void draw(Canvas canvas, float x, float y, float radius) {
    canvas.polygon(INK, placed(x, y, radius + 2.5f));
    canvas.polygon(new Color(argb), placed(x, y, radius));
    switch (this) {
      case FIRE -> canvas.polygon(CHEESE, DROP.placed(x, y + radius * 0.4f, radius * 0.5f));
      case HOLE -> canvas.polygon(INK, placed(x, y, radius * 0.55f));
      case WARNING ->
          canvas.text("!", x, y + radius * 0.2f, HudPainter.centred(radius * 1.3f, INK));
      default -> {}
    }
  }

  private float[] placed(float x, float y, float radius) {
    float[] placed = new float[corners.length];
    for (int i = 0; i < corners.length; i++) {
      placed[i] = (i % 2 == 0 ? x : y) + corners[i] * radius;
    }
    return placed;
  }
}
