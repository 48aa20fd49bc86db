package hotplate.render.scene;

import hotplate.api.asset.MeshData;
import hotplate.api.canvas.Color;
import hotplate.api.format.Srgb;
import hotplate.api.memory.Allocator;
import hotplate.api.model.Pose;
import hotplate.api.scene.AirOverlay;
import hotplate.api.scene.AirTint;
import hotplate.api.scene.Camera;
import hotplate.api.scene.Environment;
import hotplate.api.scene.Flame;
import hotplate.api.scene.Lighting;
import hotplate.api.scene.Material;
import hotplate.api.scene.OrthographicCamera;
import hotplate.api.scene.Particles;
import hotplate.api.scene.Scene;
import hotplate.api.scene.Smoke;
import hotplate.api.scene.View;
import hotplate.api.scene.Viewport;
import hotplate.api.sprite.Sprite;
import hotplate.render.cache.Caches;
import hotplate.render.canvas.ChangingImages;
import hotplate.render.canvas.HitAreas;
import hotplate.render.canvas.TriangleCanvas;
import hotplate.render.sprite.WorldSprites;
import hotplate.render.vulkan.Area;
import hotplate.render.vulkan.Bindings;
import hotplate.render.vulkan.Frames;
import hotplate.render.vulkan.RecycledList;
import hotplate.render.vulkan.Resource;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/** Collects one frame's description, in objects that the next frame reuses. */
public final class FrameScene implements Scene, Resource {
  private static final float SCREEN_WIDTH_UNITS = 1280;
  private static final float SCREEN_HEIGHT_UNITS = 720;

  /** What a light of intensity 1 gives at its centre, against the sun's 1. */
  private static final float LAMP = 2;

  /** A game's lamp, or a model's light. */
  public static final class Light {
    public final Vector3f position = new Vector3f();
    public float radius;

    /** Linear: for a lamp at its centre, and for a model's light at 1 m. */
    public final Vector3f color = new Vector3f();

    /** Whether it is a model's, which fades with the square of the distance and within its cone. */
    public boolean punctual;

    /** With the direction toward the light and 1, its dot product is the cone's share. */
    public final Vector4f cone = new Vector4f();
  }

  /** A flame. */
  public static final class Fire {
    public final Matrix4f transform = new Matrix4f();
    public Flame flame = Flame.FIRE;
    public float strength;
  }

  /** A source of particles. */
  public static final class Emitter {
    public final Matrix4f transform = new Matrix4f();
    public Particles particles = Particles.burst(0, 1);
    public double ageSeconds;
    public int seed;
  }

  public final Area area = new Area();
  public final Batches batches;
  public final WorldSprites sprites;
  public final Poses poses;
  public final RecycledList<SceneView> views;
  public final RecycledList<Light> lights = new RecycledList<>(Light::new);
  public final RecycledList<Fire> fires = new RecycledList<>(Fire::new);
  public final RecycledList<Emitter> emitters = new RecycledList<>(Emitter::new);

  private final ModelPlacer models;
  private final Pose atRest = new Pose();
  private final ChangingImages changingImages;
  private final TriangleCanvas canvas;
  private float pixelsPerUnit;
  private double seconds;
  private Lighting lighting = Lighting.DAY;
  private @Nullable Environment environment;
  private @Nullable AirOverlay air;
  private List<AirTint> airTints = AirTint.STANDARD;
  private @Nullable Smoke smoke;

  public FrameScene(Bindings bindings, Frames frames, Allocator allocator, Caches caches) {
    batches = new Batches(allocator, frames);
    poses = new Poses(frames);
    models = new ModelPlacer(caches.assets, batches, poses, lights);
    sprites = new WorldSprites(caches);
    changingImages = new ChangingImages(bindings, frames);
    canvas = new TriangleCanvas(caches, changingImages);
    views = new RecycledList<>(() -> new SceneView(caches, changingImages));
  }

  /** Empties the scene, for a picture of a size in pixels. */
  public void reset(int width, int height, float interfaceScale) {
    area.set(0, 0, width, height);
    pixelsPerUnit =
        Math.min(width / SCREEN_WIDTH_UNITS, height / SCREEN_HEIGHT_UNITS) * interfaceScale;
    canvas.reset(area, pixelsPerUnit);
    changingImages.clear();
    batches.clear();
    poses.clear();
    environment = null;
    sprites.clear();
    views.clear();
    lights.clear();
    fires.clear();
    emitters.clear();
    seconds = 0;
    lighting = Lighting.DAY;
    air = null;
    airTints = AirTint.STANDARD;
    smoke = null;
  }

