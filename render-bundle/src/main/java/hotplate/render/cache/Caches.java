package hotplate.render.cache;

import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8G8B8A8_SRGB;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8G8B8A8_UNORM;

import hotplate.api.asset.Asset;
import hotplate.api.asset.Assets;
import hotplate.api.asset.Image;
import hotplate.api.asset.MeshData;
import hotplate.api.asset.Model;
import hotplate.api.memory.Allocator;
import hotplate.api.model.Panorama;
import hotplate.api.model.Primitive;
import hotplate.render.vulkan.Arena;
import hotplate.render.vulkan.Bindings;
import hotplate.render.vulkan.Frames;
import hotplate.render.vulkan.GpuImage;
import hotplate.render.vulkan.Resource;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Everything that a screen has copied to the GPU. Uploads are recorded into the current frame. */
public final class Caches implements Resource {
  private static final int SMALLEST_ICON = 32;
  private static final int ICON_SIZES = 4;

  /**
   * A game with more makes them as it goes, and a search for each would cost more than it saves.
   */
  private static final int MOST_MESHES_COMPARED = 1024;

  public final Assets assets;
  public final Cache<MeshData, GpuMesh> meshes;

  /** Images as materials sample them: decoded to linear light, and repeating. */
  public final Cache<Image, GpuImage> textures;

  /** Likewise, for images that hold numbers and not colours. */
  public final Cache<Image, GpuImage> maps;

  public final Cache<Primitive, GpuPrimitive> primitives;
  public final Cache<Panorama, GpuPanorama> panoramas;

  /** Images as canvases sample them: left in sRGB, with premultiplied alpha. */
  public final Cache<Image, GpuImage> pictures;

  /** One white pixel, for a draw that has no image. */
  public final Image white = new Image(1, 1, new byte[] {-1, -1, -1, -1});

  public final GlyphAtlas glyphs;

  private final Bindings bindings;
  private final Frames frames;
  private final List<Cache<Object, GpuImage>> icons = new ArrayList<>();
  private final List<Cache<?, ?>> all = new ArrayList<>();
  private final Consumer<Asset> drop = this::drop;

  public Caches(Bindings bindings, Frames frames, Allocator allocator, Assets assets) {
    this.bindings = bindings;
    this.frames = frames;
    this.assets = assets;
    meshes =
        new Cache<>(
            allocator,
            "mesh",
            frames,
            mesh -> new GpuMesh(bindings.device(), frames.current(), mesh));
    textures =
        new Cache<>(allocator, "texture", frames, image -> texture(image, VK_FORMAT_R8G8B8A8_SRGB));
    maps =
        new Cache<>(
            allocator, "texture", frames, image -> texture(image, VK_FORMAT_R8G8B8A8_UNORM));
    primitives =
        new Cache<>(
            allocator,
            "mesh",
            frames,
            primitive -> new GpuPrimitive(bindings, frames.current(), this, primitive));
    panoramas =
        new Cache<>(
            allocator,
            "panorama",
            frames,
            panorama -> new GpuPanorama(bindings, frames.current(), panorama));
    pictures = new Cache<>(allocator, "picture", frames, image -> picture(image, levels(image)));
    for (int size = 0; size < ICON_SIZES; size++) {
      int side = SMALLEST_ICON << size;
      icons.add(
          new Cache<>(
              allocator,
              "icon",
              frames,
              shape -> picture(IconPainter.paint(parts(shape), side), 1)));
    }
    glyphs = new GlyphAtlas(bindings, frames);
    all.addAll(List.of(meshes, primitives, panoramas, textures, maps, pictures));
    all.addAll(icons);
  }

  /** A picture of a mesh, about so many pixels wide. */
  public GpuImage icon(MeshData mesh, float pixels) {
    Cache<Object, GpuImage> cache = iconsOfSize(pixels);
    if (!cache.holds(mesh)) {
      // A swapped game builds its meshes anew, and painting them all again would lengthen the
      // pause.
      cache.inherit(mesh, old -> old instanceof MeshData other && looksTheSame(mesh, other));
    }
    return cache.get(mesh);
  }

  /** A mesh on the GPU. A swapped game builds its meshes anew, and most need no upload again. */
  public GpuMesh mesh(MeshData mesh) {
    if (!meshes.holds(mesh) && meshes.size() <= MOST_MESHES_COMPARED) {
      meshes.inherit(mesh, old -> looksTheSame(mesh, old) && mesh.uvs().equals(old.uvs()));
    }
    return meshes.get(mesh);
  }

  private static boolean looksTheSame(MeshData one, MeshData other) {
    return one.indexCount() == other.indexCount()
        && one.vertexCount() == other.vertexCount()
        && one.indices().equals(other.indices())
        && one.positions().equals(other.positions())
        && one.normals().equals(other.normals())
        && one.colours().equals(other.colours());
  }

  /** A picture of a model, about so many pixels wide. */
  public GpuImage icon(Model model, float pixels) {
    return iconsOfSize(pixels).get(model);
  }

  private Cache<Object, GpuImage> iconsOfSize(float pixels) {
    int size = 0;
    while (size < ICON_SIZES - 1 && SMALLEST_ICON << size < pixels) {
      size++;
    }
    return icons.get(size);
  }

  private static List<Model.Part> parts(Object shape) {
    return shape instanceof Model model
        ? model.parts()
        : List.of(new Model.Part("", (MeshData) shape, Model.Surface.PLAIN));
  }

  private static int levels(Image image) {
    return Integer.SIZE - Integer.numberOfLeadingZeros(Math.max(image.width(), image.height()));
  }

  private GpuImage texture(Image image, int format) {
    room(image).put(image.rgba());
    return upload(image, GpuImage.Form.texture(format, Bindings.Sampling.TILED), levels(image));
  }

  private GpuImage picture(Image image, int levels) {
    ByteBuffer target = room(image);
    ByteBuffer rgba = image.rgba();
    for (int at = 0; at < rgba.limit(); at += 4) {
      int alpha = rgba.get(at + 3) & 0xff;
      for (int channel = 0; channel < 3; channel++) {
        target.put((byte) (((rgba.get(at + channel) & 0xff) * alpha + 127) / 255));
      }
      target.put((byte) alpha);
    }
    var sampling = levels > 1 ? Bindings.Sampling.MIPPED : Bindings.Sampling.CLAMPED;
    return upload(image, GpuImage.Form.texture(VK_FORMAT_R8G8B8A8_UNORM, sampling), levels);
  }

  private ByteBuffer room(Image image) {
    Arena arena = frames.current().arena;
    arena.reserve(image.width() * image.height() * 4);
    return arena.bytes();
  }

  private GpuImage upload(Image image, GpuImage.Form form, int levels) {
    var target = new GpuImage(bindings, form, image.width(), image.height(), levels);
    frames.current().copies.toImage(target, 0, 0, image.width(), image.height());
    return target;
  }

  /** Lets go of what is no longer drawn. Call once a frame, before it is described. */
  public void sweep() {
    assets.endFrame(drop);
    for (int i = 0; i < all.size(); i++) {
      all.get(i).sweep();
    }
    glyphs.sweep();
  }

  private void drop(Asset asset) {
    if (asset instanceof MeshData mesh) {
      meshes.drop(mesh);
    } else if (asset instanceof Image image) {
      textures.drop(image);
      maps.drop(image);
      pictures.drop(image);
    }
  }

  @Override
  public void close() {
    all.forEach(Cache::close);
    glyphs.close();
  }
}
