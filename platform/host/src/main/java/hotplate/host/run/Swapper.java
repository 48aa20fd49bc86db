package hotplate.host.run;

import hotplate.api.game.GameProvider;
import hotplate.api.game.Snapshot;
import hotplate.api.host.BundleInfo;
import hotplate.host.bundle.Candidate;
import hotplate.host.bundle.Diagnosis;
import hotplate.host.bundle.Failures;
import hotplate.host.bundle.Installation;
import hotplate.host.bundle.Jar;
import hotplate.host.bundle.RefusedJar;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.slf4j.LoggerFactory;

/** Changes bundles under a running game. */
public final class Swapper {
  private final HostServices services;
  private final Installation installation;
  private final SwapTrials trials;
  private final Suspendable game;

  /** The game, as a swap sees it. */
  public interface Suspendable {
    /** With no game running, a swap has nothing to put away or bring back. */
    Suspendable NONE =
        new Suspendable() {
          @Override
          public void suspend() {}

          @Override
          public Optional<Throwable> resume() {
            return Optional.empty();
          }
        };

    /** A recent snapshot, if the game is this bundle's. Any thread may ask. */
    default Optional<Snapshot> recentStateIn(String bundle) {
      return Optional.empty();
    }

    /** Whether the game is open, and neither waits nor has been closed by a failure. */
    default boolean isPlaying() {
      return false;
    }

    /** Waits for the GPU, takes a keyframe and closes the game. */
    void suspend();

    /** Reopens and draws the game. If something stops that, it returns it, with the game closed. */
    Optional<Throwable> resume();

    /** Notes that the trial with this number begins after the last keyframe. */
    default void beginTrial(long number) {}
  }

  public Swapper(HostServices services, Suspendable game) {
    this.services = services;
    this.game = game;
    installation = services.installation();
    trials = services.trials();
  }

  /**
   * Copies, checks, installs and warms a jar while the game plays on. Any thread may call it.
   *
   * @param expected the name that the bundle must have, if it is to update one
   * @return the rest of the swap, for the frame thread between two ticks
   */
  public Supplier<SwapRecord> prepare(
      Path file, BundleInfo.Source source, Optional<String> expected) {
    try {
      Jar jar = services.jars().take(file, source);
      if (expected.isPresent() && !expected.get().equals(jar.name())) {
        jar.discard();
        throw new RefusedJar(
            expected.get(),
            file,
            "this is the bundle " + jar.name() + ", not " + expected.get(),
            "name the right jar");
      }
      return prepare(jar);
    } catch (RefusedJar refusal) {
      return () -> refuse(refusal);
    }
  }

  /** The same, for a jar that is copied and checked already. */
  public Supplier<SwapRecord> prepare(Jar jar) {
    try {
      Candidate candidate = installation.prepare(jar);
      candidate.warm();
      var unused = jar.sha256(); // Hashed now, so that the pause need not.
      game.recentStateIn(jar.name()).ifPresent(candidate::rehearse);
      return () -> commit(candidate);
    } catch (RefusedJar refusal) {
      return () -> refuse(refusal);
    }
  }

  public SwapRecord refuse(RefusedJar refusal) {
    String running =
        installation.list().stream()
            .filter(each -> each.name().equals(refusal.bundle()))
            .map(BundleInfo::version)
            .findFirst()
            .orElse("");
    return trials.note(
        new SwapRecord(
            refusal.bundle(),
            running,
            SwapRecord.Outcome.REFUSED,
            0,
            refusal.problem().sentence()));
  }

  private SwapRecord commit(Candidate candidate) {
    long began = System.nanoTime();
    Jar jar = candidate.jar();
    boolean wasPlaying = game.isPlaying();
    game.suspend();
    Optional<Jar> earlier = installation.find(jar.name()).map(Candidate::jar);
    Set<String> running = installation.running();
    Set<Diagnosis.Offered> expected = services.diagnosis().services();
    Optional<Throwable> notStarted =
        Supervisor.failureOf(
            () -> {
              installation.replace(candidate);
              services.diagnosis().checkHealth(candidate.bundle(), expected);
            });
    // A swap is not to blame for a service that was missing before it.
    Optional<Throwable> failure =
        notStarted.or(
            () -> game.resume().filter(thrown -> wasPlaying || !(thrown instanceof ServiceAway)));
    if (failure.isPresent()) {
      String cause = Failures.describe(failure.get());
      String reason =
          notStarted.isPresent()
              ? cause + "."
              : "the game cannot go on with " + jar + " (" + cause + ").";
      return trials.note(trials.undo(jar, earlier, running, reason, failure.get(), began));
    }
    SwapTrials.releaseClasses();
    SwapRecord record =
        trials.note(
            new SwapRecord(
                jar.name(),
                jar.version(),
                SwapRecord.Outcome.SWAPPED,
                SwapTrials.millisSince(began),
                ""));
    game.beginTrial(trials.begin(jar, earlier, gamesOf(candidate)));
    LoggerFactory.getLogger(Swapper.class).info(record.sentence());
    return record;
  }

  /** The bundles with a game that a bundle is, extends or serves as a library. */
  private Set<String> gamesOf(Candidate candidate) {
    Set<String> wired =
        installation.wiredTo(candidate.jar().name()).stream()
            .map(Jar::name)
            .collect(Collectors.toSet());
    return services.registry().bundlesOffering(GameProvider.class).stream()
        .filter(wired::contains)
        .collect(Collectors.toSet());
  }

  public String stop(String name) {
    Candidate found = installation.named(name);
    game.suspend();
    services.diagnosis().services();
    Installation.stop(found.bundle());
    return "Stopped " + found.jar() + ".";
  }

  public String start(String name) {
    Candidate found = installation.named(name);
    game.suspend();
    installation.start(found.bundle());
    return "Started " + found.jar() + ".";
  }

  /** Takes a bundle out, and runs the built-in one of that name, if any. */
  public void withdraw(String name) {
    Optional<Path> builtIn = installation.builtIn(name);
    if (builtIn.isPresent()) {
      var unused = prepare(builtIn.get(), BundleInfo.Source.BUILT_IN, Optional.of(name)).get();
      return;
    }
    game.suspend();
    trials.cancel(name);
    Optional<Jar> leaving = installation.find(name).map(Candidate::jar);
    installation.putBack(name, Optional.empty(), installation.running());
    leaving.ifPresent(Jar::discard);
    SwapTrials.releaseClasses();
  }
}
