package hotplate.host.drive;

import hotplate.api.game.GameProvider;
import hotplate.api.game.Launch;
import hotplate.api.input.Input;
import hotplate.api.input.InputMode;
import hotplate.api.online.Online;
import hotplate.api.pause.PausedGame;
import hotplate.api.scene.Scene;
import hotplate.api.words.Text;
import hotplate.host.run.DetachedGame;
import hotplate.host.run.HostServices;
import hotplate.host.run.Supervisor;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * The pause menu over a game. It is a game of its own, which this machine alone ticks and draws.
 */
final class PauseScreen implements AutoCloseable {
  private final HostServices services;
  private final boolean audible;
  private final Consumer<Object> lossListener = this::lose;
  private @Nullable DetachedGame menu;

  PauseScreen(HostServices services, boolean audible) {
    this.services = services;
    this.audible = audible;
    services.registry().onLoss(lossListener);
  }

  boolean isOpen() {
    return menu != null;
  }

  /** Does nothing if it is open, or its bundle is not running. */
  void open(boolean online) {
    if (menu == null && services.games().pauseMenu().isPresent()) {
      // The seed is that of a new game, which in a window differs each time.
      Launch launch =
          new Launch(
              PausedGame.MENU_ID,
              Map.of(Online.PAGE_OPTION, online ? Online.SESSION_PAGE : PausedGame.PAUSE_PAGE),
              1,
              0,
              audible ? System.nanoTime() : 1);
      guarded(() -> menu = DetachedGame.overGame(services, launch, audible));
    }
  }

  InputMode inputMode() {
    DetachedGame open = menu;
    return open == null
        ? InputMode.MENU
        : Supervisor.call(() -> open.inputMode(0)).value().orElse(InputMode.MENU);
  }

  void tick(Input input) {
    DetachedGame open = menu;
    if (open != null) {
      guarded(() -> open.tick(input));
      if (open.takeLeaving()) {
        dismiss();
      }
    }
  }

  void draw(Scene scene) {
    DetachedGame open = menu;
    if (open != null) {
      guarded(() -> open.describe(scene, 1));
    }
  }

  void dismiss() {
    DetachedGame open = menu;
    menu = null;
    if (open != null) {
      Supervisor.failureOf(open::close);
    }
  }

  /** A failing menu must not stop the game. */
  private void guarded(Runnable work) {
    Supervisor.failureOf(work)
        .ifPresent(
            failure -> {
              dismiss();
              LoggerFactory.getLogger(PauseScreen.class).info("The pause menu failed", failure);
              services
                  .notices()
                  .warn(
                      Text.format(
                          "{0}, so the menu is closed.", services.installation().blame(failure)));
            });
  }

  private void lose(Object service) {
    if (service instanceof GameProvider provider && provider.isMenu()) {
      dismiss();
    }
  }

  @Override
  public void close() {
    dismiss();
    services.registry().forget(lossListener);
  }
}
