package hotplate.render.canvas;

import hotplate.api.asset.Font;
import hotplate.api.asset.Glyph;
import hotplate.api.canvas.TextStyle;
import hotplate.render.cache.Caches;
import hotplate.render.cache.GlyphAtlas;
import hotplate.render.vulkan.Area;

/** Measures and sets lines of text. */
final class TextLayout {
  /** The field's value at a glyph's outline, and how much it changes over one of its pixels. */
  private static final float OUTLINE = 0.5f;

  private static final float PER_FIELD_PIXEL = 0.5f / Glyph.SPREAD_PIXELS;
  private static final float HALO_FIELD_PIXELS = 3.8f;

  private final Caches caches;
  private final Triangles triangles;

  TextLayout(Caches caches, Triangles triangles) {
    this.caches = caches;
    this.triangles = triangles;
  }

  private Font font(TextStyle style) {
    return caches.assets.font(style.bold() ? Font.Weight.BOLD : Font.Weight.REGULAR);
  }

  float widthEm(String text, TextStyle style) {
    Font font = font(style);
    float width = 0;
    for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
      width += stepEm(font, text, at);
    }
    return width;
  }

  private static float stepEm(Font font, String text, int at) {
    int codePoint = text.codePointAt(at);
    int next = at + Character.charCount(codePoint);
    return font.advanceEm(codePoint)
        + (next < text.length() ? font.kerningEm(codePoint, text.codePointAt(next)) : 0);
  }

  /** Sets a line about a pixel, at a size in pixels. */
  void set(String text, float x, float y, float size, TextStyle style, Area clip) {
    float left =
        switch (style.align()) {
          case LEFT -> x;
          case CENTER -> x - widthEm(text, style) * size / 2;
          case RIGHT -> x - widthEm(text, style) * size;
        };
    Font font = font(style);
    // A baseline between two rows of pixels would blur the foot of every letter.
    float baseline = Math.round(y + font.capHeightEm() * size / 2);
    if (baseline + size < clip.top || baseline - 2 * size > clip.bottom) {
      return;
    }
    float perPixel = PER_FIELD_PIXEL * Glyph.PIXELS_PER_EM / size;
    float edge = Math.min(1.35f * perPixel, 0.9f);
    if (style.halo().alpha() > 0) {
      triangles.style(Triangles.GLYPH, edge);
      triangles.shape(
          Math.max(OUTLINE - HALO_FIELD_PIXELS * PER_FIELD_PIXEL, edge / 2 + 0.03f), 0, 0, 0);
      setGlyphs(font, text, left, baseline, size, style.halo().argb(), clip);
    }
    // Small light letters look thin when blended in sRGB, so all gain a tenth of a pixel.
    triangles.style(Triangles.GLYPH, edge);
    triangles.shape(Math.max(OUTLINE - 0.1f * perPixel, edge / 2 + 0.03f), 0, 0, 0);
    setGlyphs(font, text, left, baseline, size, style.color().argb(), clip);
  }

  private void setGlyphs(
      Font font, String text, float left, float baseline, float size, int argb, Area clip) {
    float scale = size / Glyph.PIXELS_PER_EM;
    float texel = 1f / GlyphAtlas.SIDE;
    float pen = left;
    for (int at = 0;
        at < text.length() && pen - size < clip.right;
        at = text.offsetByCodePoints(at, 1)) {
      Glyph glyph = font.glyph(text.codePointAt(at));
      if (glyph.width() > 0 && glyph.height() > 0) {
        GlyphAtlas.Place place = caches.glyphs.find(glyph);
        float x = pen + (glyph.left() + 0.5f) * scale;
        float y = baseline + (glyph.top() + 0.5f) * scale;
        float u = (place.x() + 0.5f) * texel;
        float v = (place.y() + 0.5f) * texel;
        int width = glyph.width() - 1;
        int height = glyph.height() - 1;
        triangles.within(clip, place.page());
        triangles.rectangle(
            x,
            y,
            x + width * scale,
            y + height * scale,
            u,
            v,
            u + width * texel,
            v + height * texel,
            argb,
            argb);
      }
      pen += stepEm(font, text, at) * size;
    }
  }
}
