package hotplate.render.canvas;

import hotplate.api.canvas.Color;
import hotplate.api.sprite.Sprite;
import hotplate.render.cache.Caches;
import hotplate.render.vulkan.Area;
import hotplate.render.vulkan.GpuImage;

/** Turns sprites into triangles. The brush is set first; all lengths are pixels. */
final class CanvasSprites {
  private final Caches caches;
  private final Triangles triangles;
  private float leftU;
  private float rightU;
  private float topV;
  private float bottomV;
  private int argb;

  CanvasSprites(Caches caches, Triangles triangles) {
    this.caches = caches;
    this.triangles = triangles;
  }

  void brush(Sprite sprite, Color tint, Area clip) {
    GpuImage image = caches.pictures.get(caches.assets.image(sprite.imageId()));
    float u0 = (float) sprite.x() / sprite.sheetWidth();
    float v0 = (float) sprite.y() / sprite.sheetHeight();
    float u1 = (float) (sprite.x() + sprite.width()) / sprite.sheetWidth();
    float v1 = (float) (sprite.y() + sprite.height()) / sprite.sheetHeight();
    leftU = sprite.isFlippedX() ? u1 : u0;
    rightU = sprite.isFlippedX() ? u0 : u1;
    topV = sprite.isFlippedY() ? v1 : v0;
    bottomV = sprite.isFlippedY() ? v0 : v1;
    argb = tint.argb();
    triangles.within(clip, image, sprite.hasNearestFilter());
    triangles.style(Triangles.IMAGE, 1);
    // Half a texel in, so that the filter takes nothing from the neighbours on the sheet.
    float halfU = 0.5f / image.width();
    float halfV = 0.5f / image.height();
    triangles.shape(u0 + halfU, v0 + halfV, u1 - halfU, v1 - halfV);
  }

  void upright(float left, float top, float right, float bottom) {
    triangles.rectangle(left, top, right, bottom, leftU, topV, rightU, bottomV, argb, argb);
  }

  /** With its pivot at a place, and turned anticlockwise about that. */
  void turned(Sprite sprite, float x, float y, float width, float height, float degrees) {
    float cosine = (float) Math.cos(Math.toRadians(degrees));
    float sine = (float) Math.sin(Math.toRadians(degrees));
    for (int corner = 0; corner < 6; corner++) {
      int right = 0x16 >> corner & 1;
      int below = 0x34 >> corner & 1;
      float across = (right - sprite.pivotX()) * width;
      float down = (below - sprite.pivotY()) * height;
      triangles.vertex(
          x + across * cosine + down * sine,
          y - across * sine + down * cosine,
          right == 1 ? rightU : leftU,
          below == 1 ? bottomV : topV,
          argb);
    }
  }
}
