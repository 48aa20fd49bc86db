package hotplate.api.model;

import hotplate.api.content.ContentFile;
import hotplate.api.problem.ProblemException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Reads one glTF file. Only its triangles, their places and their base colour must be sound: any
 * other fault costs the model that feature, and is noted.
 */
final class GltfReader {
  private static final String LIGHTS = "KHR_lights_punctual";

  /** Blender multiplies its lights by this many lumens a watt, unless it is told not to. */
  private static final float BLENDER_LUMENS = 683;

  /** A light from Blender that is dimmer than this has not been multiplied. */
  private static final float DIMMEST_IN_LUMENS = 100;

  private final GltfDocument document;
  private final GltfBuffers buffers;
  private final GltfAccessors accessors;
  private final GltfNodes nodes;

  private GltfReader(GltfDocument document) {
    this.document = document;
    GltfExtensions.check(document);
    buffers = new GltfBuffers(document);
    accessors = new GltfAccessors(document, buffers);
    nodes = new GltfNodes(document);
  }

  /** Opens a file and takes something from it; throws {@link ProblemException} if it is broken. */
  static <T> T read(
      ContentFile file,
      Function<String, Optional<ContentFile>> files,
      Function<GltfReader, T> take) {
    GltfDocument document = new GltfDocument(file, files);
    try {
      return take.apply(new GltfReader(document));
    } catch (GltfException e) {
      throw document.refusal(e);
    }
  }

  Rig rig() {
    List<Clip> clips = new GltfClips(document, accessors, nodes).read();
    List<ModelCamera> cameras = new ArrayList<>();
    for (int i = 0; i < nodes.inScene; i++) {
      int joint = i;
      GltfValue node = nodes.node(joint);
      if (node.get("camera").isPresent()) {
        document.optional("the camera of " + node.title("node"), () -> cameras.add(camera(joint)));
      }
    }
    return new Rig(document.file.origin(), nodes.joints, clips, cameras);
  }

  /** Without {@code pictures}, its materials have no textures. */
  ModelData model(Models.@Nullable Sources pictures) {
    GltfTextures textures = pictures == null ? null : new GltfTextures(document, buffers, pictures);
    List<ModelPart> parts =
        new GltfParts(document, accessors, nodes, new GltfMaterials(document, textures)).read();
    Rig rig = rig();
    Reach reach = new Reach(nodes.joints, rig.clips());
    for (ModelPart part : parts) {
      Skin skin = part.skin();
      part.ball = skin == null ? null : reach.around(part.primitive(), skin);
    }
    for (ModelCamera camera : rig.cameras()) {
      Matrix4f place = Rows.get(rig.restPlaces, camera.joint() * Rows.FLOATS, new Matrix4f());
      if (Math.abs(place.m01()) > 0.02f * Vector3f.length(place.m00(), place.m01(), place.m02())) {
        document.note(
            "the roll of the camera \"" + camera.name() + "\" is ignored, since a view keeps y up",
            "");
      }
    }
    List<ModelLight> lights = lights();
    return new ModelData(rig, parts, lights, document.notes());
  }

  private ModelCamera camera(int joint) {
    GltfValue camera = nodes.node(joint).get("camera").itemOf(document.root.get("cameras"));
    String name = nodes.joints.names[joint];
    boolean orthographic = camera.get("type").text("").equals("orthographic");
    GltfValue size =
        orthographic
            ? camera.get("orthographic").get("ymag")
            : camera.get("perspective").get("yfov");
    float value = Math.abs(size.number());
    if (value < 1e-6f || value > (orthographic ? 1e9f : 3.14f)) {
      throw size.invalid();
    }
    return orthographic
        ? new ModelCamera(name, joint, 0, 2 * value)
        : new ModelCamera(name, joint, (float) Math.toDegrees(value), 0);
  }

  private List<ModelLight> lights() {
    List<ModelLight> lights = new ArrayList<>();
    for (int i = 0; i < nodes.inScene; i++) {
      int joint = i;
      GltfValue node = nodes.node(joint);
      if (node.extension(LIGHTS).isPresent()) {
        document.optional(
            "the light of " + node.title("node"),
            () -> {
              GltfLimits.require(lights.size() + 1L, GltfLimits.LIGHTS, "lights");
              lights.add(
                  light(
                      node.extension(LIGHTS)
                          .get("light")
                          .itemOf(document.root.extension(LIGHTS).get("lights")),
                      joint));
            });
      }
    }
    if (document.root.get("asset").get("generator").text("").contains("Blender")
        && lights.stream()
            .anyMatch(
                light ->
                    light.intensity.get(light.intensity.maxComponent()) >= DIMMEST_IN_LUMENS)) {
      lights.forEach(light -> light.intensity.div(BLENDER_LUMENS));
    }
    return lights;
  }

  private static ModelLight light(GltfValue source, int joint) {
    ModelLight.Kind kind =
        switch (source.get("type").text("")) {
          case "point" -> ModelLight.Kind.POINT;
          case "spot" -> ModelLight.Kind.SPOT;
          case "directional" -> ModelLight.Kind.DIRECTIONAL;
          default -> throw source.get("type").invalid();
        };
    Vector3f color =
        new Vector3f(source.get("color").numbers(1, 1, 1)).max(new Vector3f()).min(new Vector3f(1));
    float range = source.get("range").number(0);
    float outer =
        source
            .get("spot")
            .get("outerConeAngle")
            .number((float) Math.PI / 4, 0, (float) Math.PI / 2);
    return new ModelLight(
        kind,
        joint,
        color.mul(source.get("intensity").number(1, 0, 1e9f)),
        range > 0 && kind != ModelLight.Kind.DIRECTIONAL ? range : Float.POSITIVE_INFINITY,
        source.get("spot").get("innerConeAngle").number(0, 0, outer),
        outer);
  }
}
