package hotplate.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lwjgl.glfw.GLFW.glfwTerminate;
import static org.lwjgl.vulkan.KHRSurface.VK_ERROR_SURFACE_LOST_KHR;
import static org.lwjgl.vulkan.KHRSwapchain.VK_ERROR_OUT_OF_DATE_KHR;
import static org.lwjgl.vulkan.KHRSwapchain.VK_SUBOPTIMAL_KHR;
import static org.lwjgl.vulkan.KHRSwapchain.vkAcquireNextImageKHR;
import static org.lwjgl.vulkan.VK10.VK_ERROR_DEVICE_LOST;
import static org.lwjgl.vulkan.VK10.VK_ERROR_OUT_OF_HOST_MEMORY;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;
import static org.lwjgl.vulkan.VK10.VK_SUCCESS;
import static org.lwjgl.vulkan.VK10.VK_TIMEOUT;
import static org.lwjgl.vulkan.VK10.vkCreateFence;
import static org.lwjgl.vulkan.VK10.vkDestroyFence;
import static org.lwjgl.vulkan.VK10.vkWaitForFences;

import hotplate.allocator.BucketAllocator;
import hotplate.api.canvas.Canvas;
import hotplate.api.canvas.Color;
import hotplate.api.memory.Allocator;
import hotplate.api.render.Picture;
import hotplate.api.render.Quality;
import hotplate.api.render.RenderOptions;
import hotplate.api.render.Screen;
import hotplate.api.scene.Lighting;
import hotplate.assets.AssetCache;
import hotplate.desktop.input.InputRouter;
import hotplate.desktop.settings.SavedSettings;
import hotplate.desktop.window.GlfwDisplay;
import hotplate.gpu.Device;
import hotplate.gpu.DeviceLostException;
import hotplate.gpu.Gpu;
import hotplate.gpu.PresentException;
import hotplate.gpu.Window;
import hotplate.render.vulkan.BackgroundPresenter;
import hotplate.render.vulkan.Presenter;
import hotplate.render.vulkan.WindowOutput;
import hotplate.testkit.FolderContent;
import hotplate.testkit.MemorySettings;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.IntBuffer;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkFenceCreateInfo;
import org.lwjgl.vulkan.VkPresentInfoKHR;

/**
 * A real swapchain in a real window, with the faults that this driver never gives put in by hand.
 */
@Timeout(60)
class WindowTest {
  private static final RenderOptions PLAIN = new RenderOptions(Quality.MINIMAL, false, 1);
  private static final int WINDOW_PIXELS = 320 * 180;

  /** Answers with the results queued in it, and otherwise as the driver does. */
  private static final class Faults implements Presenter {
    final Deque<Integer> atAcquire = new ArrayDeque<>();
    final Deque<Integer> atPresent = new ArrayDeque<>();
    final Map<Integer, Set<Long>> semaphoresByImage = new HashMap<>();
    final List<Long> acquiredFrom = new ArrayList<>();

    @Override
    public int acquire(Device device, long swapchain, long semaphore, IntBuffer index) {
      acquiredFrom.add(swapchain);
      int fault = Objects.requireNonNullElse(atAcquire.poll(), VK_SUCCESS);
      if (fault != VK_SUCCESS && fault != VK_SUBOPTIMAL_KHR) {
        return fault;
      }
      int result = Presenter.super.acquire(device, swapchain, semaphore, index);
      return result == VK_SUCCESS ? fault : result;
    }

    @Override
    public int present(Device device, VkPresentInfoKHR info) {
      semaphoresByImage
          .computeIfAbsent(info.pImageIndices().get(0), image -> new HashSet<>())
          .add(info.pWaitSemaphores().get(0));
      int result = Presenter.super.present(device, info);
      return Objects.requireNonNullElse(atPresent.poll(), result);
    }
  }

  @TempDir static Path folder;
  private static Monitor monitor;
  private static Gpu gpu;
  private static GlfwDisplay display;
  private static Window window;
  private static int frames;

  private final Faults faults = new Faults();
  private final Allocator allocator = new BucketAllocator();
  private final AssetCache assets = new AssetCache(new FolderContent(), allocator);

  /** What the window claims in place of the truth, by the name of its method. */
  private final Map<String, Object> claims = new HashMap<>();

  private Screen screen;

  @BeforeAll
  static void openWindow() throws IOException {
    monitor = new Monitor(folder);
    gpu = Gpu.standalone(true);
    var settings = new MemorySettings();
    display =
        new GlfwDisplay(
            gpu,
            settings,
            new InputRouter(new SavedSettings(folder, List::of), settings),
            Map.of("DISPLAY", monitor.name));
    window = display.open("Test", 320, 180);
  }

