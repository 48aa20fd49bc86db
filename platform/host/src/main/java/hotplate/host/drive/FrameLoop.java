package hotplate.host.drive;

import hotplate.api.audio.AudioOutput;
import hotplate.api.content.Content;
import hotplate.api.game.Game;
import hotplate.api.input.Key;
import hotplate.api.pack.Packs;
import hotplate.api.problem.ProblemException;
import hotplate.api.settings.Setting;
import hotplate.api.settings.Settings;
import hotplate.api.words.Text;
import hotplate.gpu.InputDevices;
import hotplate.gpu.Window;
import hotplate.host.online.Session;
import hotplate.host.run.Engine;
import hotplate.host.run.HostServices;
import hotplate.host.run.Notices;
import hotplate.host.store.ReplayFolder;
import hotplate.host.time.TimeControl;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import org.slf4j.LoggerFactory;

/**
 * Drives a run in real time: ticks at a fixed rate, frames as the display takes them, and rest when
 * nothing moves or nobody can see it.
 */
public final class FrameLoop {
  private static final double TICK_SECONDS = 1.0 / Game.TICKS_PER_SECOND;

  /** A machine that falls further behind than this plays slower, rather than never catching up. */
  private static final double MOST_BEHIND_SECONDS = 0.25;

  private static final double IDLE_WAIT_SECONDS = 0.25;

  /** How long after the last change an idle game is still ticked and drawn. */
  private static final double AWAKE_SECONDS = 0.3;

  private static final String QUICK_SAVE = "quick";

  private final HostServices services;
  private final Run run;
  private final Engine engine;
  private final Optional<Window> window;
  private final Settings settings;
  private final Packs packs;
  private final Content content;

  private double owedSeconds;
  private double awakeSeconds = AWAKE_SECONDS;
  private long seenRevision;
  private String title = "";
  private boolean shownOnce;

  /** With no window it only keeps time, as {@code dev --headless} needs. */
  public FrameLoop(HostServices services, Run run, Optional<Window> window) {
    this.services = services;
    this.run = run;
    this.window = window;
    engine = run.engine();
    settings = services.registry().resident(Settings.class);
    packs = services.registry().resident(Packs.class);
    content = services.registry().resident(Content.class);
  }

  /** Plays to the end; {@code started} runs after each frame, once the first has been shown. */
  public void play(Runnable started) {
    long last = System.nanoTime();
    double waitSeconds = 0;
    while (true) {
      boolean stirred = await(waitSeconds);
      long now = System.nanoTime();
      double elapsed = (now - last) / 1e9;
      last = now;
      boolean asleep = awakeSeconds <= 0;
      stirred |= attend(elapsed);
      if (run.over() || window.filter(Window::closeRequested).isPresent()) {
        return;
      }
      // Time slept is not owed: one tick lets an idle game see its input.
      owedSeconds =
          asleep ? TICK_SECONDS : Math.min(MOST_BEHIND_SECONDS, owedSeconds + elapsed * speed());
      boolean unseen = !run.timed() && window.filter(Window::minimised).isPresent();
      if (unseen) {
        owedSeconds = 0;
      }
      double tickMillis = tick();
      run.online().flush();
      boolean moving = unseen ? loopsSound() : moves();
      // However slow a frame was, the state in which the game came to rest must be drawn.
      double spent = Math.min(elapsed, AWAKE_SECONDS / 2);
      awakeSeconds = stirred || moving || !shownOnce ? AWAKE_SECONDS : awakeSeconds - spent;
      if (awakeSeconds <= 0) {
        if (!asleep) {
          engine.checkpoint();
        }
        waitSeconds = IDLE_WAIT_SECONDS;
      } else {
        double frameSeconds = present(elapsed);
        engine.pictures().overlay().time(elapsed * 1000, tickMillis);
        if (!asleep) {
          run.time().frame(elapsed * 1000);
        }
        waitSeconds = Math.max(0, frameSeconds - (System.nanoTime() - now) / 1e9);
      }
      if (shownOnce) {
        started.run();
      }
    }
  }

  private double speed() {
    return run.online().session().map(Session::speed).orElse(run.time().speed());
  }

  private boolean moves() {
    return run.timed()
        || run.timeline().isBusy()
        || engine.pictures().overlay().showsPanel()
        || (!paused() && !engine.ask(Game::idle).orElse(true));
  }

  private boolean paused() {
    return run.time().mode() == TimeControl.Mode.PAUSED;
  }

  /** Loops fade only while frames go on, and would otherwise drone from a minimised window. */
  private boolean loopsSound() {
    return services.registry().find(AudioOutput.class).filter(audio -> !audio.idle()).isPresent();
  }

