package hotplate.api.model;

import hotplate.api.asset.Image;
import hotplate.api.format.GltfPaths;
import hotplate.api.problem.ProblemException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import org.joml.Matrix3x2f;

/** Reads a glTF file's pictures, samplers and texture transforms. */
final class GltfTextures {
  private static final int NEAREST = 9728;
  private static final int LINEAR = 9729;
  private static final int NEAREST_MIPMAP_NEAREST = 9984;
  private static final int LINEAR_MIPMAP_NEAREST = 9985;
  private static final int NEAREST_MIPMAP_LINEAR = 9986;
  private static final int CLAMP_TO_EDGE = 33_071;
  private static final int MIRRORED_REPEAT = 33_648;
  private static final String TRANSFORM = "KHR_texture_transform";

  private final GltfDocument document;
  private final GltfBuffers buffers;
  private final Models.Sources sources;
  private final Map<Integer, Image> images = new HashMap<>();

  /** A picture that fails is not decoded again for each material that has it. */
  private final Map<Integer, RuntimeException> failures = new HashMap<>();

  private long basePixels;
  private long mapPixels;

  GltfTextures(GltfDocument document, GltfBuffers buffers, Models.Sources sources) {
    this.document = document;
    this.buffers = buffers;
    this.sources = sources;
    for (GltfValue image : document.root.get("images").items()) {
      GltfValue uri = image.get("uri");
      if (uri.isPresent() && !GltfPaths.isEmbedded(uri.text(""))) {
        document.resolve(uri);
      }
    }
  }

  /** The number of the set of coordinates that a material's reference to a texture follows. */
  static int uvSet(GltfValue info) {
    return info.extension(TRANSFORM).get("texCoord").count(info.get("texCoord").count(0));
  }

  ModelTexture read(GltfValue info, boolean baseColor, boolean secondUvs) {
    GltfValue texture = info.get("index").itemOf(document.root.get("textures"));
    Image image = image(texture.get("source").indexIn(document.root.get("images")), baseColor);
    ModelTexture.Sampler[] sampler = {ModelTexture.Sampler.DEFAULT};
    if (texture.get("sampler").isPresent()) {
      document.optional(
          "the sampler of " + texture.title("texture"),
          () -> sampler[0] = sampler(texture.get("sampler").itemOf(document.root.get("samplers"))));
    }
    Matrix3x2f transform = new Matrix3x2f();
    document.optional(
        "a texture's transform", () -> transform(info.extension(TRANSFORM), transform));
    return new ModelTexture(image, sampler[0], secondUvs, transform);
  }

  private static void transform(GltfValue source, Matrix3x2f result) {
    float[] offset = source.get("offset").numbers(0, 0);
    float[] scale = source.get("scale").numbers(1, 1);
    float angle = source.get("rotation").number(0);
    float cosine = (float) StrictMath.cos(angle);
    float sine = (float) StrictMath.sin(angle);
    result.set(
        cosine * scale[0],
        0 - sine * scale[0],
        sine * scale[1],
        cosine * scale[1],
        offset[0],
        offset[1]);
  }

  private static ModelTexture.Sampler sampler(GltfValue source) {
    int shrunk = source.get("minFilter").count(0);
    return new ModelTexture.Sampler(
        source.get("magFilter").count(0) == NEAREST,
        shrunk == NEAREST || shrunk == NEAREST_MIPMAP_NEAREST || shrunk == NEAREST_MIPMAP_LINEAR,
        switch (shrunk) {
          case NEAREST, LINEAR -> ModelTexture.Mipmaps.NONE;
          case NEAREST_MIPMAP_NEAREST, LINEAR_MIPMAP_NEAREST -> ModelTexture.Mipmaps.NEAREST;
          default -> ModelTexture.Mipmaps.LINEAR;
        },
        wrap(source.get("wrapS")),
        wrap(source.get("wrapT")));
  }

  private static ModelTexture.Wrap wrap(GltfValue mode) {
    return switch (mode.count(0)) {
      case CLAMP_TO_EDGE -> ModelTexture.Wrap.CLAMP;
      case MIRRORED_REPEAT -> ModelTexture.Wrap.MIRROR;
      default -> ModelTexture.Wrap.REPEAT;
    };
  }

  private Image image(int index, boolean baseColor) {
    Image image = images.get(index);
    if (image != null) {
      return image;
    }
    RuntimeException failure = failures.get(index);
    if (failure != null) {
      throw failure;
    }
    requireRoom(baseColor);
    try {
      image = decode(document.root.get("images").get(index));
    } catch (GltfException | ProblemException e) {
      failures.put(index, e);
      throw e;
    }
    long pixels = (long) image.width() * image.height();
    basePixels += baseColor ? pixels : 0;
    mapPixels += baseColor ? 0 : pixels;
    requireRoom(baseColor);
    images.put(index, image);
    return image;
  }

  private void requireRoom(boolean baseColor) {
    if (baseColor) {
      GltfLimits.require(basePixels, GltfLimits.TEXTURE_PIXELS, "pixels of textures");
    } else {
      GltfLimits.require(mapPixels, GltfLimits.MAP_PIXELS, "pixels of maps");
    }
  }

  private Image decode(GltfValue image) {
    GltfValue uri = image.get("uri");
    if (!uri.isPresent()) {
      return sources.image(buffers.view(image.get("bufferView")).slice(), document.file.origin());
    }
    return GltfPaths.isEmbedded(uri.text(""))
        ? sources.image(ByteBuffer.wrap(GltfDocument.embedded(uri)), document.file.origin())
        : sources.image(document.neighbour(uri));
  }
}
