package hotplate.render.canvas;

import static org.lwjgl.vulkan.VK10.VK_FORMAT_B8G8R8A8_UNORM;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32G32B32A32_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32G32_SFLOAT;

import hotplate.render.vulkan.Area;
import hotplate.render.vulkan.Frame;
import hotplate.render.vulkan.GpuImage;
import hotplate.render.vulkan.RasterState;
import hotplate.render.vulkan.RecycledList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A canvas's vertices in painting order, in ranges that share an image and a clip. The shape and
 * the style are set first, and hold for the vertices that follow.
 */
public final class Triangles {
  /** The kinds of mark that canvas.frag knows. */
  static final int BOX = 0;

  static final int GLYPH = 1;
  static final int IMAGE = 2;

  /** A size or thickness, in pixels, that no edge is ever reached at. */
  static final float ENDLESS = 1e5f;

  private static final int VERTEX_WORDS = 11;

  /** How canvas.vert reads the vertices. */
  public static final RasterState RASTER =
      new RasterState(
          List.of(VERTEX_WORDS * Integer.BYTES),
          List.of(
              new RasterState.Attribute(0, VK_FORMAT_R32G32B32A32_SFLOAT, 0),
              new RasterState.Attribute(0, VK_FORMAT_R32G32B32A32_SFLOAT, 16),
              new RasterState.Attribute(0, VK_FORMAT_R32G32_SFLOAT, 32),
              new RasterState.Attribute(0, VK_FORMAT_B8G8R8A8_UNORM, 40)),
          RasterState.Faces.BOTH,
          RasterState.Depth.IGNORED,
          true);

  private static final class DrawRange {
    final Area clip = new Area();
    @Nullable GpuImage image;
    boolean nearest;
    int first;
  }

  private final RecycledList<DrawRange> ranges = new RecycledList<>(DrawRange::new);
  private final int[] brush = new int[6];
  private int[] words = new int[0];
  private int vertices;

  void clear() {
    vertices = 0;
    ranges.clear();
  }

  /** Sets the clip and, unless any will do, the image. */
  void within(Area clip, @Nullable GpuImage image) {
    within(clip, image, false);
  }

  /** Likewise, and whether the image's pixels are sharp squares. */
  void within(Area clip, @Nullable GpuImage image, boolean nearest) {
    DrawRange range = ranges.size() == 0 ? null : ranges.get(ranges.size() - 1);
    if (range == null
        || !range.clip.sameAs(clip)
        || (image != null
            && range.image != null
            && (range.image != image || range.nearest != nearest))) {
      range = ranges.add();
      range.clip.set(clip);
      range.image = null;
      range.first = vertices;
    }
    if (image != null) {
      range.image = image;
      range.nearest = nearest;
    }
  }

  /** Sets the four numbers of the shape, as canvas.frag describes them. */
  void shape(float x, float y, float z, float w) {
    brush[0] = Float.floatToRawIntBits(x);
    brush[1] = Float.floatToRawIntBits(y);
    brush[2] = Float.floatToRawIntBits(z);
    brush[3] = Float.floatToRawIntBits(w);
  }

  /** Sets the kind of mark, and the width of its edge in the shape's own units. */
  void style(int kind, float edgeWidth) {
    brush[4] = Float.floatToRawIntBits(kind);
    brush[5] = Float.floatToRawIntBits(1 / edgeWidth);
  }

  /** Adds a vertex at a pixel, and at a place in the shape or the image. */
  void vertex(float x, float y, float u, float v, int argb) {
    int at = vertices++ * VERTEX_WORDS;
    if (at == words.length) {
      words = Arrays.copyOf(words, Math.max(2 * at, 256 * VERTEX_WORDS));
    }
    words[at] = Float.floatToRawIntBits(x);
    words[at + 1] = Float.floatToRawIntBits(y);
    words[at + 2] = Float.floatToRawIntBits(u);
    words[at + 3] = Float.floatToRawIntBits(v);
    System.arraycopy(brush, 0, words, at + 4, brush.length);
    words[at + 10] = argb;
  }

  /** Adds an upright rectangle, from one corner to the other in pixels and in the shape. */
  void rectangle(
      float x0,
      float y0,
      float x1,
      float y1,
      float u0,
      float v0,
      float u1,
      float v1,
      int top,
      int bottom) {
    vertex(x0, y0, u0, v0, top);
    vertex(x1, y0, u1, v0, top);
    vertex(x1, y1, u1, v1, bottom);
    vertex(x0, y0, u0, v0, top);
    vertex(x1, y1, u1, v1, bottom);
    vertex(x0, y1, u0, v1, bottom);
  }

  public boolean isEmpty() {
    return vertices == 0;
  }

  /**
   * Records the draws, with the canvas pipeline bound.
   *
   * @param blank stands in where a range needs no image
   */
  public void draw(Frame frame, GpuImage blank) {
    frame.arena.reserve(vertices * VERTEX_WORDS * Integer.BYTES);
    frame.arena.words().put(words, 0, vertices * VERTEX_WORDS);
    frame.commands.vertices(0, frame.arena.buffer(), frame.arena.offsetBytes());
    for (int i = 0; i < ranges.size(); i++) {
      DrawRange range = ranges.get(i);
      int end = i + 1 < ranges.size() ? ranges.get(i + 1).first : vertices;
      if (end > range.first && !range.clip.isEmpty()) {
        frame.commands.scissor(range.clip);
        GpuImage image = range.image;
        frame.commands.set(
            2, image == null ? blank.sampled() : range.nearest ? image.nearest() : image.sampled());
        frame.commands.draw(range.first, end - range.first);
      }
    }
  }
}
