package hotplate.render.canvas;

import hotplate.api.asset.MeshData;
import hotplate.api.asset.ShapedText;
import hotplate.api.canvas.Canvas;
import hotplate.api.canvas.Color;
import hotplate.api.canvas.TextStyle;
import hotplate.api.sprite.NineSlice;
import hotplate.api.sprite.Sprite;
import hotplate.render.cache.Caches;
import hotplate.render.vulkan.Area;
import hotplate.render.vulkan.GpuImage;
import hotplate.render.vulkan.RecycledList;

/** A canvas over one area of the picture. It turns units into pixels, and marks into triangles. */
public final class TriangleCanvas implements Canvas {
  private static final int RING_WEDGES = 16;

  public final Triangles triangles = new Triangles();
  public final HitAreas hitAreas = new HitAreas();

  private final Caches caches;
  private final ChangingImages changingImages;
  private final TextLayout lettering;
  private final CanvasSprites sprites;
  private final Polygons polygons = new Polygons(triangles);
  private final Area area = new Area();
  private final RecycledList<Area> clips = new RecycledList<>(Area::new);
  private float scale = 1;

  public TriangleCanvas(Caches caches, ChangingImages changingImages) {
    this.caches = caches;
    this.changingImages = changingImages;
    this.lettering = new TextLayout(caches, triangles);
    this.sprites = new CanvasSprites(caches, triangles);
  }

  /** Empties the canvas, and lays it over an area. */
  public void reset(Area area, float pixelsPerUnit) {
    this.area.set(area);
    this.scale = pixelsPerUnit;
    triangles.clear();
    hitAreas.clear();
    lettering.font("", "");
    clips.clear();
    clips.add().set(area);
  }

  @Override
  public float width() {
    return area.width() / scale;
  }

  @Override
  public float height() {
    return area.height() / scale;
  }

  @Override
  public void gradient(
      float x, float y, float width, float height, float radius, Color top, Color bottom) {
    if (boxShape(width, height, radius, Triangles.ENDLESS, 0)) {
      boxPart(x, y, width, height, 1, top, bottom);
    }
  }

  @Override
  public void outline(
      float x, float y, float width, float height, float radius, float thickness, Color color) {
    if (boxShape(width, height, radius, thickness * scale, 0)) {
      boxBorder(x, y, width, height, 1, Math.max(radius, thickness) * scale + 1, color);
    }
  }

  @Override
  public void shadow(
      float x, float y, float width, float height, float radius, float blur, Color color) {
    if (boxShape(width, height, radius, Triangles.ENDLESS, blur)) {
      boxPart(x, y, width, height, 1 + blur * scale / 2, color, color);
    }
  }

  /** Fades the canvas's edges to a colour. */
  public void vignette(Color color) {
    float depth = Math.min(width(), height()) * 0.15f;
    float width = width() + 2 * depth;
    float height = height() + 2 * depth;
    if (boxShape(width, height, 2.2f * depth, 1.2f * depth * scale, 1.6f * depth)) {
      boxPart(-depth, -depth, width, height, 0, color, color);
    }
  }

  /** Sets the brush to a box; returns false if that has no area. */
  private boolean boxShape(
      float width, float height, float radius, float borderPixels, float blur) {
    float limited = Math.max(0, Math.min(radius, Math.min(width, height) / 2));
    triangles.within(clip(), null);
    triangles.style(Triangles.BOX, Math.max(1, blur * scale));
    triangles.shape(width * scale / 2, height * scale / 2, limited * scale, borderPixels);
    return width > 0 && height > 0;
  }

  private void boxPart(
      float x, float y, float width, float height, float margin, Color top, Color bottom) {
    float u = width * scale / 2 + margin;
    float v = height * scale / 2 + margin;
    part(pixelX(x + width / 2), pixelY(y + height / 2), -u, -v, u, v, top, bottom);
  }