  @AfterAll
  static void closeWindow() {
    window.close();
    gpu.close();
    glfwTerminate();
    monitor.close();
    assertThat(gpu.validationMessages()).isEmpty();
  }

  @BeforeEach
  void openScreen() {
    var claiming =
        (Window)
            Proxy.newProxyInstance(
                Window.class.getClassLoader(),
                new Class<?>[] {Window.class},
                (proxy, method, arguments) ->
                    claims.containsKey(method.getName())
                        ? claims.get(method.getName())
                        : method.invoke(window, arguments));
    screen =
        new VulkanScreen(
            gpu.device(),
            new WindowOutput(gpu.device(), claiming, faults),
            allocator,
            assets,
            PLAIN);
  }

  @AfterEach
  void closeScreen() {
    screen.close();
    assets.close();
    assertThat(gpu.device().memoryUse().allocations()).isZero();
    assertThat(gpu.validationMessages()).isEmpty();
  }

  private boolean frame() {
    window.pump(0);
    screen.begin().lighting(Lighting.DAY.withBackground(Color.rgb(++frames)));
    return screen.end();
  }

  /** The display takes frames in its own time, so this draws until one has arrived. */
  private void assertFramesArrive() throws IOException {
    Color fresh = Color.rgb(0x800000 + ++frames);
    while (monitor.count(fresh) != WINDOW_PIXELS) {
      assertThat(Thread.interrupted()).as("timed out").isFalse();
      screen.begin().lighting(Lighting.DAY.withBackground(fresh));
      assertThat(screen.end()).isTrue();
    }
  }

  @Test
  void eachPresetAndTheNextRendererDrawInTheSameWindow() throws IOException {
    assertFramesArrive();
    screen.apply(new RenderOptions(Quality.LOW, true, 1));
    assertFramesArrive();
    screen.close();

    screen =
        new VulkanRenderer(gpu, display, allocator, assets)
            .openWindow(PLAIN.withQuality(Quality.MEDIUM));
    Color color = Color.rgb(0xc06020);
    while (monitor.count(color) != WINDOW_PIXELS) {
      assertThat(Thread.interrupted()).as("timed out").isFalse();
      screen.begin().canvas().panel(-9, -9, 9999, 9999, 0, color);
      screen.end();
    }
  }

  @ParameterizedTest
  @CsvSource({"0, 0", "320, 0", "0, 180"})
  void drawingPausesWhileTheWindowHasNoArea(int width, int height) throws IOException {
    frame();
    int acquires = faults.acquiredFrom.size();
    claims.putAll(Map.of("widthPixels", width, "heightPixels", height));

    for (int i = 0; i < 10; i++) {
      assertThat(frame()).isFalse();
    }
    assertThat(screen.begin().canvas().width()).isEqualTo(1280);
    assertThat(screen.endAndCapture().width()).isEqualTo(320);
    assertThat(faults.acquiredFrom).hasSize(acquires);

    claims.clear();
    assertFramesArrive();
  }

  @Test
  void aWindowCanStartMinimised() throws IOException {
    claims.put("minimised", true);
    assertThat(frame()).isFalse();
    claims.clear();
    assertFramesArrive();
  }

  @ParameterizedTest
  @ValueSource(ints = {VK_ERROR_OUT_OF_DATE_KHR, VK_SUBOPTIMAL_KHR, VK_TIMEOUT})
  void drawingOutlastsManyRefusalsAtAcquire(int result) throws IOException {
    faults.atAcquire.addAll(Collections.nCopies(12, result));
    while (!faults.atAcquire.isEmpty()) {
      assertThat(frame()).isEqualTo(result == VK_SUBOPTIMAL_KHR);
    }
    assertFramesArrive();
    assertThat(Set.copyOf(faults.acquiredFrom)).hasSize(result == VK_TIMEOUT ? 1 : 13);
  }

  @ParameterizedTest
  @ValueSource(ints = {VK_ERROR_OUT_OF_DATE_KHR, VK_SUBOPTIMAL_KHR})
  void drawingOutlastsManyRefusalsAtPresent(int result) throws IOException {
    faults.atPresent.addAll(Collections.nCopies(12, result));
    while (!faults.atPresent.isEmpty()) {
      assertThat(frame()).isEqualTo(result == VK_SUBOPTIMAL_KHR);
    }
    assertFramesArrive();
    assertThat(Set.copyOf(faults.acquiredFrom)).hasSize(13);
  }

