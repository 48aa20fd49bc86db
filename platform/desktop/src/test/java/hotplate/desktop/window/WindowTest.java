package hotplate.desktop.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lwjgl.glfw.GLFW.*;
import static org.lwjgl.glfw.GLFWNativeX11.glfwGetX11Window;
import static org.lwjgl.system.MemoryStack.stackGet;
import static org.lwjgl.system.MemoryStack.stackPush;

import hotplate.api.input.Action;
import hotplate.api.input.Controls;
import hotplate.api.input.Input;
import hotplate.api.input.InputMode;
import hotplate.api.problem.ProblemException;
import hotplate.api.settings.Setting;
import hotplate.desktop.input.InputRouter;
import hotplate.desktop.settings.SavedSettings;
import hotplate.gpu.Gpu;
import hotplate.gpu.Window;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.system.MemoryStack;

/** A real window on a virtual screen, with real key presses. */
@Timeout(60)
class WindowTest {
  /** X11's number for the key where a US keyboard has W. */
  private static final int W_KEYCODE = 25;

  private static final int E_KEYCODE = 26;
  private static final int CIRCUMFLEX_KEYCODE = 34;

  private static VirtualScreen screen;

  private final Gpu gpu = Gpu.standalone(true);
  private SavedSettings settings;
  private InputRouter router;
  private GlfwDisplay display;
  private Window window;

  @BeforeAll
  static void startScreen() throws IOException {
    screen = new VirtualScreen();
  }

  @AfterAll
  static void stopScreen() {
    screen.close();
  }

  @BeforeEach
  void open(@TempDir Path folder) throws Exception {
    settings = new SavedSettings(folder, List::of);
    router = new InputRouter(settings, settings);
    router.start("puzzle", Controls.standard(1), 1);
    display = new GlfwDisplay(gpu, settings, router, screen.environment());
    window = display.open("Test", 400, 200);
    screen.run("xdotool mousemove 0 0 windowfocus --sync " + id());
    window.pump(0);
  }

  @AfterEach
  void close() {
    window.close();
    gpu.close();
    glfwTerminate();
    assertThat(display.window()).isEmpty();
    assertThat(gpu.validationMessages()).isEmpty();
  }

  private long handle() {
    return ((GlfwWindow) window).handle();
  }

  private long id() {
    return glfwGetX11Window(handle());
  }

  private void pumpUntil(BooleanSupplier done) {
    while (!done.getAsBoolean()) {
      assertThat(Thread.interrupted()).as("timed out").isFalse();
      window.pump(0.1);
    }
  }

  private Input awaitInput(Predicate<Input> wanted) {
    Input[] last = new Input[1];
    pumpUntil(
        () -> {
          last[0] = router.takeInput();
          return wanted.test(last[0]);
        });
    return last[0];
  }

  @Test
  void onAzertyTheKeyInWsPlaceIsUpAndIsCalledZ() throws Exception {
    screen.run("xdotool key shift");
    screen.run("setxkbmap fr");
    screen.run("xdotool key " + W_KEYCODE);
    Input input = awaitInput(next -> !next.player(0).pressed().isEmpty());
    assertThat(input.player(0).pressed()).containsExactly("up");
    assertThat(router.label(0, Action.UP)).isEqualTo("Z");
    screen.run("setxkbmap us");
  }

  /** Xlib's own input method, which joins an accent to a letter, is switched as any other is. */
  @Test
  void theInputMethodGetsTheKeysOnlyInATextField() throws Exception {
    screen.run("xdotool key shift");
    screen.run("setxkbmap fr");
    for (InputMode mode : List.of(InputMode.MENU, InputMode.TEXT, InputMode.MENU)) {
      router.useMode(mode);
      pumpUntil(() -> !window.pump(0));
      screen.run("xdotool key " + CIRCUMFLEX_KEYCODE + " " + E_KEYCODE);
      var typed = new StringBuilder();
      awaitInput(input -> typed.append(input.typed()).toString().matches(".*[eê]"));
      assertThat(typed).as(mode.name()).endsWith(mode == InputMode.TEXT ? "ê" : "e");
    }
    screen.run("setxkbmap us");
  }

