package hotplate.host.run;

import com.fasterxml.jackson.databind.type.TypeFactory;
import hotplate.host.bundle.Failures;
import hotplate.host.bundle.Installation;
import hotplate.host.bundle.Jar;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.slf4j.LoggerFactory;

/**
 * The swaps so far, and the jars that stand ready until their successors have played three seconds
 * without throwing.
 */
public final class Probations {
  private static final int TICKS = 180;

  private record Probation(Jar trial, Optional<Jar> earlier, int record, long endTick) {}

  private final Installation installation;
  private final Notices notices;
  private final List<Probation> pending = new ArrayList<>();
  private final List<SwapRecord> records = new ArrayList<>();
  private long ticks;

  public Probations(Installation installation, Notices notices) {
    this.installation = installation;
    this.notices = notices;
  }

  /** The swaps since {@link #forgetRecords}, each as it stands now. */
  public List<SwapRecord> records() {
    return List.copyOf(records);
  }

  /** Starts the list afresh, as a run does. */
  public void forgetRecords() {
    records.clear();
    pending.replaceAll(each -> new Probation(each.trial(), each.earlier(), -1, each.endTick()));
  }

  SwapRecord note(SwapRecord record) {
    records.add(record);
    if (record.outcome() != SwapRecord.Outcome.SWAPPED) {
      notices.warn(record.sentence());
    }
    return record;
  }

  /** Puts the jar of the last record on trial. */
  void begin(Jar trial, Optional<Jar> earlier) {
    pending.add(new Probation(trial, earlier, records.size() - 1, ticks + TICKS));
  }

  boolean any() {
    return !pending.isEmpty();
  }

  void ticked() {
    ticks++;
    while (any() && pending.get(0).endTick() <= ticks) {
      pending.remove(0).earlier().ifPresent(Jar::discard);
    }
  }

  /** Forgets the trials of a bundle that has been taken out. */
  void cancel(String name) {
    pending.removeIf(each -> each.trial().name().equals(name));
  }

  /**
   * Undoes the swap that is likeliest to have caused a failure; false if none is on trial. The game
   * must be closed.
   */
  boolean rollBack(Throwable failure) {
    if (!any()) {
      return false;
    }
    long began = System.nanoTime();
    var newestFirst = new ArrayList<>(pending);
    Collections.reverse(newestFirst);
    Probation blamed =
        installation.suspects(failure).stream()
            .flatMap(
                jar -> newestFirst.stream().filter(each -> each.trial().copy().equals(jar.copy())))
            .findFirst()
            .orElse(newestFirst.get(0));
    pending.remove(blamed);
    SwapRecord undone =
        undo(
            blamed.trial(),
            blamed.earlier(),
            installation.running(),
            blamed.trial()
                + " threw in its first seconds ("
                + Failures.describe(failure)
                + "); mend it and try again.",
            failure,
            began);
    if (blamed.record() >= 0) {
      records.set(blamed.record(), undone);
    } else {
      records.add(undone);
    }
    notices.warn(undone.sentence());
    return true;
  }

  /** Puts an earlier jar back, and starts again the bundles that were running. */
  SwapRecord undo(
      Jar trial,
      Optional<Jar> earlier,
      Set<String> running,
      String reason,
      Throwable failure,
      long beganNanos) {
    LoggerFactory.getLogger(Probations.class).info("{} failed", trial, failure);
    installation.putBack(trial.name(), earlier, running);
    trial.discard();
    releaseClasses();
    return new SwapRecord(
        trial.name(),
        earlier.map(Jar::version).orElse(""),
        SwapRecord.Outcome.ROLLED_BACK,
        millisSince(beganNanos),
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
