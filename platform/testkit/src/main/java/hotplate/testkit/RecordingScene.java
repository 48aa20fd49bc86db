package hotplate.testkit;

import hotplate.api.asset.MeshData;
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
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/** A scene that draws nothing and keeps what it is told, for one frame. It needs no GPU. */
public final class RecordingScene implements Scene {
  /** Something that was put in the world. */
  public sealed interface Placed {
    Matrix4fc transform();

    /** Where the transform puts the origin. */
    default Vector3fc position() {
      return transform().getTranslation(new Vector3f());
    }
  }

  /** A call of {@link Scene#draw}. */
  public record Drawn(MeshData mesh, Material material, Matrix4fc transform, Color tint)
      implements Placed {}

  /** A call of {@link Scene#model}. */
  public record PlacedModel(String id, Matrix4fc transform, Color tint) implements Placed {}

  /** A call of either {@code Scene.sprite}. */
  public record PlacedSprite(Sprite sprite, Matrix4fc transform, Color tint) implements Placed {}

  /** A call of {@link Scene#model} with a pose. */
  public record PosedModel(String id, Pose pose, Matrix4fc transform, Color tint)
      implements Placed {}

  /** A call of {@link Scene#fire}. */
  public record Fire(Flame flame, Matrix4fc transform, float strength) implements Placed {}

  /** A call of {@link Scene#particles}. */
  public record Emitter(Particles particles, Matrix4fc transform, double ageSeconds, int seed)
      implements Placed {}

  /** A call of {@link Scene#light}. */
  public record Light(Vector3fc position, float radius, Color color, float intensity) {}

  private final RecordingCanvas canvas;
  private final List<RecordedView> views = new ArrayList<>();
  private final List<Placed> placed = new ArrayList<>();
  private final List<Light> lights = new ArrayList<>();
  private Lighting lighting = Lighting.DAY;
  private @Nullable AirOverlay air;
  private List<AirTint> airTints = AirTint.STANDARD;
  private @Nullable Smoke smoke;
  private @Nullable Environment environment;
  private double seconds;

  /** A screen of 1280 by 720 canvas units. */
  public RecordingScene() {
    this(1280, 720);
  }

  /** A screen of the given size in canvas units. */
  public RecordingScene(float width, float height) {
    canvas = new RecordingCanvas(width, height);
  }

  @Override
  public View view(Camera camera, Viewport viewport) {
    return addView(camera, camera::worldToClip, viewport);
  }

  @Override
  public View view(OrthographicCamera camera, Viewport viewport) {
    return addView(camera.approximation(), camera::worldToClip, viewport);
  }

  private interface Projection {
    Matrix4f worldToClip(float aspect, Matrix4f result);
  }

  private View addView(Camera camera, Projection projection, Viewport viewport) {
    if (views.size() == MAX_VIEWS) {
      throw new IllegalStateException("a frame has at most " + MAX_VIEWS + " views");
    }
    var area =
        new RecordingCanvas(canvas.width() * viewport.width(), canvas.height() * viewport.height());
    var view = new RecordedView(camera, projection, viewport, area);
    views.add(view);
    return view;
  }

  @Override
  public RecordingCanvas canvas() {
    return canvas;
  }

  @Override
  public void time(double seconds) {
    this.seconds = seconds;
  }

  /** The time last set. */
  public double time() {
    return seconds;
  }

  @Override
  public void lighting(Lighting lighting) {
    this.lighting = lighting;
  }

  /** The lighting last set. */
  public Lighting lighting() {
    return lighting;
  }

  @Override
  public void light(float x, float y, float z, float radius, Color color, float intensity) {
    lights.add(new Light(new Vector3f(x, y, z), radius, color, intensity));
  }

  @Override
  public void draw(MeshData mesh, Material material, Matrix4fc transform, Color tint) {
    placed.add(new Drawn(mesh, material, new Matrix4f(transform), tint));
  }

