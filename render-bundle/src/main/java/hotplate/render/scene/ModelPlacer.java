package hotplate.render.scene;

import hotplate.api.asset.Assets;
import hotplate.api.asset.Image;
import hotplate.api.asset.Model;
import hotplate.api.model.ModelAssets;
import hotplate.api.model.ModelData;
import hotplate.api.model.ModelLight;
import hotplate.api.model.ModelPart;
import hotplate.api.model.Pose;
import hotplate.api.model.PosedRig;
import hotplate.api.model.Rig;
import hotplate.api.model.Skin;
import hotplate.render.vulkan.RecycledList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Predicate;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.slf4j.LoggerFactory;

/** Poses a model, and adds its parts and its lights to a frame. */
final class ModelPlacer {
  /** A light with no range ends where it would show white this brightly. */
  private static final float DIMMEST = 1 / 256f;

  /** A directional light is a point light this far away. */
  private static final float DISTANT_METRES = 1e5f;

  private static final int MOST_WARNINGS = 100;

  private final Assets assets;
  private final Batches batches;
  private final Poses poses;
  private final RecycledList<FrameScene.Light> lights;
  private final Map<ModelData, PartShape[]> shapes = new WeakHashMap<>();

  /** For an assets bundle that gives only flat models. */
  private final Map<Model, ModelData> wrapped = new WeakHashMap<>();

  private final Map<String, Set<String>> warned = new HashMap<>();
  private final PosedRig posed = new PosedRig();
  private final Matrix4f place = new Matrix4f();
  private final Vector3f forward = new Vector3f();
  private final Box box = new Box();

  ModelPlacer(Assets assets, Batches batches, Poses poses, RecycledList<FrameScene.Light> lights) {
    this.assets = assets;
    this.batches = batches;
    this.poses = poses;
    this.lights = lights;
  }

  void add(String id, Pose pose, Matrix4fc transform, int argb) {
    ModelData model =
        assets instanceof ModelAssets whole
            ? whole.modelData(id)
            : wrapped.computeIfAbsent(assets.model(id), ModelData::of);
    String unknown = posed.set(model.rig(), pose).unknownName(pose);
    if (unknown != null) {
      warnOnce(id, unknown, model.rig());
    }
    PartShape[] partShapes = shapes.computeIfAbsent(model, ModelPlacer::shapesOf);
    Skin lastSkin = null;
    int jointsAt = 0;
    for (int i = 0; i < partShapes.length; i++) {
      ModelPart part = model.parts().get(i);
      Skin skin = part.skin();
      if (skin != null && skin != lastSkin) {
        lastSkin = skin;
        jointsAt = poses.addSkin(skin, posed);
      }
      int morphsAt = poses.addMorphs(part, posed);
      part.bounds(posed, box.min, box.max);
      for (int copy = 0; copy < part.copies(); copy++) {
        Matrix4fc placed =
            skin != null ? transform : transform.mul(part.place(posed, copy, place), place);
        batches.add(
            partShapes[i], placed, skin != null && skin.mirrored(), argb, jointsAt, morphsAt, box);
      }
    }
    for (int i = 0; i < model.lights().size(); i++) {
      addLight(model.lights().get(i), transform);
    }
  }

  private static PartShape[] shapesOf(ModelData model) {
    Map<Image, Boolean> clear = new HashMap<>();
    Map<List<Object>, PartShape> shared = new HashMap<>();
    Predicate<Image> hasAlpha = image -> clear.computeIfAbsent(image, ModelFeatures::hasAlpha);
    return model.parts().stream()
        .map(
            part ->
                shared.computeIfAbsent(
                    List.of(part.primitive(), part.skin() != null),
                    key -> new PartShape(part.primitive(), part.skin() != null, hasAlpha)))
        .toArray(PartShape[]::new);
  }

  private void addLight(ModelLight source, Matrix4fc transform) {
    transform.mul(posed.place(source.joint(), place), place);
    place.transformDirection(forward.set(0, 0, -1)).normalize();
    float brightest = source.intensity().get(source.intensity().maxComponent()) / (float) Math.PI;
    if (brightest == 0 || !forward.isFinite()) {
      return;
    }
    FrameScene.Light light = lights.add();
    light.punctual = true;
    source.intensity().div((float) Math.PI, light.color);
    place.getTranslation(light.position);
    light.radius = Math.min(source.rangeMetres(), (float) Math.sqrt(brightest / DIMMEST));
    light.cone.set(0, 0, 0, 1);
    if (source.kind() == ModelLight.Kind.DIRECTIONAL) {
      light.position.fma(-DISTANT_METRES, forward);
      light.radius = 3 * DISTANT_METRES;
      // A third of the way to its range, a light has faded by 1/81.
      light.color.mul(DISTANT_METRES * DISTANT_METRES * 81 / 80);
    } else if (source.kind() == ModelLight.Kind.SPOT) {
      float outer = (float) Math.cos(source.outerRadians());
      float scale = 1 / Math.max(0.001f, (float) Math.cos(source.innerRadians()) - outer);
      light.cone.set(forward, outer).mul(-scale);
    }
  }

  private void warnOnce(String id, String name, Rig rig) {
    Set<String> names = warned.computeIfAbsent(id, key -> new HashSet<>());
    if (names.size() < MOST_WARNINGS && names.add(name)) {
      LoggerFactory.getLogger(ModelPlacer.class)
          .warn(
              "{}: the model has no clip or joint \"{}\"; its clips are {}.",
              id,
              name,
              rig.clips());
    }
  }
}
