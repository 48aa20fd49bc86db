package hotplate.render.scene;

import hotplate.api.asset.Image;
import hotplate.api.asset.Model;
import hotplate.api.format.Srgb;
import hotplate.api.scene.Material;
import hotplate.api.scene.MaterialShader;
import java.nio.ByteBuffer;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;
import org.joml.Vector4fc;
import org.jspecify.annotations.Nullable;

/**
 * A game's material or a model's surface, as material.glsl takes it. Colours are linear.
 *
 * @param emission how much the surface shines in its own colour
 * @param glow light that it gives whatever its colour
 * @param textureId an image asset, or empty
 * @param texture a model's own image
 */
public record RenderMaterial(
    Vector4fc color,
    float gloss,
    float emission,
    Vector3fc glow,
    String textureId,
    @Nullable Image texture,
    boolean castsShadow,
    @Nullable MaterialShader shader) {

  static RenderMaterial of(Material material) {
    int argb = material.color().argb();
    return new RenderMaterial(
        new Vector4f(
            Srgb.decode(argb >> 16),
            Srgb.decode(argb >> 8),
            Srgb.decode(argb),
            material.color().alpha()),
        material.gloss(),
        material.emission(),
        new Vector3f(),
        material.textureId(),
        null,
        material.castsShadow(),
        material.shader());
  }

  static RenderMaterial of(Model.Surface surface) {
    return new RenderMaterial(
        new Vector4f(surface.red(), surface.green(), surface.blue(), surface.alpha()),
        surface.gloss(),
        0,
        new Vector3f(surface.emissionRed(), surface.emissionGreen(), surface.emissionBlue()),
        "",
        surface.texture(),
        true,
        null);
  }

  /** Writes the {@code Finish} block. */
  public ByteBuffer put(ByteBuffer block) {
    block.putFloat(color.x()).putFloat(color.y()).putFloat(color.z()).putFloat(color.w());
    return block
        .putFloat(glow.x())
        .putFloat(glow.y())
        .putFloat(glow.z())
        .putFloat(emission)
        .putFloat(gloss);
  }
}
