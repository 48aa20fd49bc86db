package hotplate.host.run;

import hotplate.api.game.GameProvider;
import hotplate.api.host.BundleInfo;
import hotplate.api.problem.ProblemException;
import hotplate.host.bundle.Candidate;
import hotplate.host.bundle.Diagnosis;
import hotplate.host.bundle.Failures;
import hotplate.host.bundle.Installation;
import hotplate.host.bundle.Jar;
import hotplate.host.bundle.RefusedJar;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.osgi.framework.Bundle;
import org.slf4j.LoggerFactory;

/**
 * Changes bundles under a running game: by a {@link Handover} where that can be done, and otherwise
 * with the game closed. Make it on the frame thread.
 */
public final class Swapper {
  private final HostServices services;
  private final Installation installation;
  private final SwapTrials trials;
  private final Optional<Suspension> game;
  private final RerunOffer offer;
  private final Thread frameThread = Thread.currentThread();
  private volatile Executor betweenTicks;

  /** With no game running, a swap has nothing to put away or bring back. */
  public Swapper(HostServices services) {
    this(services, Optional.empty(), Runnable::run);
  }

  /** Takes a way to run work on the frame thread, between two ticks. */
  public Swapper(HostServices services, Optional<Suspension> game, Executor betweenTicks) {
    this.services = services;
    this.game = game;
    this.betweenTicks = betweenTicks;
    installation = services.installation();
    trials = services.trials();
    offer = new RerunOffer(services);
  }

  /** Changes the way to the frame thread, for one that also wakes it. */
  public void reachFrameThreadBy(Executor waking) {
    betweenTicks = waking;
  }

  /**
   * Copies, checks and starts a jar, and readies the game in it. Any thread may call it: on another
   * than the frame thread the game plays on meanwhile.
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
      var unused = jar.sha256(); // Hashed now, so that the frame thread need not.
      if (game.isEmpty() || installation.find(jar.name()).isEmpty()) {
        candidate.warm();
        return () -> commitClosed(candidate, false);
      }
      Handover handover =
          game.get().handover(candidate, new FrameThread(frameThread, betweenTicks));
      handover.prepare();
      boolean inline = frameThread.equals(Thread.currentThread());
      return () -> commit(handover, candidate, inline);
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

  /** A script may draw no frame for long, so there the swap draws one and tidies up itself. */
  private SwapRecord commit(Handover handover, Candidate candidate, boolean inline) {
    long began = System.nanoTime();
    offer.withdraw();
    Jar jar = candidate.jar();
    Optional<Jar> earlier = installation.find(jar.name()).map(Candidate::jar);
    Set<String> running = installation.running();
    Supervisor.Outcome<Boolean> switched = Supervisor.call(handover::switchOver);
    if (switched.value().equals(Optional.of(false))) {
      if (handover.stage() instanceof Handover.Failed failed) {
        String reason = reason(jar, failed.failure(), failed.started());
        return trials.note(
            trials.reject(jar, earlier, reason, failed.failure(), handover.heldMillis()));
      }
      return commitClosed(candidate, false);
    }
    Optional<Throwable> failure = switched.failure().or(() -> game.orElseThrow().resume(inline));
    if (failure.isPresent()) {
      handover.retire(true);
      suspend();
      return trials.note(
          trials.undo(
              jar, earlier, running, reason(jar, failure.get(), true), failure.get(), began));
    }
    Set<String> games = gamesOf(candidate);
    double ms = Math.max(handover.heldMillis(), SwapTrials.millisSince(began));
    SwapRecord record = swapped(jar, ms);
    game.orElseThrow().beginTrial(trials.begin(jar, earlier, games));
    handover.retire(inline);
    return record;
  }