  @Override
  public View view(Camera camera, Viewport viewport) {
    SceneView view = addView();
    view.reset(camera, viewport, area, pixelsPerUnit);
    return view;
  }

  @Override
  public View view(OrthographicCamera camera, Viewport viewport) {
    SceneView view = addView();
    view.reset(camera, viewport, area, pixelsPerUnit);
    return view;
  }

  private SceneView addView() {
    if (views.size() == MAX_VIEWS) {
      throw new IllegalStateException("a frame has at most " + MAX_VIEWS + " views");
    }
    return views.add();
  }

  @Override
  public TriangleCanvas canvas() {
    return canvas;
  }

  @Override
  public void time(double seconds) {
    this.seconds = seconds;
  }

  public double seconds() {
    return seconds;
  }

  @Override
  public void lighting(Lighting lighting) {
    this.lighting = lighting;
  }

  public Lighting lighting() {
    return lighting;
  }

  @Override
  public void light(float x, float y, float z, float radius, Color color, float intensity) {
    if (radius > 0 && intensity > 0) {
      Light light = lights.add();
      light.position.set(x, y, z);
      light.radius = radius;
      light.punctual = false;
      int argb = color.argb();
      light
          .color
          .set(Srgb.decode(argb >> 16), Srgb.decode(argb >> 8), Srgb.decode(argb))
          .mul(LAMP * intensity);
    }
  }

  @Override
  public void draw(MeshData mesh, Material material, Matrix4fc transform, Color tint) {
    batches.add(mesh, material, transform, tint.argb());
  }

  @Override
  public void model(String modelId, Matrix4fc transform, Color tint) {
    models.add(modelId, atRest, transform, tint.argb());
  }

  @Override
  public void model(String modelId, Pose pose, Matrix4fc transform, Color tint) {
    models.add(modelId, pose, transform, tint.argb());
  }

  @Override
  public void environment(Environment environment) {
    this.environment = environment;
  }

  public @Nullable Environment environment() {
    return environment;
  }

  @Override
  public void sprite(
      Sprite sprite,
      float x,
      float y,
      float z,
      float width,
      float height,
      float degrees,
      Color tint) {
    sprites.add(sprite, x, y, z, width, height, degrees, tint.argb());
  }

  @Override
  public void sprite(Sprite sprite, Matrix4fc transform, Color tint) {
    sprites.add(sprite, transform, tint.argb());
  }

  /**
   * Whether it has sprites and no mesh, and so is shown as painted: not smoothed or tone-mapped.
   */
  public boolean isFlat() {
    return sprites.count() > 0 && batches.instances() == 0;
  }

  @Override
  public void fire(Flame flame, Matrix4fc transform, float strength) {
    if (strength > 0) {
      Fire fire = fires.add();
      fire.flame = flame;
      fire.transform.set(transform);
      fire.strength = Math.min(strength, 1);
    }
  }

  @Override
  public void particles(Particles particles, Matrix4fc transform, double ageSeconds, int seed) {
    if (particles.repeats() || (ageSeconds >= 0 && ageSeconds < particles.lifeSeconds())) {
      Emitter emitter = emitters.add();
      emitter.particles = particles;
      emitter.transform.set(transform);
      emitter.ageSeconds = ageSeconds;
      emitter.seed = seed;
    }
  }

  @Override
  public void air(AirOverlay overlay) {
    air(overlay, AirTint.STANDARD);
  }

  @Override
  public void air(AirOverlay overlay, List<AirTint> tints) {
    airTints = AirTint.checked(tints);
    air = overlay;
  }

  /** The overlay's tints. */
  public List<AirTint> airTints() {
    return airTints;
  }

  @Override
  public void smoke(Smoke shown) {
    smoke = shown;
  }

  /** The smoke, if any was set. */
  public @Nullable Smoke smoke() {
    return smoke;
  }

  public @Nullable AirOverlay air() {
    return air;
  }

  /** Replaces the areas in {@code result} with this frame's. */
  public void collectHitAreas(HitAreas result) {
    result.clear();
    for (int i = 0; i < views.size(); i++) {
      result.addAll(views.get(i).canvas().hitAreas);
    }
    result.addAll(canvas.hitAreas);
  }

  @Override
  public void close() {
    changingImages.close();
  }
}
