package hotplate.render.scene;

import hotplate.api.format.Srgb;
import hotplate.api.scene.Material;
import hotplate.api.scene.MaterialShader;
import java.nio.ByteBuffer;
import org.joml.Vector4f;
import org.joml.Vector4fc;
import org.jspecify.annotations.Nullable;

/**
 * A game's material, as material.glsl takes it. Colours are linear.
 *
 * @param emission how much the surface shines in its own colour
 * @param textureId an image asset, or empty
 */
public record RenderMaterial(
    Vector4fc color,
    float gloss,
    float emission,
    String textureId,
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
        material.textureId(),
        material.castsShadow(),
        material.shader());
  }

  /** Writes the {@code Finish} block. */
  public ByteBuffer put(ByteBuffer block) {
    block.putFloat(color.x()).putFloat(color.y()).putFloat(color.z()).putFloat(color.w());
    // The glow is always none, but compiled shaders expect its place.
    block.putFloat(0).putFloat(0).putFloat(0);
    return block.putFloat(emission).putFloat(gloss);
  }
}
