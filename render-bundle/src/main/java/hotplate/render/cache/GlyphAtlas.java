package hotplate.render.cache;

import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8G8B8A8_UNORM;

import hotplate.api.asset.Glyph;
import hotplate.render.vulkan.Bindings;
import hotplate.render.vulkan.Frame;
import hotplate.render.vulkan.Frames;
import hotplate.render.vulkan.GpuImage;
import hotplate.render.vulkan.Resource;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;

/** Packs glyphs' distance fields into pages, shelf by shelf, as they are first drawn. */
public final class GlyphAtlas implements Resource {
  public static final int SIDE = 768;

  private static final int MAX_PAGES = 16;

  /** Where a glyph's field lies. */
  public record Place(GpuImage page, int x, int y) {}

  private final Bindings bindings;
  private final Frames frames;
  private final List<GpuImage> pages = new ArrayList<>();
  private final IdentityHashMap<Glyph, Place> places = new IdentityHashMap<>();
  private int x;
  private int shelfY;
  private int shelfHeight;

  GlyphAtlas(Bindings bindings, Frames frames) {
    this.bindings = bindings;
    this.frames = frames;
  }

  /** Finds a glyph that has pixels. Its neighbours touch it, so sample half a pixel inside. */
  public Place find(Glyph glyph) {
    Place place = places.get(glyph);
    if (place == null) {
      place = add(glyph);
      places.put(glyph, place);
    }
    return place;
  }

  private Place add(Glyph glyph) {
    if (x + glyph.width() > SIDE) {
      x = 0;
      shelfY += shelfHeight;
      shelfHeight = 0;
    }
    if (pages.isEmpty() || shelfY + glyph.height() > SIDE) {
      var form = GpuImage.Form.texture(VK_FORMAT_R8G8B8A8_UNORM, Bindings.Sampling.CLAMPED);
      pages.add(new GpuImage(bindings, form, SIDE, SIDE));
      x = 0;
      shelfY = 0;
      shelfHeight = 0;
    }
    var place = new Place(pages.get(pages.size() - 1), x, shelfY);
    x += glyph.width();
    shelfHeight = Math.max(shelfHeight, glyph.height());

    // Four channels, like every other canvas image: a software driver compiles a shader per format.
    Frame frame = frames.current();
    ByteBuffer distances = glyph.distances();
    frame.arena.reserve(distances.remaining() * Integer.BYTES);
    IntBuffer target = frame.arena.words();
    while (distances.hasRemaining()) {
      target.put((distances.get() & 0xff) * 0x01010101);
    }
    frame.copies.toImage(place.page, place.x, place.y, glyph.width(), glyph.height());
    return place;
  }

  /** Starts afresh, between frames, if a long session has shown very many characters. */
  void sweep() {
    if (pages.size() > MAX_PAGES) {
      pages.forEach(frames.current()::retire);
      pages.clear();
      places.clear();
    }
  }

  @Override
  public void close() {
    pages.forEach(GpuImage::close);
  }
}
