package hotplate.host.run;

import hotplate.api.render.RenderOptions;
import hotplate.api.render.Renderer;
import hotplate.api.render.Screen;
import hotplate.api.settings.Settings;
import hotplate.host.bundle.Diagnosis;
import hotplate.host.bundle.Failures;
import hotplate.host.bundle.Registry;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** The renderer's screen, opened when needed and closed when the renderer is about to go. */
final class Stage implements AutoCloseable {
  private final Registry registry;
  private final Diagnosis diagnosis;
  private final Setup setup;
  private final Consumer<Object> mourner = this::lose;
  private @Nullable Screen screen;
  private @Nullable Renderer renderer;
  private RenderOptions applied = RenderOptions.DEFAULT;

  Stage(Residents residents, Setup setup) {
    registry = residents.registry();
    diagnosis = residents.diagnosis();
    this.setup = setup;
    registry.onLoss(mourner);
  }

  /** Whether this run draws. */
  boolean wanted() {
    return setup.pictures() || !setup.headless();
  }

  Optional<Screen> opened() {
    return Optional.ofNullable(screen);
  }

  /** The screen, following the settings. */
  Screen screen() {
    RenderOptions options = registry.resident(Settings.class).renderOptions();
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
      screen =
          setup.headless()
              ? found.openOffscreen(setup.widthPixels(), setup.heightPixels(), options)
              : found.openWindow(options);
      renderer = found;
    } else if (!options.equals(applied)) {
      screen.apply(options);
    }
    applied = options;
    return screen;
  }

  /** Waits until the GPU has done with the game's buffers. A screen that cannot is closed. */
  void finish() {
    try {
      opened().ifPresent(Screen::finish);
    } catch (RuntimeException | Error e) {
      closeScreen();
    }
  }

  /** Closes the screen, whatever it throws. */
  void closeScreen() {
    Screen open = screen;
    screen = null;
    renderer = null;
    try {
      if (open != null) {
        open.close();
      }
    } catch (RuntimeException | Error e) {
      LoggerFactory.getLogger(Stage.class)
          .warn("The renderer failed while closing ({}).", Failures.describe(e), e);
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
    registry.forget(mourner);
  }
}
