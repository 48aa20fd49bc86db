package hotplate.api.model;

import hotplate.api.asset.Image;
import org.joml.Matrix3x2fc;

/** A picture, and how a material lays it on a mesh. Immutable. */
public final class ModelTexture {
  /** What lies outside 0 to 1. */
  public enum Wrap {
    REPEAT,
    MIRROR,
    CLAMP
  }

  /** Which smaller copies of the picture are used from afar. */
  public enum Mipmaps {
    NONE,
    NEAREST,
    LINEAR
  }

  /**
   * How a picture is read: glTF's sampler.
   *
   * @param nearestEnlarged whether its pixels stay square when it is enlarged
   * @param nearestShrunk whether one pixel is picked, and not four mixed, when it is shrunk
   */
  public record Sampler(
      boolean nearestEnlarged, boolean nearestShrunk, Mipmaps mipmaps, Wrap wrapU, Wrap wrapV) {
    /** What a texture has whose file names no sampler. */
    public static final Sampler DEFAULT =
        new Sampler(false, false, Mipmaps.LINEAR, Wrap.REPEAT, Wrap.REPEAT);
  }

  private final Image image;
  private final Sampler sampler;
  private final boolean secondUvs;
  private final Matrix3x2fc transform;

  ModelTexture(Image image, Sampler sampler, boolean secondUvs, Matrix3x2fc transform) {
    this.image = image;
    this.sampler = sampler;
    this.secondUvs = secondUvs;
    this.transform = transform;
  }

  /** Its pixels. {@link ModelMaterial.Slot#isColor} says whether they are sRGB. */
  public Image image() {
    return image;
  }

  /** How it is filtered and repeated. */
  public Sampler sampler() {
    return sampler;
  }

  /** Whether it follows {@link Primitive#secondUvs}, and not the mesh's own. */
  public boolean secondUvs() {
    return secondUvs;
  }

  /** From the mesh's coordinates to the picture's. */
  public Matrix3x2fc transform() {
    return transform;
  }
}
