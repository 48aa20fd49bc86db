package hotplate.render.scene;

import hotplate.api.asset.Image;
import hotplate.api.model.ModelMaterial;
import hotplate.api.model.ModelTexture;
import hotplate.api.model.Primitive;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.joml.Matrix3x2f;

/** What a draw of a model needs of its shaders, as the bits of model.glsl's {@code FEATURES}. */
public final class ModelFeatures {
  /** A bit for each slot that has a texture. */
  public static final int MAPS = (1 << 6) - 1;

  public static final int BASE_COLOR_MAP = 1;

  /** A map has a transform, or follows the second set of coordinates. */
  public static final int MOVED_UVS = 1 << 6;

  public static final int TANGENTS = 1 << 7;
  public static final int SKINNED = 1 << 8;
  public static final int MORPHED = 1 << 9;
  public static final int MASKED = 1 << 10;
  public static final int BLENDED = 1 << 11;
  public static final int TRANSMITS = 1 << 12;
  public static final int UNLIT = 1 << 13;
  public static final int DOUBLE_SIDED = 1 << 14;
  public static final int MIRRORED = 1 << 15;
  public static final int ENVIRONMENT = 1 << 16;

  private ModelFeatures() {}

  /** Those that follow from the primitive itself. {@code hasAlpha} looks into a picture. */
  static int of(Primitive primitive, boolean skinned, Predicate<Image> hasAlpha) {
    ModelMaterial material = primitive.material();
    int features = 0;
    int bit = 1;
    for (ModelMaterial.Slot slot : ModelMaterial.Slot.values()) {
      ModelTexture texture = material.texture(slot);
      if (texture != null) {
        boolean moved = texture.secondUvs() || !texture.transform().equals(new Matrix3x2f(), 0);
        features |= bit | (moved ? MOVED_UVS : 0);
      }
      bit <<= 1;
    }
    // Exporters often ask for blending where nothing is clear, which would cost it its shadow.
    boolean blended =
        material.alpha() == ModelMaterial.Alpha.BLEND && isAnyClear(primitive, hasAlpha);
    return features
        | (primitive.tangents().hasRemaining() ? TANGENTS : 0)
        | (skinned ? SKINNED : 0)
        | (primitive.morphTargets() > 0 ? MORPHED : 0)
        | (material.alpha() == ModelMaterial.Alpha.MASK ? MASKED : 0)
        | (blended ? BLENDED : 0)
        | (material.transmission() > 0 ? TRANSMITS : 0)
        | (material.unlit() ? UNLIT : 0)
        | (material.doubleSided() ? DOUBLE_SIDED : 0);
  }

  private static boolean isAnyClear(Primitive primitive, Predicate<Image> hasAlpha) {
    FloatBuffer colors = primitive.mesh().colours();
    ModelTexture texture = primitive.material().texture(ModelMaterial.Slot.BASE_COLOR);
    return primitive.material().baseColor().w() < 1
        || IntStream.range(0, colors.limit() / 4).anyMatch(vertex -> colors.get(4 * vertex + 3) < 1)
        || (texture != null && hasAlpha.test(texture.image()));
  }

  static boolean hasAlpha(Image image) {
    ByteBuffer rgba = image.rgba();
    return IntStream.range(0, rgba.limit() / 4).anyMatch(pixel -> rgba.get(4 * pixel + 3) != -1);
  }
}