  @Test
  void losingTheFocusReleasesAKeyThatIsDownAndPutsOffFullScreen() throws Exception {
    screen.run("xdotool keydown Right");
    awaitInput(input -> input.player(0).isHeld(Action.RIGHT));
    long other = glfwCreateWindow(50, 50, "Other", 0, 0);
    glfwShowWindow(other);
    screen.run("xdotool windowfocus --sync " + glfwGetX11Window(other) + " keyup Right");
    pumpUntil(() -> !window.focused());
    assertThat(router.takeInput().player(0).held()).isEmpty();

    settings.set(Setting.FULL_SCREEN, true);
    window.pump(0);
    assertThat(glfwGetWindowMonitor(handle())).isZero();
    screen.run("xdotool windowfocus --sync " + id());
    pumpUntil(() -> glfwGetWindowMonitor(handle()) != 0);
  }

  @Test
  void aClickLandsWhereItPointsAfterAResize() throws Exception {
    screen.run("xdotool windowsize " + id() + " 600 300");
    pumpUntil(() -> window.widthPixels() == 600);
    screen.run("xdotool mousemove --window " + id() + " 150 150 click 1");
    Input input = awaitInput(next -> next.pointer().clicked());
    assertThat(new float[] {input.pointer().x(), input.pointer().y()}).containsExactly(0.25f, 0.5f);
  }

  @Test
  void theSurfaceOutlivesADeviceAndFullScreenFollowsTheSetting() {
    long surface = window.surface();
    gpu.closeDevice();
    settings.set(Setting.FULL_SCREEN, true);
    pumpUntil(() -> window.widthPixels() == 1024 && window.heightPixels() == 768);
    settings.set(Setting.FULL_SCREEN, false);
    pumpUntil(() -> window.widthPixels() == 400 && window.heightPixels() == 200);
    assertThat(window.surface()).isEqualTo(surface);
  }

  @Test
  void anIdleWaitIsEndedByAKeyOrFromAnotherThread() throws Exception {
    int stackLevel = stackGet().getPointer();
    pumpUntil(() -> !window.pump(0));
    CompletableFuture<Void> waking = CompletableFuture.runAsync(window::wake);
    window.pump(100);
    waking.join();
    screen.run("xdotool key F3");
    assertThat(window.pump(100)).isTrue();
    assertThat(stackGet().getPointer()).isEqualTo(stackLevel);
  }

  /**
   * A screen with no window manager can neither iconify nor drop, so GLFW's calls are made here.
   */
  @Test
  void iconifyingAndDroppingAreReported() {
    var iconify = glfwSetWindowIconifyCallback(handle(), null);
    var drop = glfwSetDropCallback(handle(), null);
    try (iconify;
        drop;
        MemoryStack stack = stackPush()) {
      iconify.invoke(handle(), true);
      drop.invoke(handle(), 1, stack.pointers(stack.UTF8("/my packs/winter.zip")).address());
      assertThat(window.pump(0)).isTrue();
      assertThat(window.minimised()).isTrue();
      assertThat(window.takeDroppedFiles()).containsExactly(Path.of("/my packs/winter.zip"));
      assertThat(window.takeDroppedFiles()).isEmpty();
      iconify.invoke(handle(), false);
      window.pump(0);
      assertThat(window.minimised()).isFalse();
    }
  }

  @Test
  void aWindowTooLargeForTheScreenIsShrunk() {
    window.close();
    window = display.open("Large", 2000, 1000);
    assertThat(window.widthPixels()).isBetween(800, 1024);
    assertThat(window.heightPixels()).isEqualTo(window.widthPixels() / 2);
    assertThat(window.refreshHertz()).as("Xvfb states none").isEqualTo(60);
    assertThat(display.describe().screens()).singleElement().asString().contains("1024x768");
  }

  @Test
  void theClipboardHoldsTextOnlyWhileThereIsAWindow() {
    var clipboard = new GlfwClipboard(display);
    assertThat(clipboard.text()).isEmpty();
    String text = "Zoë's invite ".repeat(10_000);
    clipboard.copy(text);
    assertThat(clipboard.text()).isEqualTo(text);

    window.close();
    clipboard.copy("lost");
    assertThat(clipboard.text()).isEmpty();
    window = display.open("Test", 400, 200);
    assertThat(clipboard.text()).isEqualTo(text);
  }

  @Test
  void noDisplayIsOneSentence() {
    GlfwDisplay none = new GlfwDisplay(gpu, settings, router, Map.of("DISPLAY", ""));
    assertThat(none.available()).isFalse();
    assertThatThrownBy(() -> none.open("Test", 400, 200))
        .isInstanceOf(ProblemException.class)
        .hasMessageContainingAll("DISPLAY", "--headless");
  }
}
