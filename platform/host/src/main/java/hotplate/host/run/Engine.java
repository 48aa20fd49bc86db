package hotplate.host.run;

import static java.util.Objects.requireNonNull;

import hotplate.api.game.Game;
import hotplate.api.game.Launch;
import hotplate.api.game.Snapshot;
import hotplate.api.problem.ProblemException;
import hotplate.gpu.DeviceLostException;
import hotplate.gpu.Gpu;
import hotplate.gpu.InputDevices;
import hotplate.host.bundle.Failures;
import hotplate.host.store.Frame;
import hotplate.host.store.Replay;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Runs one game at a time. Every call into a bundle passes through here, and this is the one place
 * where a failing bundle is caught.
 */
public final class Engine implements Swapper.Interlude, AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Engine.class);
  private static final int CHECKPOINT_TICKS = 5 * Game.TICKS_PER_SECOND;
  private static final int DEVICE_RECOVERIES = 3;

  private final Residents residents;
  private final Setup setup;
  private final Probations probations;
  private final Stage stage;
  private final Pictures pictures;
  private final Autosaver autosaver;
  private final List<Replay.Take> takes = new ArrayList<>();

  private volatile @Nullable Session session;
  private String fluid;
  private int deviceLosses;

  /** What the game waits for, or empty. Any change of bundles clears it. */
  private String waiting = "";

  /** Why the game is paused, or empty. A swap clears it. */
  private String crash = "";

  private boolean wasClosed;

  public Engine(Residents residents, Setup setup) {
    this.residents = residents;
    this.setup = setup;
    probations = residents.probations();
    stage = new Stage(residents, setup);
    pictures = new Pictures(this, stage, new Overlay(residents));
    autosaver = new Autosaver(residents, setup);
    fluid = setup.fluid();
  }

  public Pictures pictures() {
    return pictures;
  }

  /** Why no tick can be played, if none can. */
  public Optional<String> halt() {
    return Optional.of(crash.isEmpty() ? waiting : crash).filter(text -> !text.isEmpty());
  }

  public boolean isOpen() {
    return session != null;
  }

  public boolean inMenu() {
    return session != null && session.isMenu();
  }

  public Launch launch() {
    return current().context().launch();
  }

  public String title() {
    return current().title();
  }

  /** Whether the game has asked to leave since the last call. */
  public boolean takeLeaving() {
    return current().context().takeLeaving();
  }

  /**
   * Starts a game, or goes on from a snapshot. The running game is replaced only once that has
   * worked.
   *
   * @throws ProblemException if it does not
   */
  public void open(Launch launch, Optional<Snapshot> from) {
    while (true) {
      Games.Entry entry = residents.games().require(launch.game());
      var next =
          new Session(
              new SessionContext(residents, setup, launch, () -> fluid),
              entry,
              from,
              setup.keeping() == Setup.Keeping.RECORDING);
      try {
        next.open(entry.provider());
        if (stage.wanted()) {
          stage.screen();
        }
      } catch (ProblemException | ServiceAway e) {
        next.close();
        throw e instanceof ProblemException problem
            ? problem
            : new ProblemException(Failures.clause(e), "");
      } catch (RuntimeException | Error failure) {
        next.close();
        String blame = residents.installation().blame(failure);
        park();
        if (probations.rollBack(failure)) {
          continue;
        }
        LOG.info("{} did not start", launch.game(), failure);
        throw new ProblemException(blame, "the details are in " + residents.log());
      }
      end();
      session = next;
      crash = "";
      waiting = "";
      autosaver.begin(next);
      devices().start(launch.game(), entry.info().controls(), launch.players());
      LOG.info("Playing {} {}", launch.game(), launch.options());
      return;
    }
  }

  /** Plays one tick; empty if the game is halted. */
  public Optional<Frame> tick(Frame frame) {
    Optional<Frame> played = attempt(game -> current().tick(frame));
    if (played.isPresent()) {
      probations.ticked();
      // A rollback must find a checkpoint from before the swap, which the old version can read.
      if (current().ticksSinceCheckpoint() >= CHECKPOINT_TICKS && !probations.any()) {
        checkpoint();
      }
    }
    return played;
  }

  /** Takes a checkpoint if there has been play since the last, and autosaves it. */
  public void checkpoint() {
    if (current().ticksSinceCheckpoint() > 0 && !probations.any()) {
      tell(game -> current().checkpoint());
      autosaver.keep(current());
    }
  }

  /** Asks the game something, even while it is paused; empty if it cannot answer. */
  public <T> Optional<T> ask(Function<Game, T> question) {
    if (halt().isEmpty()) {
      return attempt(question);
    }
    try {
      return current().game().map(question);
    } catch (RuntimeException | Error again) {
      current().close();
      return Optional.empty();
    }
  }

  /** Calls into a bundle other than the game, even while the game is halted. */
  public void guard(Runnable work) {
    try {
      work.run();
    } catch (RuntimeException | Error failure) {
      if (halt().isEmpty()) {
        recover(failure);
      }
    }
  }

  private void tell(Consumer<Game> work) {
    ask(
        game -> {
          work.accept(game);
          return game;
        });
  }

  /** Moves the air to the provider of this name, or back if that fails. */
  public void useFluid(String name) {
    String before = fluid;
    park();
    fluid = name;
    try {
      resume();
    } catch (RuntimeException failure) {
      unresume();
      fluid = before;
      throw new ProblemException(Failures.clause(failure), "");
    }
  }

  /** Moves everything to a fresh Vulkan device, if the settings now name another. */
  public void followDevice() {
    if (gpu().deviceOutdated()) {
      park();
      stage.closeScreen();
      gpu().closeDevice();
    }
  }

  @Override
  public Optional<Snapshot> recentStateIn(String bundle) {
    return Optional.ofNullable(session).flatMap(now -> now.checkpointIn(bundle));
  }

  @Override
  public void park() {
    wasClosed = session == null || session.game().isEmpty();
    waiting = "";
    if (session != null) {
      try {
        stage.finish();
        session.park(!probations.any());
      } catch (RuntimeException | Error failure) {
        LOG.warn(
            "{}, so play goes on from its last checkpoint.",
            residents.installation().blame(failure),
            failure);
        session.abandon();
      }
    }
  }

  @Override
  public void resume() {
    if (session == null) {
      return;
    }
    String paused = crash;
    try {
      Game game = reopen();
      crash = "";
      if (stage.wanted()) {
        pictures.paint(scene -> game.describe(scene, 1)).end();
      }
    } catch (ServiceAway away) {
      // A swap is not to blame for what was missing before it.
      if (!wasClosed) {
        throw away;
      }
      session.close();
    } catch (RuntimeException | Error failure) {
      crash = paused;
      throw failure;
    }
  }

  @Override
  public void unresume() {
    if (session != null) {
      stage.finish();
      session.close();
    }
  }

  private Game reopen() {
    Session now = current();
    if (now.game().isEmpty()) {
      Games.Entry entry = residents.games().find(launch().game()).orElseThrow(now::providerAway);
      if (stage.wanted()) {
        stage.screen();
      }
      now.open(entry.provider());
      devices().resume(entry.info().controls(), launch().players());
    }
    return now.game().orElseThrow();
  }

  /** Calls into the game, and again after each failure that can be mended. */
  private <T> Optional<T> attempt(Function<Game, T> work) {
    while (halt().isEmpty()) {
      try {
        return Optional.of(work.apply(reopen()));
      } catch (ServiceAway away) {
        current().abandon();
        waiting = String.valueOf(away.getMessage());
        LOG.warn(waiting);
      } catch (RuntimeException | Error failure) {
        recover(failure);
      }
    }
    return Optional.empty();
  }

  private void recover(Throwable failure) {
    String blame = residents.installation().blame(failure);
    stage.finish();
    current().abandon();
    if (gpu().deviceOutdated()
        || Failures.chain(failure).anyMatch(DeviceLostException.class::isInstance)) {
      autosaver.keep(current());
      autosaver.flush();
      stage.closeScreen();
      gpu().closeDevice();
      if (++deviceLosses > DEVICE_RECOVERIES) {
        throw new ProblemException(
            "the GPU has been lost " + deviceLosses + " times, and the game is saved",
            "update its driver, or choose another GPU in the settings");
      }
      residents.notices().warn("The GPU was lost; the game is saved, and goes on.");
    } else if (!probations.rollBack(failure)) {
      crash =
          blame
              + ", so the game is paused; swap in a mended version to go on. The details are in "
              + residents.log()
              + ".";
      LOG.warn(crash, failure);
      keepLastGood();
    }
  }

  /** Plays from the checkpoint up to the tick that failed, and keeps that state. */
  private void keepLastGood() {
    try {
      reopen();
      current().checkpoint();
    } catch (RuntimeException | Error again) {
      current().abandon();
    }
    autosaver.keep(current());
  }

  /** Saves and closes the running game. */
  private void end() {
    if (session != null) {
      if (!session.isMenu()) {
        tell(game -> current().checkpoint());
        ask(game -> current().take()).orElseGet(current()::take).ifPresent(takes::add);
        autosaver.keep(current());
      }
      stage.finish();
      current().close();
      session = null;
      autosaver.flush();
    }
  }

  /** What was recorded; whole once this is closed. */
  public List<Replay.Take> takes() {
    return List.copyOf(takes);
  }

  private Session current() {
    return requireNonNull(session, "no game is open");
  }

  private Gpu gpu() {
    return residents.registry().resident(Gpu.class);
  }

  private InputDevices devices() {
    return residents.registry().resident(InputDevices.class);
  }

  @Override
  public void close() {
    try (autosaver;
        stage) {
      end();
    }
  }
}
