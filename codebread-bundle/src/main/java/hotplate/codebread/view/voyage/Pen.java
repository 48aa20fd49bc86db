package hotplate.codebread.view.voyage;

import static hotplate.codebread.view.models.Palette.SPACE;

import hotplate.api.canvas.Canvas;
import hotplate.api.canvas.Color;

/** Draws a small picture about a middle, in units of its radius. */
record Pen(Canvas canvas, float x, float y, float radius) {
  void disc(float atX, float atY, float size, Color color) {
    oval(atX, atY, size, size, color);
  }

  /** A rounded bar, by its half width and half height. */
  void oval(float atX, float atY, float wide, float high, Color color) {
    box(atX, atY, wide, high, Math.min(wide, high), color, color);
  }

  void box(float atX, float atY, float wide, float high, float corner, Color top, Color bottom) {
    canvas.gradient(
        x + (atX - wide) * radius,
        y + (atY - high) * radius,
        2 * wide * radius,
        2 * high * radius,
        corner * radius,
        top,
        bottom);
  }

  /** A disc that is lit from above. */
  void ball(float atX, float atY, float size, Color color) {
    box(atX, atY, size, size, size, color.mix(Color.WHITE, 0.25f), color.mix(SPACE, 0.45f));
  }

  void glow(float atX, float atY, float size, Color color) {
    float side = 2 * size * radius;
    canvas.shadow(
        x + (atX - size) * radius,
        y + (atY - size) * radius,
        side,
        side,
        side / 2,
        side / 2,
        color);
  }

  void ring(float atX, float atY, float size, float thickness, Color color) {
    canvas.ring(x + atX * radius, y + atY * radius, size * radius, thickness * radius, 1, color);
  }

  /** Strokes through points, given as x, y, x, y and so on. */
  void stroke(Color color, float thickness, float... points) {
    float[] at = placed(points);
    for (int i = 2; i < at.length; i += 2) {
      canvas.line(at[i - 2], at[i - 1], at[i], at[i + 1], thickness * radius, color);
    }
  }

  void polygon(Color color, float... corners) {
    canvas.polygon(color, placed(corners));
  }

  /** A star or a burst, whose points reach {@code outer} and whose notches {@code inner}. */
  void burst(int points, float inner, float outer, float turn, Color color) {
    float[] corners = new float[4 * points];
    for (int i = 0; i < 2 * points; i++) {
      double angle = turn + i * Math.PI / points;
      corners[2 * i] = (float) Math.sin(angle) * (i % 2 == 0 ? outer : inner);
      corners[2 * i + 1] = (float) -Math.cos(angle) * (i % 2 == 0 ? outer : inner);
    }
    polygon(color, corners);
  }

  /** A pen for a part of this picture. */
  Pen at(float atX, float atY, float size) {
    return new Pen(canvas, x + atX * radius, y + atY * radius, size * radius);
  }

  private float[] placed(float[] points) {
    float[] placed = new float[points.length];
    for (int i = 0; i < points.length; i++) {
      placed[i] = (i % 2 == 0 ? x : y) + points[i] * radius;
    }
    return placed;
  }
}
