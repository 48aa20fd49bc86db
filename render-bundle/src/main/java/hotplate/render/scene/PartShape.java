package hotplate.render.scene;

import hotplate.api.asset.Image;
import hotplate.api.model.Primitive;
import java.util.function.Predicate;

/** A primitive, with or without its skin: what the instances of one {@link ModelBatch} share. */
public final class PartShape {
  /** {@link ModelFeatures}' bits. */
  public final int features;

  final Primitive primitive;

  PartShape(Primitive primitive, boolean skinned, Predicate<Image> hasAlpha) {
    this.primitive = primitive;
    features = ModelFeatures.of(primitive, skinned, hasAlpha);
  }

  boolean seeThrough() {
    return (features & (ModelFeatures.BLENDED | ModelFeatures.TRANSMITS)) != 0;
  }

  boolean bends() {
    return (features & (ModelFeatures.SKINNED | ModelFeatures.MORPHED)) != 0;
  }
}