  private boolean await(double seconds) {
    if (window.isPresent()) {
      return window.get().pump(seconds);
    }
    LockSupport.parkNanos((long) (seconds * 1e9));
    return false;
  }

  /** Sees to all that is not the game; true if the picture may have changed. */
  private boolean attend(double elapsedSeconds) {
    window.ifPresent(
        open -> {
          services
              .registry()
              .resident(InputDevices.class)
              .takeHostKeys()
              .forEach(key -> run.later(() -> press(key)));
          open.takeUnknownGamepads().forEach(this::explainGamepad);
          List<Path> dropped = open.takeDroppedFiles();
          if (!dropped.isEmpty()) {
            run.later(() -> receive(dropped));
          }
        });
    engine.followDevice();
    run.online().poll();
    boolean changed = run.betweenTicks();
    steer(() -> run.timeline().update(elapsedSeconds));
    packs.poll();
    packs.takeNotices().forEach(services.notices()::tell);
    long revision = content.revision();
    changed |= revision != seenRevision;
    seenRevision = revision;
    return services.notices().age(elapsedSeconds) || changed;
  }

  private void explainGamepad(String name) {
    services
        .notices()
        .warn(
            Text.of(
                "The buttons of {0} are unknown. Switch it to its Xbox mode, or add it to {1}.",
                name, settings.file().resolveSibling("gamecontrollerdb.txt").toString()),
            services.games().words());
  }

  private void receive(List<Path> dropped) {
    packs
        .installTogether(dropped.stream().filter(file -> !ReplayFolder.isReplay(file)).toList())
        .forEach(pack -> services.notices().tell(Text.format("Installed {0}.", pack.name())));
    dropped.stream().filter(ReplayFolder::isReplay).findFirst().ifPresent(run.navigation()::watch);
  }

  private void steer(Runnable timeline) {
    try {
      timeline.run();
    } catch (ProblemException e) {
      services.notices().warn(String.valueOf(e.getMessage()));
    }
  }

  /** Plays the ticks that are owed, and returns the mean time of one in milliseconds. */
  private double tick() {
    long began = System.nanoTime();
    int played = 0;
    while (owedSeconds >= TICK_SECONDS && !run.over()) {
      owedSeconds -= TICK_SECONDS;
      run.advance();
      played++;
      run.betweenTicks();
    }
    return (System.nanoTime() - began) / 1e6 / Math.max(1, played);
  }

  /** Draws and sounds a frame, and returns how long it should last at least. */
  private double present(double elapsedSeconds) {
    if (window.isEmpty()) {
      shownOnce = true;
      return TICK_SECONDS;
    }
    Window open = window.get();
    run.timeline().beforeDrawing();
    boolean shown =
        !open.minimised()
            && engine
                .pictures()
                .draw(paused() ? 1 : (float) Math.min(1, owedSeconds / TICK_SECONDS));
    if (shown && !shownOnce) {
      LoggerFactory.getLogger(FrameLoop.class).info("The first frame is shown");
    }
    shownOnce |= shown || open.minimised() || engine.halt().isPresent();
    services
        .registry()
        .find(AudioOutput.class)
        .ifPresent(audio -> engine.guard(() -> audio.endFrame(elapsedSeconds)));
    String now =
        engine.inMenu() || Product.game().isPresent()
            ? Product.title()
            : "Hotplate: "
                + engine.title()
                + engine
                    .halt()
                    .or(() -> engine.ask(Game::caption))
                    .map(services.games().words().ofGame(engine.launch().game())::trFormatted)
                    .filter(text -> !text.isEmpty())
                    .map(text -> " - " + text)
                    .orElse("");
    if (!now.equals(title)) {
      title = now;
      open.setTitle(now);
    }
    if (!shown) {
      return (run.online().session().isPresent() ? 1 : 6) * TICK_SECONDS;
    }
    // Not every driver waits for the display. A little under its period, so as not to fight one
    // that does.
    return settings.get(Setting.VSYNC) ? 0.9 / open.refreshHertz() : 0;
  }

  private void press(Key key) {
    Notices notices = services.notices();
    switch (key) {
      case F3 -> engine.pictures().overlay().togglePanel();
      case F5 -> notices.tell(run.console().save(QUICK_SAVE));
      case F8 -> run.console().rerun();
      case F9 -> notices.tell(run.console().load(QUICK_SAVE));
      case F11 -> settings.set(Setting.FULL_SCREEN, !settings.get(Setting.FULL_SCREEN));
      case F12 ->
          notices.tell(
              run.console()
                  .screenshot(
                      services
                          .folders()
                          .data()
                          .resolve("screenshots")
                          .resolve(Product.command() + "-" + System.currentTimeMillis() + ".png")));
      default -> run.timeline().press(key);
    }
  }
}
