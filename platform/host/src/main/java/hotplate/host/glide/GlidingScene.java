package hotplate.host.glide;

import static java.util.Objects.requireNonNull;

import hotplate.api.asset.MeshData;
import hotplate.api.canvas.Canvas;
import hotplate.api.canvas.Color;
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
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Passes a frame on to another scene, with everything moved by its offset. */
final class GlidingScene implements Scene {
  private static final float DEFAULT_VIEW_HEIGHT = 10;
  private static final int LIGHT = 1;
  private static final int FLAME = 2;
  private static final int PARTICLES = 3;

  private final Tracker things = new Tracker();
  private final Tracker cameras = new Tracker();
  private final Tracker labels = new Tracker();
  private final Matrix4f moved = new Matrix4f();
  private @Nullable Scene scene;
  private float viewHeight = DEFAULT_VIEW_HEIGHT;
  private int views;

  void begin(Scene scene, float elapsedSeconds, boolean corrected) {
    this.scene = scene;
    views = 0;
    var limits = new FrameLimits(Math.max(0, elapsedSeconds), viewHeight, corrected);
    things.begin(limits);
    cameras.begin(limits);
    labels.begin(limits);
  }

  void reset() {
    scene = null;
    viewHeight = DEFAULT_VIEW_HEIGHT;
    things.reset();
    cameras.reset();
    labels.reset();
  }

  @Override
  public View view(Camera camera, Viewport viewport) {
    int index = views++;
    Vector3fc target = camera.target();
    if (index == 0) {
      double halfAngle = Math.toRadians(camera.fieldOfViewDegrees()) / 2;
      viewHeight = 2 * camera.eye().distance(target) * (float) Math.tan(halfAngle);
    }
    Vector3fc offset = cameras.offset(index, 0, target.x(), target.y(), target.z());
    Camera shown =
        offset.lengthSquared() == 0
            ? camera
            : new Camera(
                camera.eye().add(offset, new Vector3f()),
                target.add(offset, new Vector3f()),
                camera.fieldOfViewDegrees());
    return new GlidingView(scene().view(shown, viewport), index);
  }

  @Override
  public View view(OrthographicCamera camera, Viewport viewport) {
    int index = views++;
    Vector3fc target = camera.target();
    if (index == 0) {
      viewHeight = camera.height();
    }
    Vector3fc offset = cameras.offset(index, 0, target.x(), target.y(), target.z());
    var shown =
        new OrthographicCamera(
            camera.eye().add(offset, new Vector3f()),
            target.add(offset, new Vector3f()),
            camera.height());
    return new GlidingView(scene().view(shown, viewport), index);
  }

  @Override
  public Canvas canvas() {
    return scene().canvas();
  }

  @Override
  public void time(double seconds) {
    scene().time(seconds);
  }

  @Override
  public void lighting(Lighting lighting) {
    scene().lighting(lighting);
  }

  @Override
  public void light(float x, float y, float z, float radius, Color color, float intensity) {
    Vector3fc offset = things.offset(LIGHT, color.argb(), x, y, z);
    scene().light(x + offset.x(), y + offset.y(), z + offset.z(), radius, color, intensity);
  }

  @Override
  public void draw(MeshData mesh, Material material, Matrix4fc transform, Color tint) {
    // Not by identity: a game that is restored may build its meshes again.
    int kind = 31 * mesh.bounds().hashCode() + mesh.vertexCount();
    scene().draw(mesh, material, moved(kind, tint.argb(), transform), tint);
  }

  @Override
  public void model(String modelId, Matrix4fc transform, Color tint) {
    scene().model(modelId, moved(modelId.hashCode(), tint.argb(), transform), tint);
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
    Vector3fc offset = things.offset(kind(sprite), tint.argb(), x, y, z);
    scene()
        .sprite(
            sprite, x + offset.x(), y + offset.y(), z + offset.z(), width, height, degrees, tint);
  }

  @Override
  public void sprite(Sprite sprite, Matrix4fc transform, Color tint) {
    scene().sprite(sprite, moved(kind(sprite), tint.argb(), transform), tint);
  }

  /** Not by its place in the sheet, which changes with each frame of an animation. */
  private static int kind(Sprite sprite) {
    return 31 * (31 * sprite.imageId().hashCode() + sprite.width()) + sprite.height();
  }

  @Override
  public void model(String modelId, Pose pose, Matrix4fc transform, Color tint) {
    scene().model(modelId, pose, moved(modelId.hashCode(), tint.argb(), transform), tint);
  }

  @Override
  public void environment(Environment environment) {
    scene().environment(environment);
  }

  @Override
  public void fire(Flame flame, Matrix4fc transform, float strength) {
    scene().fire(flame, moved(FLAME, 0, transform), strength);
  }

  @Override
  public void particles(Particles particles, Matrix4fc transform, double ageSeconds, int seed) {
    int kind = PARTICLES + 31 * (particles.count() + 31 * seed);
    scene().particles(particles, moved(kind, 0, transform), ageSeconds, seed);
  }

  @Override
  public void air(AirOverlay overlay) {
    scene().air(overlay);
  }

  @Override
  public void air(AirOverlay overlay, List<AirTint> tints) {
    scene().air(overlay, tints);
  }

  @Override
  public void smoke(Smoke smoke) {
    scene().smoke(smoke);
  }

  private Scene scene() {
    return requireNonNull(scene, "the frame has ended");
  }

  private Matrix4fc moved(int kind, int tint, Matrix4fc transform) {
    float x = transform.m30();
    float y = transform.m31();
    float z = transform.m32();
    Vector3fc offset = things.offset(kind, tint, x, y, z);
    return offset.lengthSquared() == 0
        ? transform
        : moved.set(transform).setTranslation(x + offset.x(), y + offset.y(), z + offset.z());
  }

  /** Moves the points that labels are anchored to, as what they label is moved. */
  private final class GlidingView implements View {
    private final View view;
    private final int index;

    GlidingView(View view, int index) {
      this.view = view;
      this.index = index;
    }

    @Override
    public Canvas canvas() {
      return view.canvas();
    }

    @Override
    public boolean project(float x, float y, float z, Vector2f result) {
      Vector3fc offset = labels.offsetNear(things, index, x, y, z);
      return view.project(x + offset.x(), y + offset.y(), z + offset.z(), result);
    }

    @Override
    public void vignette(Color color) {
      view.vignette(color);
    }
  }
}
