package hotplate.host.drive;

import hotplate.api.audio.AudioOutput;
import hotplate.api.audio.Sound;
import hotplate.api.audio.Tone;
import hotplate.api.game.GameProvider;
import hotplate.api.game.Launch;
import hotplate.api.input.Input;
import hotplate.api.input.PlayerInput;
import hotplate.api.online.Online;
import hotplate.api.online.Participant;
import hotplate.api.online.Status;
import hotplate.api.scene.Scene;
import hotplate.api.seat.OnlineActions;
import hotplate.gpu.InputDevices;
import hotplate.host.glide.Glide;
import hotplate.host.online.OnlineControls;
import hotplate.host.online.Session;
import hotplate.host.roster.RosterOverlay;
import hotplate.host.run.DetachedGame;
import hotplate.host.run.Engine;
import hotplate.host.run.HostServices;
import hotplate.host.run.Pictures;
import hotplate.host.run.Supervisor;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** What a session adds to the picture: the gliding of corrections, the roster, and its own menu. */
final class SessionScreen implements Pictures.Layer, Session.Events, AutoCloseable {
  private static final Sound MARKER =
      Sound.of(Tone.sine(880, 0.12f), Tone.sine(1175, 0.2f).after(0.09f));

  private final HostServices services;
  private final Engine engine;
  private final boolean audible;
  private final Supplier<Status> status;
  private final Glide glide = new Glide();
  private final RosterOverlay roster = new RosterOverlay();
  private final Consumer<Object> lossListener = this::lose;
  private @Nullable DetachedGame menu;
  private long drawnNanos = System.nanoTime();
  private double elapsedSeconds;

  SessionScreen(HostServices services, Engine engine, boolean audible, Supplier<Status> status) {
    this.services = services;
    this.engine = engine;
    this.audible = audible;
    this.status = status;
    services.registry().onLoss(lossListener);
  }

  boolean showsMenu() {
    return menu != null;
  }

  void openMenu() {
    if (menu == null) {
      services
          .games()
          .menu()
          .map(
              entry ->
                  Launch.of(entry.info().id(), Map.of(Online.PAGE_OPTION, Online.SESSION_PAGE)))
          .ifPresent(launch -> guarded(() -> menu = DetachedGame.open(services, launch, "")));
    }
  }

  void tickMenu(Input input) {
    DetachedGame open = menu;
    if (open != null) {
      // Anyone at this machine may steer it.
      PlayerInput steering =
          input.players().stream()
              .filter(player -> !player.held().isEmpty())
              .findFirst()
              .orElse(input.player(0));
      guarded(() -> open.tick(new Input(List.of(steering), input.pointer(), input.typed())));
      if (open.takeLeaving()) {
        closeMenu();
      }
    }
  }

  void closeMenu() {
    DetachedGame open = menu;
    menu = null;
    if (open != null) {
      Supervisor.failureOf(open::close);
    }
  }

  /** A failing menu must not stop everyone's game. */
  private void guarded(Runnable work) {
    Supervisor.failureOf(work)
        .ifPresent(
            failure -> {
              closeMenu();
              LoggerFactory.getLogger(SessionScreen.class).info("The online menu failed", failure);
              services
                  .notices()
                  .warn(services.installation().blame(failure) + ", so the menu is closed.");
            });
  }

  private void lose(Object service) {
    if (service instanceof GameProvider provider) {
      glide.reset();
      if (provider.isMenu()) {
        closeMenu();
      }
    }
  }

  @Override
  public Scene over(Scene scene) {
    long now = System.nanoTime();
    elapsedSeconds = (now - drawnNanos) / 1e9;
    drawnNanos = now;
    if (engine.fork().simulation().isEmpty()) {
      glide.reset();
      return scene;
    }
    return glide.over(scene, elapsedSeconds);
  }

  @Override
  public void draw(Scene scene) {
    DetachedGame open = menu;
    if (open != null) {
      guarded(() -> open.describe(scene, 1));
    } else if (!engine.inMenu()) {
      roster.draw(
          scene.canvas(),
          status.get(),
          label(OnlineActions.SESSION_MENU),
          label(OnlineActions.MARKER),
          elapsedSeconds);
    }
  }

  private String label(String action) {
    return OnlineControls.find(engine.deviceControls(), action)
        .map(found -> services.registry().resident(InputDevices.class).label(0, found))
        .orElse("");
  }

  @Override
  public void marked(Participant who, float x, float y) {
    // A game that has the action marks the place in its world, and makes its own sound.
    boolean ownMarker = OnlineControls.find(engine.controls(), OnlineActions.MARKER).isPresent();
    roster.mark(who, ownMarker ? -1 : x, ownMarker ? -1 : y);
    if (audible && !ownMarker) {
      services
          .registry()
          .find(AudioOutput.class)
          .ifPresent(audio -> engine.guard(() -> audio.play(MARKER)));
    }
  }

  @Override
  public void corrected() {
    glide.corrected();
  }

  @Override
  public void replaced() {
    glide.reset();
  }

  @Override
  public void close() {
    closeMenu();
    services.registry().forget(lossListener);
  }
}
