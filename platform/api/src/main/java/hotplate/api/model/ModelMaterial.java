package hotplate.api.model;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;
import org.joml.Vector4fc;
import org.jspecify.annotations.Nullable;

/**
 * A glTF metallic-roughness material. Colours are linear, and each factor is multiplied by its
 * texture. Immutable once its model has been read.
 */
public final class ModelMaterial {
  /** What a texture is for. */
  public enum Slot {
    BASE_COLOR,
    /** Roughness in green, and metal in blue. */
    METALLIC_ROUGHNESS,
    NORMAL,
    /** In red. */
    OCCLUSION,
    EMISSION,
    /** In red. */
    TRANSMISSION;

    /** Whether the picture holds sRGB colours, and not plain numbers. */
    public boolean isColor() {
      return this == BASE_COLOR || this == EMISSION;
    }
  }

  /** What the base colour's alpha means. */
  public enum Alpha {
    OPAQUE,
    /** What is below the cutoff is not there. */
    MASK,
    BLEND
  }

  final Map<Slot, ModelTexture> textures = new EnumMap<>(Slot.class);

  /** The numbers of the file's sets of texture coordinates that serve as the first and second. */
  final List<Integer> uvSets = new ArrayList<>();

  final Vector4f baseColor = new Vector4f(1);
  final Vector3f emission = new Vector3f();
  final Vector4f reflectance = new Vector4f(0.04f, 0.04f, 0.04f, 1);
  float metallic = 1;
  float roughness = 1;
  float normalScale = 1;
  float occlusionStrength = 1;
  float transmission;
  Alpha alpha = Alpha.OPAQUE;
  float cutoff = 0.5f;
  boolean doubleSided;
  boolean unlit;

  ModelMaterial() {}

  /** The texture in a slot, if there is one. */
  public @Nullable ModelTexture texture(Slot slot) {
    return textures.get(slot);
  }

  /** With its alpha. The mesh's vertex colours multiply it too. */
  public Vector4fc baseColor() {
    return baseColor;
  }

  /** The light that it gives off; above 1 it blooms. */
  public Vector3fc emission() {
    return emission;
  }

  /** What it reflects where it is not metal: red, green and blue head on, and in w at a graze. */
  public Vector4fc reflectance() {
    return reflectance;
  }

  /** From 0 to 1. */
  public float metallic() {
    return metallic;
  }

  /** From 0 (a mirror) to 1. */
  public float roughness() {
    return roughness;
  }

  /** A factor on the normal map's slopes. */
  public float normalScale() {
    return normalScale;
  }

  /** From 0 (the occlusion map does nothing) to 1. */
  public float occlusionStrength() {
    return occlusionStrength;
  }

  /** The share of light that passes through, as through glass. */
  public float transmission() {
    return transmission;
  }

  /** What the base colour's alpha means. */
  public Alpha alpha() {
    return alpha;
  }

  /** The least alpha that {@link Alpha#MASK} draws. */
  public float cutoff() {
    return cutoff;
  }

  /** Whether the back of a triangle is drawn too. */
  public boolean doubleSided() {
    return doubleSided;
  }

  /** Whether it shows its base colour whatever the light. */
  public boolean unlit() {
    return unlit;
  }
}
