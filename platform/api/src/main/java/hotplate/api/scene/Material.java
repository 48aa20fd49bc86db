package hotplate.api.scene;

import hotplate.api.canvas.Color;
import org.jspecify.annotations.Nullable;

/**
 * What a surface is made of. Its colour is the product of this colour, the texture, the mesh's
 * vertex colours and the instance's tint. Start from a constant and use the {@code with} methods.
 *
 * @param color with an alpha below 1 the surface is see-through, and casts no shadow
 * @param textureId an image asset, {@code pack:path}, that repeats; or empty
 * @param gloss from 0 (matt) to 1 (polished)
 * @param emission how brightly the surface shines in its own colour; above 1 it blooms
 * @param castsShadow whether it stops the sun; turning that off for floors saves time
 * @param shader a game's own shader, which has the last word on all of these
 */
public record Material(
    Color color,
    String textureId,
    float gloss,
    float emission,
    boolean castsShadow,
    @Nullable MaterialShader shader) {

  /** White, with no highlight. */
  public static final Material MATT = new Material(Color.WHITE, "", 0, 0, true, null);

  /** White, with a soft highlight. */
  public static final Material SATIN = MATT.withGloss(0.45f);

  /** White, with a sharp highlight. */
  public static final Material GLOSSY = MATT.withGloss(0.85f);

  /** Throws {@link IllegalArgumentException} for a gloss or an emission out of range. */
  public Material {
    if (!(gloss >= 0 && gloss <= 1 && emission >= 0 && Float.isFinite(emission))) {
      throw new IllegalArgumentException(
          "gloss must be 0 to 1 and emission 0 or more, but they are %s and %s"
              .formatted(gloss, emission));
    }
  }

  /** This material in another colour. */
  public Material withColor(Color color) {
    return new Material(color, textureId, gloss, emission, castsShadow, shader);
  }

  /** This material with a texture. */
  public Material withTexture(String textureId) {
    return new Material(color, textureId, gloss, emission, castsShadow, shader);
  }

  /** This material with another gloss. */
  public Material withGloss(float gloss) {
    return new Material(color, textureId, gloss, emission, castsShadow, shader);
  }

  /** This material with another emission. */
  public Material withEmission(float emission) {
    return new Material(color, textureId, gloss, emission, castsShadow, shader);
  }

  /** This material, casting no shadow. */
  public Material withoutShadow() {
    return new Material(color, textureId, gloss, emission, false, shader);
  }

  /** This material, shaded by a game's own code. */
  public Material withShader(MaterialShader shader) {
    return new Material(color, textureId, gloss, emission, castsShadow, shader);
  }
}
