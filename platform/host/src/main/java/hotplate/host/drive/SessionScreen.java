package hotplate.host.drive;

import hotplate.api.audio.AudioOutput;
import hotplate.api.audio.Sound;
import hotplate.api.audio.Tone;
import hotplate.api.game.GameProvider;
import hotplate.api.online.Participant;
import hotplate.api.online.Status;
import hotplate.api.pause.PauseMenu;
import hotplate.api.scene.Scene;
import hotplate.api.seat.OnlineActions;
import hotplate.gpu.InputDevices;
import hotplate.host.glide.Glide;
import hotplate.host.online.OnlineControls;
import hotplate.host.online.Session;
import hotplate.host.roster.RosterOverlay;
import hotplate.host.run.Engine;
import hotplate.host.run.HostServices;
import hotplate.host.run.Pictures;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** What a session adds to the picture: the gliding of corrections, and the roster. */
final class SessionScreen implements Pictures.Layer, Session.Events, AutoCloseable {
  private static final Sound MARKER =
      Sound.of(Tone.sine(880, 0.12f), Tone.sine(1175, 0.2f).after(0.09f));

  private final HostServices services;
  private final Engine engine;
  private final PauseScreen pause;
  private final boolean audible;
  private final Supplier<Status> status;
  private final Glide glide = new Glide();
  private final RosterOverlay roster;
  private final Consumer<Object> lossListener = this::lose;

  private long drawnNanos = System.nanoTime();
  private double elapsedSeconds;

  SessionScreen(
      HostServices services,
      Engine engine,
      PauseScreen pause,
      boolean audible,
      Supplier<Status> status) {
    this.services = services;
    this.engine = engine;
    this.pause = pause;
    this.audible = audible;
    this.status = status;
    roster = new RosterOverlay(services.games().words());
    services.registry().onLoss(lossListener);
  }

  private void lose(Object service) {
    if (service instanceof GameProvider) {
      glide.reset();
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
    if (!pause.isOpen() && !engine.inMenu()) {
      roster.draw(
          scene.canvas(),
          status.get(),
          label(PauseMenu.ACTION_ID),
          label(OnlineActions.MARKER),
          elapsedSeconds);
    }
  }

  private String label(String action) {
    return OnlineControls.find(engine.deviceControls(), action)
        .map(found -> services.registry().resident(InputDevices.class).label(0, found))
        .map(services.games().words()::trKey)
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
    pause.dismiss();
    services.registry().forget(lossListener);
  }
}
