package hotplate.host.watchdog;

import hotplate.host.simulation.GameCalls;
import hotplate.host.watchdog.hooks.Hooks;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Listens to the loops of one call that is taking long, and can end it from within one. */
final class SlowCall implements AutoCloseable {
  private final Thread thread;
  private final OptionalLong mark;
  private final Map<String, Long> depths = new ConcurrentHashMap<>();
  private final AtomicLong rounds = new AtomicLong();
  private final Runnable stopObserving;
  private volatile @Nullable String verdict;
  private volatile boolean drawing;

  SlowCall(Thread thread, long mark) {
    this.thread = thread;
    this.mark = OptionalLong.of(mark);
    stopObserving = Hooks.observeLoops(this::pass);
  }

  private void pass(String site) {
    if (!thread.equals(Thread.currentThread()) || !GameCalls.mark().equals(mark)) {
      return;
    }
    String clause = verdict;
    if (clause != null) {
      throw new Stopped(clause, drawing);
    }
    rounds.incrementAndGet();
    if (!depths.containsKey(site)) {
      depths.put(site, StackWalker.getInstance().walk(frames -> frames.count()));
    }
  }

  /** How often any loop has come round. */
  long rounds() {
    return rounds.get();
  }

  /**
   * The outermost loop that has come round: those further out are waiting for it, and those within
   * it end. Within one method, that is the one which begins first.
   */
  Optional<String> outermostLoop() {
    return depths.entrySet().stream()
        .min(
            Map.Entry.<String, Long>comparingByValue()
                .thenComparing(site -> site.getKey().length())
                .thenComparing(Map.Entry.comparingByKey()))
        .map(Map.Entry::getKey);
  }

  /** From now on each loop throws, so that a game which catches that does not get far. */
  void stop(String clause, boolean inDescribe) {
    drawing = inDescribe;
    verdict = clause;
  }

  @Override
  public void close() {
    stopObserving.run();
  }
}
