package hotplate.render.canvas;

import hotplate.api.asset.Font;
import hotplate.api.asset.Glyph;
import hotplate.api.asset.ShapedText;
import hotplate.api.canvas.TextStyle;
import hotplate.render.cache.Caches;
import hotplate.render.cache.GlyphAtlas;
import hotplate.render.vulkan.Area;
import java.util.List;

/** Measures and sets lines of text. */
final class TextLayout {
  /** The field's value at a glyph's outline, and how much it changes over one of its pixels. */
  private static final float OUTLINE = 0.5f;

  private static final float PER_FIELD_PIXEL = 0.5f / Glyph.SPREAD_PIXELS;
  private static final float HALO_FIELD_PIXELS = 3.8f;
  private static final float WIDEST_EM = (float) GlyphAtlas.SIDE / Glyph.PIXELS_PER_EM;

  private final Caches caches;
  private final Triangles triangles;
  private String regularId = "";
  private String boldId = "";

  TextLayout(Caches caches, Triangles triangles) {
    this.caches = caches;
    this.triangles = triangles;
  }

  /** Chooses the font assets for later lines; an empty id is the platform's font. */
  void font(String regularId, String boldId) {
    this.regularId = regularId;
    this.boldId = boldId;
  }

  private Font font(TextStyle style) {
    return style.bold()
        ? caches.assets.font(boldId, Font.Weight.BOLD)
        : caches.assets.font(regularId, Font.Weight.REGULAR);
  }

  ShapedText shape(String text, TextStyle style) {
    return font(style).shape(text);
  }

  /** Sets a line about a pixel, at a size in pixels. */
  void set(String text, float x, float y, float size, TextStyle style, Area clip) {
    Font font = font(style);
    ShapedText line = font.shape(text);
    float left =
        switch (style.align()) {
          case LEFT -> x;
          case CENTER -> x - line.widthEm() * size / 2;
          case RIGHT -> x - line.widthEm() * size;
        };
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
      setGlyphs(line, left, baseline, size, style.halo().argb(), clip);
    }
    // Small light letters look thin when blended in sRGB, so all gain a tenth of a pixel.
    triangles.style(Triangles.GLYPH, edge);
    triangles.shape(Math.max(OUTLINE - 0.1f * perPixel, edge / 2 + 0.03f), 0, 0, 0);
    setGlyphs(line, left, baseline, size, style.color().argb(), clip);
  }

  private void setGlyphs(
      ShapedText line, float left, float baseline, float size, int argb, Area clip) {
    float scale = size / Glyph.PIXELS_PER_EM;
    float texel = 1f / GlyphAtlas.SIDE;
    List<ShapedText.Placed> glyphs = line.glyphs();
    for (int i = 0; i < glyphs.size(); i++) {
      ShapedText.Placed placed = glyphs.get(i);
      float pen = left + placed.xEm() * size;
      if (pen - size > clip.right || pen + WIDEST_EM * size < clip.left) {
        continue;
      }
      Glyph glyph = placed.glyph().get();
      if (glyph.width() > 0 && glyph.height() > 0) {
        GlyphAtlas.Place place = caches.glyphs.find(glyph);
        float x = pen + (glyph.left() + 0.5f) * scale;
        float y = baseline + placed.yEm() * size + (glyph.top() + 0.5f) * scale;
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
    }
  }
}
