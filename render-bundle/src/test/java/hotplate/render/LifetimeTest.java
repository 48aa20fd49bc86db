package hotplate.render;

import static hotplate.render.Studio.ABOVE;
import static hotplate.render.Studio.CUBE;
import static hotplate.render.Studio.DARK;
import static hotplate.render.Studio.HEIGHT;
import static hotplate.render.Studio.ORIGIN;
import static hotplate.render.Studio.WIDTH;
import static hotplate.render.Studio.assertNear;
import static hotplate.render.Studio.count;
import static hotplate.render.Studio.ground;
import static hotplate.render.Studio.pixels;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_TRANSFER_DST_BIT;
import static org.lwjgl.vulkan.VK10.VK_WHOLE_SIZE;
import static org.lwjgl.vulkan.VK10.vkCmdFillBuffer;

import hotplate.api.asset.MeshData;
import hotplate.api.canvas.Color;
import hotplate.api.canvas.TextStyle;
import hotplate.api.fluid.AirView;
import hotplate.api.memory.StaleHandleException;
import hotplate.api.render.FrameStatistics;
import hotplate.api.render.Quality;
import hotplate.api.render.RenderOptions;
import hotplate.api.render.Screen;
import hotplate.api.scene.AirOverlay;
import hotplate.api.scene.Material;
import hotplate.api.scene.Scene;
import hotplate.api.scene.Viewport;
import hotplate.api.shape.Shape;
import hotplate.gpu.Device;
import hotplate.gpu.GpuBuffer;
import hotplate.render.cache.Cache;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.joml.Matrix4f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.lwjgl.system.MemoryStack;

class LifetimeTest {
  private static final RenderOptions PLAIN = RenderOptions.DEFAULT.withQuality(Quality.MINIMAL);
  private static final Material UNLIT = Material.MATT.withEmission(1);

  @RegisterExtension final Studio studio = new Studio();

  private static void cube(Scene scene, MeshData mesh) {
    scene.view(ABOVE);
    scene.lighting(DARK);
    scene.draw(mesh, UNLIT, ORIGIN, Color.rgb(0x808080));
  }

  private static void repeat(Screen screen, int frames, Consumer<Scene> describe) {
    for (int i = 0; i < frames; i++) {
      describe.accept(screen.begin());
      screen.end();
    }
    screen.finish();
  }

  @Test
  void closingFreesAllThatEveryPresetMadeEvenInMidFrame() {
    Device.MemoryUse before = studio.device().memoryUse();
    Screen screen = studio.renderer().openOffscreen(3, 1, PLAIN);
    for (Quality quality : List.of(Quality.HIGH, Quality.LOW)) {
      screen.apply(PLAIN.withQuality(quality));
      repeat(
          screen,
          1,
          scene -> {
            for (int i = 0; i < Scene.MAX_VIEWS; i++) {
              scene.view(ABOVE, Viewport.split(i, Scene.MAX_VIEWS));
            }
            scene.draw(CUBE, UNLIT, ORIGIN);
            scene.canvas().pixels(new int[4], 2, 0, 0, 9, 9);
          });
      assertThat(screen.statistics().quality()).isEqualTo(quality);
    }
    screen.begin().canvas().text("never ended", 0, 0, TextStyle.of(20, Color.WHITE));
    assertThat(studio.device().memoryUse().allocations()).isGreaterThan(before.allocations());
    screen.close();

    assertThat(studio.device().memoryUse().allocatedBytes()).isEqualTo(before.allocatedBytes());
    assertThatThrownBy(screen::begin)
        .isInstanceOf(StaleHandleException.class)
        .hasMessageContaining("scene");
  }

  @Test
  void whatIsNoLongerDrawnLeavesTheGpuAndCanComeBack() {
    try (Screen screen = studio.renderer().openOffscreen(WIDTH, HEIGHT, PLAIN)) {
      repeat(screen, 3, scene -> cube(scene, CUBE));
      int steady = studio.device().memoryUse().allocations();
      MeshData passing = Shape.box(4, 4, 4).mesh();
      repeat(
          screen,
          3,
          scene -> {
            cube(scene, CUBE);
            scene.draw(passing, UNLIT, ORIGIN);
            scene.canvas().icon(passing, 0, 0, 50, Color.WHITE);
          });
      assertThat(studio.device().memoryUse().allocations()).isEqualTo(steady + 2);

      repeat(screen, Cache.KEPT_FRAMES + 40, scene -> cube(scene, CUBE));
      assertThat(studio.device().memoryUse().allocations()).isEqualTo(steady);
      cube(screen.begin(), passing);
      assertNear(ground(screen.endAndCapture(), 1.5, 0), 0x808080);
    }
  }

