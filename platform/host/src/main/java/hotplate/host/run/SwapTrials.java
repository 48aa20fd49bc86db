package hotplate.host.run;

import com.fasterxml.jackson.databind.type.TypeFactory;
import hotplate.api.problem.ProblemException;
import hotplate.host.bundle.Failures;
import hotplate.host.bundle.Installation;
import hotplate.host.bundle.Jar;
import hotplate.host.watchdog.Stopped;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Stream;
import org.slf4j.LoggerFactory;

/**
 * The swaps so far, and their trials. A trial keeps the earlier jar ready until the new one has
 * played three seconds without throwing. Only ticks that use the new bundle count: a game's own for
 * that game and its extensions, and any game's for a service.
 */
public final class SwapTrials {
  private static final int TICKS = 180;

  /** The tick of a trial at which the game is restored and compared. */
  private static final int COMPARING_TICK = 97;

  /** Hears how trials end, on the frame thread. */
  public interface Listener {
    void passed(Jar jar);

    /** The earlier jar, if there is one, runs again. */
    void failed(Jar jar, Optional<Jar> earlier);
  }

  private static final class Trial {
    final long number;
    final Jar jar;
    final Optional<Jar> earlier;

    /** The game bundles that it is or extends; none for a service. */
    final Set<String> games;

    /** Its place among the records, or -1. */
    int record;

    int ticks;

    Trial(long number, Jar jar, Optional<Jar> earlier, Set<String> games, int record) {
      this.number = number;
      this.jar = jar;
      this.earlier = earlier;
      this.games = games;
      this.record = record;
    }

    boolean concerns(String gameBundle) {
      return games.isEmpty() || games.contains(gameBundle);
    }
  }

  private final Installation installation;
  private final Notices notices;
  private final List<Trial> pending = new ArrayList<>();
  private final List<SwapRecord> records = new ArrayList<>();
  private final List<Listener> listeners = new ArrayList<>();
  private long begun;
  private boolean held;

  public SwapTrials(Installation installation, Notices notices) {
    this.installation = installation;
    this.notices = notices;
  }

  public void listen(Listener listener) {
    listeners.add(listener);
  }

  /** The swaps since {@link #forgetRecords}, each as it stands now. */
  public List<SwapRecord> records() {
    return List.copyOf(records);
  }

  /** Starts the list afresh, as a run does. */
  public void forgetRecords() {
    records.clear();
    pending.forEach(trial -> trial.record = -1);
  }

  SwapRecord note(SwapRecord record) {
    records.add(record);
    if (record.outcome() != SwapRecord.Outcome.SWAPPED) {
      notices.warn(record.sentence());
    }
    return record;
  }

  /** Puts the jar of the last record on trial, and returns the trial's number. */
  long begin(Jar jar, Optional<Jar> earlier, Set<String> games) {
    pending.add(new Trial(++begun, jar, earlier, games, records.size() - 1));
    return begun;
  }

  /** Whether a bundle that this game uses is on trial. */
  boolean concern(String gameBundle) {
    return pending.stream().anyMatch(trial -> trial.concerns(gameBundle));
  }

  /** Whether an extension of this game is on trial, or the game with an earlier version to run. */
  boolean canGoBack(String gameBundle) {
    return latestOf(gameBundle).isPresent();
  }

  /**
   * While they are held, trials make no progress. A host holds them until its guests have caught
   * up.
   */
  public void hold(boolean now) {
    held = now;
  }

  /** Counts a tick of a game; true if a trial wants the game restored and compared now. */
  boolean ticked(String gameBundle, boolean menu) {
    boolean comparing = false;
    for (Trial trial : held ? List.<Trial>of() : List.copyOf(pending)) {
      if (menu ? trial.games.contains(gameBundle) : trial.concerns(gameBundle)) {
        comparing |= ++trial.ticks == COMPARING_TICK;
        if (trial.ticks >= TICKS) {
          pending.remove(trial);
          trial.earlier.ifPresent(Jar::discard);
          listeners.forEach(listener -> listener.passed(trial.jar));
        }
      }
    }
    return comparing;
  }

  /** Forgets the trials of a bundle that has been taken out. */
  public void cancel(String name) {
    pending.removeIf(trial -> trial.jar.name().equals(name));
  }

  /**
   * Undoes the swap that is likeliest to have made a game fail, and returns its trial's number;
   * empty if none can have. The game must be closed.
   */
  OptionalLong rollBack(Throwable failure, String gameBundle) {
    var newestFirst = new ArrayList<>(pending);
    Collections.reverse(newestFirst);
    Optional<Trial> suspect =
        Stream.concat(
                installation.suspects(failure).stream()
                    .flatMap(
                        jar ->
                            newestFirst.stream()
                                .filter(trial -> trial.jar.copy().equals(jar.copy()))),
                newestFirst.stream().filter(trial -> trial.concerns(gameBundle)))
            .findFirst();
    return suspect.stream()
        .mapToLong(
            blamed ->
                rollBack(
                    blamed,
                    blamed.jar
                        + (failure instanceof Stopped ? " failed" : " threw")
                        + " in its first seconds ("
                        + Failures.describe(failure)
                        + "); mend it and try again.",
                    failure))
        .findFirst();
  }

  /** Undoes the latest swap of a game or an extension of it, for a reason from outside. */
  OptionalLong rollBack(String reason, String gameBundle) {
    return latestOf(gameBundle).stream()
        .mapToLong(trial -> rollBack(trial, reason, new ProblemException(reason, "")))
        .findFirst();
  }

  private Optional<Trial> latestOf(String gameBundle) {
    return pending.stream()
        .filter(trial -> trial.games.contains(gameBundle))
        .filter(trial -> trial.earlier.isPresent() || !trial.jar.name().equals(gameBundle))
        .reduce((older, newer) -> newer);
  }

  private long rollBack(Trial blamed, String reason, Throwable failure) {
    long began = System.nanoTime();
    pending.remove(blamed);
    SwapRecord undone =
        undo(blamed.jar, blamed.earlier, installation.running(), reason, failure, began);
    if (blamed.record >= 0) {
      records.set(blamed.record, undone);
    } else {
      records.add(undone);
    }
    notices.warn(undone.sentence());
    return blamed.number;
  }

  /** Puts an earlier jar back, and starts again the bundles that were running. */
  SwapRecord undo(
      Jar jar,
      Optional<Jar> earlier,
      Set<String> running,
      String reason,
      Throwable failure,
      long beganNanos) {
    installation.putBack(jar.name(), earlier, running);
    return reject(jar, earlier, reason, failure, millisSince(beganNanos));
  }

  /** Gives up a jar that is no longer installed; the earlier one, if there is one, is running. */
  SwapRecord reject(Jar jar, Optional<Jar> earlier, String reason, Throwable failure, double ms) {
    LoggerFactory.getLogger(SwapTrials.class).info("{} failed", jar, failure);
    listeners.forEach(listener -> listener.failed(jar, earlier));
    jar.discard();
    releaseClasses();
    return new SwapRecord(
        jar.name(),
        earlier.map(Jar::version).orElse(""),
        SwapRecord.Outcome.ROLLED_BACK,
        ms,
        reason);
  }

  /** Jackson's shared cache would keep a departed bundle's class loader alive. */
  static void releaseClasses() {
    TypeFactory.defaultInstance().clearCache();
  }

  static double millisSince(long nanos) {
    return Math.round((System.nanoTime() - nanos) / 1e5) / 10.0;
  }
}