  /** Covers only the strips along a box's sides, since its middle would be shaded for nothing. */
  private void boxBorder(
      float x, float y, float width, float height, float margin, float depth, Color color) {
    float centreX = pixelX(x + width / 2);
    float centreY = pixelY(y + height / 2);
    float u = width * scale / 2 + margin;
    float v = height * scale / 2 + margin;
    float innerU = Math.max(0, u - margin - depth);
    float innerV = Math.max(0, v - margin - depth);
    part(centreX, centreY, -u, -v, u, -innerV, color, color);
    part(centreX, centreY, -u, innerV, u, v, color, color);
    part(centreX, centreY, -u, -innerV, -innerU, innerV, color, color);
    part(centreX, centreY, innerU, -innerV, u, innerV, color, color);
  }

  private void part(
      float x, float y, float u0, float v0, float u1, float v1, Color top, Color bottom) {
    if (top.alpha() > 0 || bottom.alpha() > 0) {
      triangles.rectangle(
          x + u0, y + v0, x + u1, y + v1, u0, v0, u1, v1, top.argb(), bottom.argb());
    }
  }

  @Override
  public void line(float x0, float y0, float x1, float y1, float thickness, Color color) {
    float length = (float) Math.hypot(x1 - x0, y1 - y0);
    if (!boxShape(length + thickness, thickness, thickness, Triangles.ENDLESS, 0)) {
      return;
    }
    float alongX = length > 0 ? (x1 - x0) / length : 1;
    float alongY = length > 0 ? (y1 - y0) / length : 0;
    for (int corner = 0; corner < 6; corner++) {
      float u = ((0x16 >> corner & 1) * 2 - 1) * ((length + thickness) * scale / 2 + 1);
      float v = ((0x34 >> corner & 1) * 2 - 1) * (thickness * scale / 2 + 1);
      float x = pixelX((x0 + x1) / 2) + u * alongX - v * alongY;
      triangles.vertex(x, pixelY((y0 + y1) / 2) + u * alongY + v * alongX, u, v, color.argb());
    }
  }

  @Override
  public void ring(float x, float y, float outerRadius, float thickness, float share, Color color) {
    // A ring that is filled to its centre has no inner edge to smooth.
    float border = thickness < outerRadius ? thickness * scale : Triangles.ENDLESS;
    if (!(share > 0) || !boxShape(2 * outerRadius, 2 * outerRadius, outerRadius, border, 0)) {
      return;
    }
    float reach = 1.03f * outerRadius * scale + 1;
    double sweep = 2 * Math.PI * Math.min(share, 1);
    int argb = color.argb();
    for (int i = 0; i < RING_WEDGES; i++) {
      wedge(x, y, reach, sweep * i / RING_WEDGES, sweep * (i + 1) / RING_WEDGES, argb, argb);
    }
    if (share < 1) {
      wedge(x, y, reach, sweep, sweep + 1.2 / reach, argb, argb & 0xffffff);
    }
  }

  private void wedge(
      float x, float y, float reach, double from, double to, int fromArgb, int toArgb) {
    spoke(x, y, 0, 0, fromArgb);
    spoke(x, y, reach, from, fromArgb);
    spoke(x, y, reach, to, toArgb);
  }

  private void spoke(float x, float y, float reach, double radians, int argb) {
    float u = reach * (float) Math.sin(radians);
    float v = -reach * (float) Math.cos(radians);
    triangles.vertex(pixelX(x) + u, pixelY(y) + v, u, v, argb);
  }

  @Override
  public void polygon(Color color, float... corners) {
    if (corners.length % 2 != 0 || corners.length > 2 * Polygons.MAX_CORNERS) {
      throw new IllegalArgumentException(
          "%d numbers are not an x and a y for each of at most %d corners"
              .formatted(corners.length, Polygons.MAX_CORNERS));
    }
    for (int i = 0; i < corners.length; i += 2) {
      polygons.corner(pixelX(corners[i]), pixelY(corners[i + 1]));
    }
    triangles.within(clip(), null);
    polygons.fill(color.argb());
  }

