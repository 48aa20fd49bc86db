package hotplate.host.run;

import hotplate.api.asset.Assets;
import hotplate.api.render.RenderOptions;
import hotplate.api.render.Renderer;
import hotplate.api.render.Screen;
import hotplate.api.settings.Setting;
import hotplate.api.settings.Settings;
import hotplate.host.bundle.Diagnosis;
import hotplate.host.bundle.Failures;
import hotplate.host.bundle.Registry;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** The renderer's screen, opened when needed and closed when the renderer is about to go. */
final class ScreenOwner implements AutoCloseable {
  private final Registry registry;
  private final Diagnosis diagnosis;
  private final RunOptions options;
  private final Consumer<Object> lossListener = this::lose;
  private @Nullable Screen screen;
  private @Nullable Renderer renderer;
  private RenderOptions applied = RenderOptions.DEFAULT;

  ScreenOwner(HostServices services, RunOptions options) {
    registry = services.registry();
    diagnosis = services.diagnosis();
    this.options = options;
    registry.onLoss(lossListener);
  }

  /** Whether this run draws. */
  boolean wanted() {
    return options.pictures() || !options.headless();
  }

  /** With no window the last frame is stale or missing, so the hit areas are found with this. */
  Optional<HitScene> hitScene(float x, float y) {
    return options.headless()
        ? Optional.of(
            new HitScene(
                registry.find(Assets.class),
                options.aspect(),
                registry.resident(Settings.class).get(Setting.INTERFACE_SCALE),
                x,
                y))
        : Optional.empty();
  }

  Optional<Screen> opened() {
    return Optional.ofNullable(screen);
  }

  /** The screen, following the settings. */
  Screen screen() {
    RenderOptions wanted = registry.resident(Settings.class).renderOptions();
    if (screen == null) {
      Renderer found =
          registry
              .find(Renderer.class)
              .orElseThrow(
                  () ->
                      new ServiceAway(
                          "The game is waiting for a renderer; "
                              + diagnosis.remedyFor(Renderer.class.getName())
                              + "."));
      screen = openOn(found);
      renderer = found;
    } else if (differ(wanted, applied)) {
      screen.apply(wanted);
    }
    applied = wanted;
    return screen;
  }

  /** A record's {@code equals} is slow to link, and this runs before the first frame. */
  private static boolean differ(RenderOptions a, RenderOptions b) {
    return a.quality() != b.quality()
        || a.vsync() != b.vsync()
        || a.interfaceScale() != b.interfaceScale();
  }

  /** Opens a screen that this does not own yet. Any thread may call it. */
  Screen openOn(Renderer by) {
    RenderOptions wanted = registry.resident(Settings.class).renderOptions();
    return options.headless()
        ? by.openOffscreen(options.widthPixels(), options.heightPixels(), wanted)
        : by.openWindow(wanted);
  }

  /** Shows a hidden screen in place of the open one, which it returns, hidden, to be closed. */
  Optional<Screen> replace(Renderer by, Screen hidden) {
    Optional<Screen> old = opened();
    screen = hidden;
    renderer = by;
    Supervisor.failureOf(
            () -> {
              old.ifPresent(each -> each.setHidden(true));
              hidden.apply(applied);
              hidden.setHidden(false);
            })
        .ifPresent(failure -> closeScreen());
    return old;
  }

  /** Waits until the GPU has done with the game's buffers. A screen that cannot is closed. */
  void finish() {
    Supervisor.failureOf(() -> opened().ifPresent(Screen::finish))
        .ifPresent(failure -> closeScreen());
  }

  /** Closes the screen, whatever it throws. */
  void closeScreen() {
    Screen open = screen;
    screen = null;
    renderer = null;
    if (open != null) {
      Supervisor.failureOf(open::close)
          .ifPresent(
              failure ->
                  LoggerFactory.getLogger(ScreenOwner.class)
                      .warn(
                          "The renderer failed while closing ({}).",
                          Failures.describe(failure),
                          failure));
    }
  }

  private void lose(Object service) {
    if (service.equals(renderer)) {
      closeScreen();
    }
  }

  @Override
  public void close() {
    closeScreen();
    registry.forget(lossListener);
  }
}