  private SwapRecord commitClosed(Candidate prepared, boolean fromStart) {
    long began = System.nanoTime();
    offer.withdraw();
    Jar jar = prepared.jar();
    boolean wasPlaying = game.filter(Suspension::isPlaying).isPresent();
    suspend();
    Candidate candidate;
    try {
      candidate =
          prepared.bundle().getState() == Bundle.UNINSTALLED ? installation.prepare(jar) : prepared;
    } catch (RefusedJar refusal) {
      return refuse(refusal);
    }
    Optional<Jar> earlier = installation.find(jar.name()).map(Candidate::jar);
    Set<String> running = installation.running();
    Set<Diagnosis.Offered> expected = services.diagnosis().services();
    Optional<Throwable> notStarted =
        Supervisor.failureOf(
            () -> {
              installation.replace(candidate);
              services.diagnosis().checkHealth(candidate.bundle(), expected, Set.of());
            });
    // A swap is not to blame for a service that was missing before it.
    Optional<Throwable> failure =
        notStarted.or(
            () ->
                game.flatMap(fromStart ? Suspension::resumeFromStart : Suspension::resume)
                    .filter(thrown -> wasPlaying || !(thrown instanceof ServiceAway)));
    if (failure.isPresent()) {
      String reason = reason(jar, failure.get(), notStarted.isEmpty());
      if (fromStart) {
        offer.withdraw();
      }
      return trials.note(trials.undo(jar, earlier, running, reason, failure.get(), began));
    }
    SwapTrials.releaseClasses();
    SwapRecord record = swapped(jar, SwapTrials.millisSince(began));
    long trial = trials.begin(jar, earlier, gamesOf(candidate));
    // After a rerun no keyframe is one that the earlier version can read.
    game.filter(unused -> !fromStart).ifPresent(open -> open.beginTrial(trial));
    return record;
  }

  private String reason(Jar jar, Throwable failure, boolean started) {
    if (!started) {
      return Failures.describe(failure) + ".";
    }
    String offered =
        game.flatMap(Suspension::game).map(now -> offer.consider(jar, failure, now)).orElse("");
    // The remedy of a state that cannot be read is one for saves.
    String cause =
        !offered.isEmpty() && failure instanceof ProblemException problem
            ? problem.problems().get(0).cause()
            : failure instanceof ServiceAway away ? away.reason() : Failures.describe(failure);
    return ("the game cannot go on with " + jar + " (" + cause + "). " + offered).strip();
  }

  private SwapRecord swapped(Jar jar, double ms) {
    SwapRecord record =
        trials.note(new SwapRecord(jar.name(), jar.version(), SwapRecord.Outcome.SWAPPED, ms, ""));
    LoggerFactory.getLogger(Swapper.class).info(record.sentence());
    return record;
  }

  /** Whether {@link #rerun} has a jar to run. */
  public boolean offersRerun() {
    return offer.isOpen();
  }

  /**
   * Swaps in the jar that last could not read the game's state, and plays the recorded input on it
   * from the start.
   *
   * @throws ProblemException if there is none
   */
  public SwapRecord rerun() {
    try {
      return commitClosed(installation.prepare(offer.accept()), true);
    } catch (RefusedJar refusal) {
      return refuse(refusal);
    }
  }

  private void suspend() {
    installation.background().settle();
    game.ifPresent(Suspension::suspend);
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
    suspend();
    services.diagnosis().services();
    installation.lifecycle().stop(found.bundle());
    return "Stopped " + found.jar() + ".";
  }

  public String start(String name) {
    Candidate found = installation.named(name);
    suspend();
    installation.lifecycle().start(found.bundle());
    return "Started " + found.jar() + ".";
  }

  /** Takes a bundle out, and runs the built-in one of that name, if any. */
  public void withdraw(String name) {
    Optional<Path> builtIn = installation.builtIn(name);
    if (builtIn.isPresent()) {
      var unused = prepare(builtIn.get(), BundleInfo.Source.BUILT_IN, Optional.of(name)).get();
      return;
    }
    suspend();
    trials.cancel(name);
    Optional<Jar> leaving = installation.find(name).map(Candidate::jar);
    installation.putBack(name, Optional.empty(), installation.running());
    leaving.ifPresent(Jar::discard);
    SwapTrials.releaseClasses();
  }
}
