package hotplate.codebread.view.voyage;

import hotplate.api.asset.MeshData;
import hotplate.api.canvas.Canvas;
import hotplate.api.canvas.Color;
import hotplate.api.canvas.TextStyle;

/** A canvas at a smaller scale, so that a page which cannot scroll fits a large interface size. */
record ShrunkCanvas(Canvas canvas, float scale) implements Canvas {
  @Override
  public float width() {
    return canvas.width() / scale;
  }

  @Override
  public float height() {
    return canvas.height() / scale;
  }

  @Override
  public void gradient(
      float x, float y, float width, float height, float radius, Color top, Color bottom) {
    canvas.gradient(
        x * scale, y * scale, width * scale, height * scale, radius * scale, top, bottom);
  }

  @Override
  public void outline(
      float x, float y, float width, float height, float radius, float thickness, Color color) {
    canvas.outline(
        x * scale,
        y * scale,
        width * scale,
        height * scale,
        radius * scale,
        thickness * scale,
        color);
  }

  @Override
  public void shadow(
      float x, float y, float width, float height, float radius, float blur, Color color) {
    canvas.shadow(
        x * scale, y * scale, width * scale, height * scale, radius * scale, blur * scale, color);
  }

  @Override
  public void line(float x0, float y0, float x1, float y1, float thickness, Color color) {
    canvas.line(x0 * scale, y0 * scale, x1 * scale, y1 * scale, thickness * scale, color);
  }

  @Override
  public void ring(float x, float y, float outerRadius, float thickness, float share, Color color) {
    canvas.ring(x * scale, y * scale, outerRadius * scale, thickness * scale, share, color);
  }

  @Override
  public void polygon(Color color, float... corners) {
    float[] scaled = new float[corners.length];
    for (int i = 0; i < corners.length; i++) {
      scaled[i] = corners[i] * scale;
    }
    canvas.polygon(color, scaled);
  }

  @Override
  public void text(String text, float x, float y, TextStyle style) {
    canvas.text(text, x * scale, y * scale, style.withSize(style.size() * scale));
  }

  @Override
  public float textWidth(String text, TextStyle style) {
    return canvas.textWidth(text, style.withSize(style.size() * scale)) / scale;
  }

  @Override
  public void icon(MeshData mesh, float x, float y, float size, Color tint) {
    canvas.icon(mesh, x * scale, y * scale, size * scale, tint);
  }

  @Override
  public void icon(String modelId, float x, float y, float size, Color tint) {
    canvas.icon(modelId, x * scale, y * scale, size * scale, tint);
  }

  @Override
  public void image(String imageId, float x, float y, float width, float height, Color tint) {
    canvas.image(imageId, x * scale, y * scale, width * scale, height * scale, tint);
  }

  @Override
  public void pixels(int[] argb, int columns, float x, float y, float width, float height) {
    canvas.pixels(argb, columns, x * scale, y * scale, width * scale, height * scale);
  }

  @Override
  public void clip(float x, float y, float width, float height) {
    canvas.clip(x * scale, y * scale, width * scale, height * scale);
  }

  @Override
  public void unclip() {
    canvas.unclip();
  }

  @Override
  public void hitArea(String id, float x, float y, float width, float height) {
    canvas.hitArea(id, x * scale, y * scale, width * scale, height * scale);
  }
}