  private void presentInTheBackground() {
    screen.close();
    var output = new WindowOutput(gpu.device(), window, new BackgroundPresenter(faults));
    screen = new VulkanScreen(gpu.device(), output, allocator, assets, PLAIN);
  }

  @ParameterizedTest
  @ValueSource(ints = {VK_ERROR_OUT_OF_DATE_KHR, VK_SUBOPTIMAL_KHR})
  void aRefusalInTheBackgroundRemakesTheSwapchain(int result) throws IOException {
    presentInTheBackground();
    faults.atPresent.add(result);
    for (int i = 0; i < 3; i++) {
      assertThat(frame()).isTrue();
    }

    assertFramesArrive();
    assertThat(Set.copyOf(faults.acquiredFrom)).hasSize(2);
  }

  @Test
  void aLastFrameArrivesFromTheBackgroundByItself() throws IOException {
    presentInTheBackground();
    frame();
    while (monitor.count(Color.rgb(frames)) != WINDOW_PIXELS) {
      assertThat(Thread.interrupted()).as("timed out").isFalse();
    }
  }

  @Test
  void aDeviceLostInTheBackgroundIsReportedByTheNextFrame() {
    presentInTheBackground();
    faults.atPresent.add(VK_ERROR_DEVICE_LOST);
    frame();

    assertThatThrownBy(this::frame).isInstanceOf(DeviceLostException.class);
  }

  @Test
  void eachSwapchainImageHasItsOwnPresentSemaphore() {
    for (int i = 0; i < 12; i++) {
      frame();
      if (i == 5) {
        withholdAnImage();
      }
    }

    assertThat(faults.semaphoresByImage.values())
        .hasSizeGreaterThan(1)
        .doesNotHaveDuplicates()
        .allMatch(used -> used.size() == 1);
  }

  /** This driver hands out the same image again and again, unless the display still has it. */
  private void withholdAnImage() {
    VkDevice vk = gpu.device().vk();
    long[] fence = new long[1];
    vkCreateFence(vk, VkFenceCreateInfo.create().sType$Default(), null, fence);
    vkAcquireNextImageKHR(
        vk, faults.acquiredFrom.get(0), 1_000_000_000, VK_NULL_HANDLE, fence[0], new int[1]);
    vkWaitForFences(vk, fence, true, -1);
    vkDestroyFence(vk, fence[0], null);
  }

  @Test
  void onADenseScreenThePictureFillsTheWindowAndClicksLand() throws IOException {
    claims.putAll(Map.of("widthPixels", 640, "heightPixels", 360));
    assertFramesArrive();

    Canvas canvas = screen.begin().canvas();
    canvas.panel(960, 540, 320, 180, 0, Color.WHITE);
    canvas.hitArea("corner", 960, 540, 320, 180);
    Picture picture = screen.endAndCapture();

    assertThat(picture.pixel(482, 272)).isEqualTo(Color.WHITE);
    assertThat(screen.hit(0.76f, 0.76f)).contains("corner");
    assertThat(screen.hit(0.74f, 0.76f)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(ints = {VK_ERROR_SURFACE_LOST_KHR, VK_ERROR_OUT_OF_HOST_MEMORY})
  void anErrorIsMetWithANewSwapchainAndThenANewSurface(int error) throws IOException {
    for (Deque<Integer> call : List.of(faults.atAcquire, faults.atPresent)) {
      for (int failures : new int[] {1, 7}) {
        assertFramesArrive();
        long surface = window.surface();
        call.addAll(Collections.nCopies(failures, error));
        while (!call.isEmpty()) {
          assertThat(frame()).isFalse();
        }
        for (int i = 0; i < 3; i++) {
          assertThat(frame()).isTrue();
        }
        assertThat(window.surface() == surface).isEqualTo(failures == 1);
      }
    }
    assertFramesArrive();
  }

  @Test
  void anErrorThatStaysIsHandedToTheHostWithItsCause() {
    faults.atPresent.addAll(Collections.nCopies(8, VK_ERROR_SURFACE_LOST_KHR));
    for (int i = 0; i < 7; i++) {
      frame();
    }
    assertThatThrownBy(this::frame)
        .isInstanceOf(PresentException.class)
        .hasMessageContainingAll(gpu.device().adapter().name(), "VK_ERROR_SURFACE_LOST_KHR");
  }

  @Test
  void aLostDeviceIsReportedAndTheScreenStillCloses() {
    frame();
    faults.atAcquire.add(VK_ERROR_DEVICE_LOST);

    assertThatThrownBy(this::frame).isInstanceOf(DeviceLostException.class);
  }
}
