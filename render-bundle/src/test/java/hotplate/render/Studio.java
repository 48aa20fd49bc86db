package hotplate.render;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.allocator.BucketAllocator;
import hotplate.api.asset.MeshData;
import hotplate.api.canvas.Canvas;
import hotplate.api.canvas.Color;
import hotplate.api.memory.Allocator;
import hotplate.api.render.Picture;
import hotplate.api.render.Quality;
import hotplate.api.render.RenderOptions;
import hotplate.api.render.Renderer;
import hotplate.api.render.Screen;
import hotplate.api.scene.Camera;
import hotplate.api.scene.Lighting;
import hotplate.api.scene.Scene;
import hotplate.api.scene.Viewport;
import hotplate.api.shape.Shape;
import hotplate.assets.AssetCache;
import hotplate.gpu.Device;
import hotplate.gpu.Gpu;
import hotplate.render.vulkan.Output;
import hotplate.testkit.FolderContent;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * One validated device for all the pixel tests, with a screen for each quality, since pipelines are
 * slow to compile. A test fails if validation says anything during it.
 */
final class Studio implements BeforeEachCallback, AfterEachCallback {
  static final int WIDTH = 320;
  static final int HEIGHT = 180;
  static final MeshData CUBE = Shape.box(1, 1, 1).mesh();
  static final Matrix4fc ORIGIN = new Matrix4f();
  static final Lighting DARK =
      new Lighting(Color.BLACK, Color.BLACK, Color.BLACK, new Vector3f(0, 1, 0), Color.WHITE, 0);

  /** Shows the ground from -16 to 16 along x and from -9 to 9 along z, at ten pixels a metre. */
  static final Camera ABOVE =
      new Camera(
          new Vector3f(0, 90, 0), new Vector3f(), (float) Math.toDegrees(2 * Math.atan(0.1)));

  private static final class Shared implements AutoCloseable {
    final Gpu gpu = Gpu.standalone(true);
    final FolderContent content = new FolderContent();
    final Allocator allocator = new BucketAllocator();
    final AssetCache assets = new AssetCache(content, allocator);
    final Renderer renderer = new VulkanRenderer(gpu, null, allocator, assets);
    final Map<Quality, Screen> screens = new EnumMap<>(Quality.class);

    @Override
    public void close() {
      screens.values().forEach(Screen::close);
      assets.close();
      int before = gpu.validationMessageCount();
      gpu.close();
      assertThat(gpu.validationMessageCount()).as("objects left at shutdown").isEqualTo(before);
    }
  }

  private Shared shared;
  private int earlierMessages;

  @Override
  public void beforeEach(ExtensionContext context) {
    shared =
        context
            .getRoot()
            .getStore(ExtensionContext.Namespace.GLOBAL)
            .computeIfAbsent(Shared.class, key -> new Shared(), Shared.class);
    earlierMessages = shared.gpu.validationMessageCount();
  }

  @Override
  public void afterEach(ExtensionContext context) {
    assertThat(shared.gpu.validationMessageCount())
        .as("%s", shared.gpu.validationMessages())
        .isEqualTo(earlierMessages);
  }

  Device device() {
    return shared.gpu.device();
  }

  FolderContent content() {
    return shared.content;
  }

  Renderer renderer() {
    return shared.renderer;
  }

  Screen screen(Quality quality) {
    return shared.screens.computeIfAbsent(
        quality,
        key -> renderer().openOffscreen(WIDTH, HEIGHT, RenderOptions.DEFAULT.withQuality(key)));
  }

  /** A new screen, which the caller closes. */
  Screen open(Output output, RenderOptions options) {
    return new VulkanScreen(device(), output, shared.allocator, shared.assets, options);
  }

  Picture shoot(Quality quality, Consumer<Scene> describe) {
    describe.accept(screen(quality).begin());
    return screen(quality).endAndCapture();
  }

  /** Draws on the canvas alone, over black. */
  Picture paint(Consumer<Canvas> marks) {
    return shoot(
        Quality.MINIMAL,
        scene -> {
          scene.lighting(DARK);
          marks.accept(scene.canvas());
        });
  }

  /** The colour of the ground at a place, as {@link #ABOVE} sees it. */
  static Color ground(Picture picture, double x, double z) {
    return picture.pixel((int) (WIDTH / 2.0 + 10 * x), (int) (HEIGHT / 2.0 + 10 * z));
  }

  /** The colour at a point of the world, as a view with that camera sees it. */
  static Color seen(Picture picture, Camera camera, Viewport part, float x, float y, float z) {
    float aspect = part.width() * WIDTH / (part.height() * HEIGHT);
    Vector3f clip =
        camera.worldToClip(aspect, new Matrix4f()).transformProject(new Vector3f(x, y, z));
    return picture.pixel(
        (int) (WIDTH * (part.x() + part.width() * (clip.x + 1) / 2)),
        (int) (HEIGHT * (part.y() + part.height() * (clip.y + 1) / 2)));
  }

  static int red(Color color) {
    return color.argb() >> 16 & 0xff;
  }

  static int green(Color color) {
    return color.argb() >> 8 & 0xff;
  }

  static int blue(Color color) {
    return color.argb() & 0xff;
  }

  /** The greatest difference in any channel. */
  static int distance(Color a, Color b) {
    return Math.max(
        Math.abs(red(a) - red(b)),
        Math.max(Math.abs(green(a) - green(b)), Math.abs(blue(a) - blue(b))));
  }

  static void assertNear(Color actual, int rgb) {
    assertThat(distance(actual, Color.rgb(rgb)))
        .as("from %s to %s", actual, Color.rgb(rgb))
        .isLessThanOrEqualTo(2);
  }

  /** Every pixel, row after row. */
  static List<Color> pixels(Picture picture) {
    return IntStream.range(0, picture.width() * picture.height())
        .mapToObj(at -> picture.pixel(at % picture.width(), at / picture.width()))
        .toList();
  }

  static long count(Picture picture, Predicate<Color> test) {
    return pixels(picture).stream().filter(test).count();
  }
}