  @Test
  void whatADroppedFrameUploadedIsStillThere() {
    Consumer<Scene> letter =
        scene -> scene.canvas().text("Щ", 100, 360, TextStyle.of(300, Color.WHITE).withBold());
    letter.accept(studio.screen(Quality.MINIMAL).begin());

    assertThat(count(studio.shoot(Quality.MINIMAL, letter), Color.WHITE::equals))
        .isGreaterThan(1000);
  }

  @Test
  void aFrameThatThrowsWhileItIsRecordedLeavesTheScreenWorking() {
    var broken =
        new AirView.InMemory() {
          @Override
          public int width() {
            return 16;
          }

          @Override
          public int height() {
            return 16;
          }

          @Override
          public void copyTo(ByteBuffer gases, ByteBuffer wind, ByteBuffer cells) {
            throw new IllegalStateException("the solver is closed");
          }
        };
    MeshData fresh = Shape.box(4, 4, 4).mesh();
    assertThatIllegalStateException()
        .isThrownBy(
            () ->
                studio.shoot(
                    Quality.MINIMAL,
                    scene -> {
                      cube(scene, fresh);
                      scene.air(AirOverlay.of(broken, 1));
                    }));

    assertNear(ground(studio.shoot(Quality.MINIMAL, scene -> cube(scene, fresh)), 0, 0), 0x808080);
  }

  @Test
  void aFrameLeavesTheNativeStackLevelAndAllocatesNothingPerInstance() {
    var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
    var transform = new Matrix4f();
    Consumer<Scene> crowd =
        scene -> {
          scene.view(ABOVE);
          for (int i = 0; i < 100_000; i++) {
            scene.draw(CUBE, UNLIT, transform.translation(i, 0, 0));
          }
        };
    Screen screen = studio.screen(Quality.MINIMAL);
    int stackPointer = MemoryStack.stackGet().getPointer();
    repeat(screen, 5, crowd);
    long before = threads.getCurrentThreadAllocatedBytes();
    repeat(screen, 10, crowd);

    assertThat((threads.getCurrentThreadAllocatedBytes() - before) / 10).isLessThan(1024);
    assertThat(MemoryStack.stackGet().getPointer()).isEqualTo(stackPointer);
  }

  @Test
  void whatWasLeftInDeviceMemoryNeverShows() {
    try (GpuBuffer litter =
        studio
            .device()
            .createBuffer(8 << 20, VK_BUFFER_USAGE_TRANSFER_DST_BIT, GpuBuffer.Memory.DEVICE)) {
      studio
          .device()
          .runOnce(commands -> vkCmdFillBuffer(commands, litter.handle(), 0, VK_WHOLE_SIZE, -1));
    }
    try (Screen screen =
        studio.renderer().openOffscreen(WIDTH, HEIGHT, PLAIN.withQuality(Quality.MEDIUM))) {
      Scene scene = screen.begin();
      scene.lighting(DARK.withBackground(Color.rgb(0x406080)));
      scene.view(ABOVE, Viewport.split(0, 3));

      assertThat(Set.copyOf(pixels(screen.endAndCapture()))).containsExactly(Color.rgb(0x406080));
    }
  }

  @Test
  void statisticsNameEachPass() {
    studio.shoot(
        Quality.HIGH,
        scene -> {
          scene.view(ABOVE);
          scene.draw(CUBE, Material.MATT, ORIGIN);
        });

    assertThat(studio.screen(Quality.HIGH).statistics().passes())
        .extracting(FrameStatistics.Pass::name)
        .containsExactly(
            "uploads", "shadows", "scene", "resolve", "bloom", "tone mapping", "interface");
  }
}
