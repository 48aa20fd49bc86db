package hotplate.api.model;

import hotplate.api.asset.Bounds;
import hotplate.api.asset.Image;
import hotplate.api.asset.Model;
import hotplate.api.problem.Problem;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix3x2f;

/** All that a renderer draws a model from. Immutable, and equal only to itself. */
public final class ModelData {
  private final Rig rig;
  private final List<ModelPart> parts;
  private final List<ModelLight> lights;
  private final List<Problem> notes;

  ModelData(Rig rig, List<ModelPart> parts, List<ModelLight> lights, List<Problem> notes) {
    this.rig = rig;
    this.parts = List.copyOf(parts);
    this.lights = List.copyOf(lights);
    this.notes = List.copyOf(notes);
  }

  /** A model that does not move, from one that is already flat. */
  public static ModelData of(Model flat) {
    Joints joints = new Joints(1);
    joints.names[0] = "0";
    joints.parents[0] = -1;
    joints.ends[0] = 1;
    joints.rest = new float[] {0, 0, 0, 0, 0, 0, 1, 1, 1, 1};
    List<ModelPart> parts = new ArrayList<>();
    for (Model.Part part : flat.parts()) {
      Primitive primitive = new Primitive(part.mesh(), material(part.surface()));
      parts.add(new ModelPart(part.name(), 0, primitive, null, new float[0]));
    }
    return new ModelData(new Rig("", joints, List.of(), List.of()), parts, List.of(), List.of());
  }

  private static ModelMaterial material(Model.Surface surface) {
    ModelMaterial material = new ModelMaterial();
    material.baseColor.set(surface.red(), surface.green(), surface.blue(), surface.alpha());
    material.emission.set(surface.emissionRed(), surface.emissionGreen(), surface.emissionBlue());
    material.metallic = 0;
    material.roughness = 1 - surface.gloss();
    material.alpha = surface.alpha() < 1 ? ModelMaterial.Alpha.BLEND : ModelMaterial.Alpha.OPAQUE;
    Image image = surface.texture();
    if (image != null) {
      material.textures.put(
          ModelMaterial.Slot.BASE_COLOR,
          new ModelTexture(image, ModelTexture.Sampler.DEFAULT, false, new Matrix3x2f()));
    }
    return material;
  }

  /** Its joints, clips and cameras. */
  public Rig rig() {
    return rig;
  }

  /** What its scene draws. */
  public List<ModelPart> parts() {
    return parts;
  }

  /** The lights in its scene. */
  public List<ModelLight> lights() {
    return lights;
  }

  /** What the file has that is not drawn, each by its name. */
  public List<Problem> notes() {
    return notes;
  }

  /**
   * Makes a copy in the rest pose, with every transform applied to the vertices and the materials
   * cut down to a colour, a gloss, a glow and one texture. Parts past four million triangles are
   * left out.
   */
  public Model flatten() {
    return new Flattening(this, new Pose()).model();
  }

  /** The box round the model in a pose. It visits every vertex. */
  public Bounds bounds(Pose pose) {
    return new Flattening(this, pose).bounds();
  }
}
