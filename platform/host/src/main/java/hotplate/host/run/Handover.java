package hotplate.host.run;

import static java.util.Objects.requireNonNull;

import hotplate.api.audio.AudioOutput;
import hotplate.api.render.Renderer;
import hotplate.api.render.Screen;
import hotplate.api.scene.Scene;
import hotplate.host.bundle.Candidate;
import hotplate.host.bundle.Failures;
import hotplate.host.bundle.Installation;
import hotplate.host.bundle.Replacement;
import hotplate.host.run.FrameThread.GivenUp;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One swap under a game that plays on. The thread that {@link #prepare}s it starts the new bundles
 * beside the old, and brings a second simulation and a hidden screen up to the present in them. The
 * frame thread only takes a keyframe, and later {@link #switchOver}. Until then anything else that
 * would change the bundles cancels it, through {@link Installation#settle}.
 */
final class Handover {
  private static final Logger LOG = LoggerFactory.getLogger(Handover.class);

  /** How far it has come. */
  sealed interface Stage {}

  /** It waits for the switch. */
  record Ready() implements Stage {}

  /** The new bundles have gone again, and the old ones were never touched. */
  record Failed(Throwable failure, boolean started) implements Stage {}

  /** It was not begun, or was cancelled; the candidate may have been uninstalled. */
  record Dropped() implements Stage {}

  private final Engine engine;
  private final Installation installation;
  private final HostServices services;
  private final ScreenOwner screens;
  private final Solvers solvers;
  private final FrameThread frameThread;
  private final Candidate candidate;
  private final SceneRecording frame = new SceneRecording();
  private final List<Runnable> leftovers = new ArrayList<>();
  private final Runnable cancelling = this::cancel;
  private Stage stage = new Dropped();
  private @Nullable Replacement replacement;
  private @Nullable StandbyGame game;
  private @Nullable Renderer renderer;
  private @Nullable AudioOutput sound;
  private @Nullable Screen screen;

  Handover(
      Engine engine,
      HostServices services,
      ScreenOwner screens,
      Solvers solvers,
      FrameThread frameThread,
      Candidate candidate) {
    this.engine = engine;
    this.services = services;
    this.screens = screens;
    this.solvers = solvers;
    this.frameThread = frameThread;
    this.candidate = candidate;
    installation = services.installation();
  }

  synchronized Stage stage() {
    return stage;
  }

  /** The longest that it has held the frame thread so far. */
  double heldMillis() {
    return frameThread.longestMillis();
  }

  /** Does all the slow work. */
  synchronized void prepare() {
    installation.background().awaitRetirement();
    var started = new boolean[1];
    Optional<Throwable> failure =
        Supervisor.failureOf(
            () -> {
              StandbyGame claimed = frameThread.call(this::claim);
              game = claimed;
              Replacement next = installation.beside(candidate, claimed.alsoReplaced(candidate));
              replacement = next;
              if (!next.start()) {
                throw new GivenUp("it offers a new kind of service");
              }
              started[0] = true;
              loadClassesMeanwhile(next);
              bringUp(claimed, next);
            });
    if (failure.isEmpty()) {
      stage = new Ready();
    } else {
      fail(failure.get(), started[0]);
    }
  }

  private StandbyGame claim() {
    installation.background().settle();
    if (!engine.suspension().isPlaying()
        || engine.halt().isPresent()
        || !installation.running().contains(candidate.jar().name())) {
      throw new GivenUp("there is no play to keep going, or no bundle to take over from");
    }
    var claimed = new StandbyGame(engine.current(), services, solvers, frameThread);
    installation.background().changing(cancelling);
    return claimed;
  }

  /** So that no later tick has to wait for one. */
  private void loadClassesMeanwhile(Replacement next) {
    if (!frameThread.isCurrent()) {
      List<Candidate> arriving = next.arriving();
      background().execute(() -> arriving.forEach(Candidate::warm));
    }
  }

  private void bringUp(StandbyGame claimed, Replacement next) {
    boolean gpuShared = GpuSharing.allows(services.registry(), next);
    boolean gameOpens =
        claimed.rehearse(next, Optional.of(frame).filter(unused -> screens.wanted()));
    if (gpuShared && next.replaces(Renderer.class)) {
      prepareScreen(next, gameOpens);
    }
    if (next.replaces(AudioOutput.class) && frameThread.call(this::isSounding)) {
      sound = next.openSound().orElse(null);
    }
    if (gpuShared && gameOpens) {
      claimed.open(next, candidate.jar());
    }
  }

  private boolean isSounding() {
    return services.registry().find(AudioOutput.class).filter(output -> !output.idle()).isPresent();
  }

  private void prepareScreen(Replacement next, boolean frameRecorded) {
    if (!frameThread.call(() -> screens.opened().isPresent() && (frameRecorded || recordFrame()))) {
      return;
    }
    Renderer coming = next.upcoming(Renderer.class).values().iterator().next();
    Screen hidden = screens.openOn(coming);
    renderer = coming;
    screen = hidden;
    hidden.setHidden(true);
    Scene scene = hidden.begin();
    // The frame is a guess, which need not be one that can be drawn.
    Supervisor.failureOf(() -> frame.replay(scene))
        .ifPresent(failure -> LOG.debug("The recorded frame was cut short", failure));
    hidden.end();
    hidden.finish();
  }

  private boolean recordFrame() {
    Scene scene = frame.scene(Optional.of(screens.screen().begin()));
    engine.current().simulation().orElseThrow().describeWithoutAir(scene);
    return true;
  }

  /**
   * Plays the last ticks in the new bundle, and makes it the running one, if this is {@link Ready}.
   * For the frame thread.
   *
   * @return whether it has; if not, {@link #stage} says why. If it throws, it has too.
   */
  synchronized boolean switchOver() {
    if (!(stage instanceof Ready)) {
      return false;
    }
    StandbyGame claimed = requireNonNull(game);
    Replacement next = requireNonNull(replacement);
    Optional<Throwable> failure = Supervisor.failureOf(claimed::catchUp);
    if (failure.isPresent()) {
      fail(failure.get(), true);
      return false;
    }
    stage = new Dropped();
    installation.background().changed(cancelling);
    if (!claimed.isOpen() && claimed.mustClose(next)) {
      engine.suspension().suspend();
    }
    if (screen != null) {
      screens.replace(requireNonNull(renderer), screen).ifPresent(old -> leftovers.add(old::close));
    }
    leftovers.add(claimed.closeOld());
    next.takeOver();
    if (sound != null) {
      AudioOutput output = sound;
      attempt(() -> engine.current().surroundings().effects().passMusicTo(output));
      // This waits until the new output is sounding, so the old one stops only then.
      leftovers.add(output::openBesideAnother);
    }
    leftovers.add(next::retire);
    leftovers.add(SwapTrials::releaseClasses);
    forget();
    claimed.adopt(engine);
    return true;
  }

  /** Closes and uninstalls what has been replaced. Call it after {@link #switchOver}. */
  void retire(boolean atOnce) {
    List<Runnable> steps = List.copyOf(leftovers);
    leftovers.clear();
    Runnable work = () -> steps.forEach(Handover::attempt);
    if (atOnce) {
      work.run();
    } else {
      installation.background().retireSoon(work, background());
    }
  }

  private void cancel() {
    frameThread.cancel();
    synchronized (this) {
      if (stage instanceof Ready) {
        fail(new GivenUp("something else has changed the game or its bundles"), true);
      }
    }
  }

  private void fail(Throwable failure, boolean started) {
    if (failure instanceof GivenUp) {
      LOG.info("{} is swapped with the game closed: {}", candidate.jar(), failure.getMessage());
    }
    stage = failure instanceof GivenUp ? new Dropped() : new Failed(failure, started);
    if (game != null) {
      attempt(game::discard);
    }
    if (screen != null) {
      attempt(screen::close);
    }
    if (replacement != null) {
      attempt(replacement::withdraw);
    }
    installation.background().changed(cancelling);
    forget();
  }

  private void forget() {
    game = null;
    screen = null;
    renderer = null;
    sound = null;
    replacement = null;
  }

  private static void attempt(Runnable closing) {
    Supervisor.failureOf(closing)
        .ifPresent(
            failure ->
                LOG.warn(
                    "A bundle failed while closing ({}).", Failures.describe(failure), failure));
  }

  private static Executor background() {
    return work -> {
      var thread = new Thread(work, "hotplate-swap");
      thread.setDaemon(true);
      thread.start();
    };
  }
}