  @Override
  public void text(String text, float x, float y, TextStyle style) {
    if (style.size() > 0) {
      lettering.set(text, pixelX(x), pixelY(y), style.size() * scale, style, clip());
    }
  }

  @Override
  public float textWidth(String text, TextStyle style) {
    return lettering.shape(text, style).widthEm() * style.size();
  }

  @Override
  public float[] carets(String text, TextStyle style) {
    ShapedText line = lettering.shape(text, style);
    float[] carets = new float[text.length() + 1];
    for (int i = 0; i < carets.length; i++) {
      carets[i] = line.caretEm(i) * style.size();
    }
    return carets;
  }

  @Override
  public void font(String regularId, String boldId) {
    lettering.font(regularId, boldId);
  }

  @Override
  public void icon(MeshData mesh, float x, float y, float size, Color tint) {
    stretch(caches.icon(mesh, size * scale), x, y, size, size, tint);
  }

  @Override
  public void icon(String modelId, float x, float y, float size, Color tint) {
    stretch(caches.icon(caches.assets.model(modelId), size * scale), x, y, size, size, tint);
  }

  @Override
  public void image(String imageId, float x, float y, float width, float height, Color tint) {
    stretch(caches.pictures.get(caches.assets.image(imageId)), x, y, width, height, tint);
  }

  @Override
  public void sprite(Sprite sprite, float x, float y, float width, float height, Color tint) {
    sprites.brush(sprite, tint, clip());
    sprites.upright(pixelX(x), pixelY(y), pixelX(x + width), pixelY(y + height));
  }

  @Override
  public void turnedSprite(
      Sprite sprite, float x, float y, float width, float height, float degrees, Color tint) {
    sprites.brush(sprite, tint, clip());
    sprites.turned(sprite, pixelX(x), pixelY(y), width * scale, height * scale, degrees);
  }

  /** Cuts on whole pixels, so that rounding opens no seam between the parts. */
  @Override
  public void nineSlice(NineSlice panel, float x, float y, float width, float height, Color tint) {
    panel.layOut(
        x,
        y,
        width,
        height,
        (part, left, top, wide, high) -> {
          sprites.brush(part, tint, clip());
          sprites.upright(
              snap(pixelX(left)),
              snap(pixelY(top)),
              snap(pixelX(left + wide)),
              snap(pixelY(top + high)));
        });
  }

  /** Biased, since two sums for one cut may fall on either side of a half. */
  private static float snap(float pixel) {
    return Math.round(pixel + 0.0137f);
  }

  @Override
  public void pixels(int[] argb, int columns, float x, float y, float width, float height) {
    stretch(changingImages.upload(argb, columns), x, y, width, height, Color.WHITE);
  }

  private void stretch(GpuImage image, float x, float y, float width, float height, Color tint) {
    triangles.within(clip(), image);
    triangles.style(Triangles.IMAGE, 1);
    triangles.shape(0, 0, 1, 1);
    triangles.rectangle(
        pixelX(x),
        pixelY(y),
        pixelX(x + width),
        pixelY(y + height),
        0,
        0,
        1,
        1,
        tint.argb(),
        tint.argb());
  }

  @Override
  public void clip(float x, float y, float width, float height) {
    Area outer = clip();
    place(clips.add(), x, y, width, height).confine(outer);
  }

  private Area clip() {
    return clips.get(clips.size() - 1);
  }

  @Override
  public void unclip() {
    if (clips.size() == 1) {
      throw new IllegalStateException("unclip was called with no clip to end");
    }
    clips.removeLast();
  }

  @Override
  public void hitArea(String id, float x, float y, float width, float height) {
    place(hitAreas.add(id), x, y, width, height).confine(clip());
  }

  private Area place(Area target, float x, float y, float width, float height) {
    return target.set(
        Math.round(pixelX(x)),
        Math.round(pixelY(y)),
        Math.round(pixelX(x + width)),
        Math.round(pixelY(y + height)));
  }

  private float pixelX(float x) {
    return area.left + x * scale;
  }

  private float pixelY(float y) {
    return area.top + y * scale;
  }
}