  @Override
  public void model(String modelId, Matrix4fc transform, Color tint) {
    placed.add(new PlacedModel(modelId, new Matrix4f(transform), tint));
  }

  @Override
  public void sprite(Sprite sprite, Matrix4fc transform, Color tint) {
    placed.add(new PlacedSprite(sprite, new Matrix4f(transform), tint));
  }

  @Override
  public void model(String modelId, Pose pose, Matrix4fc transform, Color tint) {
    placed.add(new PosedModel(modelId, pose.copy(), new Matrix4f(transform), tint));
  }

  @Override
  public void environment(Environment environment) {
    this.environment = environment;
  }

  /** The environment, if one was set. */
  public Optional<Environment> environment() {
    return Optional.ofNullable(environment);
  }

  @Override
  public void fire(Flame flame, Matrix4fc transform, float strength) {
    placed.add(new Fire(flame, new Matrix4f(transform), strength));
  }

  @Override
  public void particles(Particles particles, Matrix4fc transform, double ageSeconds, int seed) {
    placed.add(new Emitter(particles, new Matrix4f(transform), ageSeconds, seed));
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
  public Optional<Smoke> smoke() {
    return Optional.ofNullable(smoke);
  }

  /** The overlay, if one was set. */
  public Optional<AirOverlay> air() {
    return Optional.ofNullable(air);
  }

  /** The views, in the order added. */
  public List<RecordedView> views() {
    return List.copyOf(views);
  }

  /** The point lights, in the order added. */
  public List<Light> lights() {
    return List.copyOf(lights);
  }

  /** The things of one kind, in the order added: {@code placed(Drawn.class)}. */
  public <T extends Placed> List<T> placed(Class<T> kind) {
    return placed.stream().filter(kind::isInstance).map(kind::cast).toList();
  }

  /** Every line of text, on the views' canvases and then on the screen's. */
  public List<String> texts() {
    return Stream.concat(views.stream().map(RecordedView::canvas), Stream.of(canvas))
        .flatMap(each -> each.texts().stream())
        .toList();
  }

  /** The id of the topmost hit area at a point given in shares of the screen. */
  public Optional<String> hit(float x, float y) {
    Optional<String> found = canvas.hit(x * canvas.width(), y * canvas.height());
    for (int i = views.size() - 1; i >= 0 && found.isEmpty(); i--) {
      RecordedView view = views.get(i);
      found =
          view.canvas.hit(
              (x - view.viewport.x()) * canvas.width(), (y - view.viewport.y()) * canvas.height());
    }
    return found;
  }

  /** A view, with what it was told. */
  public static final class RecordedView implements View {
    private final Camera camera;
    private final Projection projection;
    private final Viewport viewport;
    private final RecordingCanvas canvas;
    private Color vignette = Color.CLEAR;

    private RecordedView(
        Camera camera, Projection projection, Viewport viewport, RecordingCanvas canvas) {
      this.projection = projection;
      this.camera = camera;
      this.viewport = viewport;
      this.canvas = canvas;
    }

    /** What it looks through, or an orthographic camera's approximation. */
    public Camera camera() {
      return camera;
    }

    /** Its part of the screen. */
    public Viewport viewport() {
      return viewport;
    }

    @Override
    public RecordingCanvas canvas() {
      return canvas;
    }

    @Override
    public boolean project(float x, float y, float z, Vector2f result) {
      Vector4f clip =
          projection
              .worldToClip(canvas.width() / canvas.height(), new Matrix4f())
              .transform(new Vector4f(x, y, z, 1));
      if (clip.w <= 0) {
        return false;
      }
      result.set(
          (clip.x / clip.w + 1) / 2 * canvas.width(), (clip.y / clip.w + 1) / 2 * canvas.height());
      return true;
    }

    @Override
    public void vignette(Color color) {
      vignette = color;
    }

    /** The vignette last set. */
    public Color vignette() {
      return vignette;
    }
  }
}
