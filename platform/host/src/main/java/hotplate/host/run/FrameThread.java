package hotplate.host.run;

import hotplate.host.bundle.Failures;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;

/** Runs the short steps of one swap between two ticks, and times the longest of them. */
final class FrameThread {
  /** A frame thread that takes longer is itself waiting, or held by a debugger. */
  private static final long PATIENCE_SECONDS = 2;

  /** The swap cannot be made while the game plays, and must close it. */
  static final class GivenUp extends RuntimeException {
    private static final long serialVersionUID = 1L;

    GivenUp(String why) {
      super(why);
    }
  }

  private final Thread thread;
  private final Executor betweenTicks;
  private final CompletableFuture<Boolean> cancelled = new CompletableFuture<>();
  private volatile double longestMillis;

  FrameThread(Thread thread, Executor betweenTicks) {
    this.thread = thread;
    this.betweenTicks = betweenTicks;
  }

  boolean isCurrent() {
    return thread.equals(Thread.currentThread());
  }

  /**
   * Waits until a step has been run. Any thread may call it.
   *
   * @throws GivenUp if the step throws or is not begun in time, or after {@link #cancel}
   */
  <T> T call(Supplier<T> step) {
    var taken = new AtomicBoolean();
    var answer = new CompletableFuture<Supervisor.Outcome<T>>();
    Executor executor = isCurrent() ? Runnable::run : betweenTicks;
    executor.execute(
        () -> {
          if (!cancelled.isDone() && taken.compareAndSet(false, true)) {
            long began = System.nanoTime();
            Supervisor.Outcome<T> outcome = Supervisor.call(step);
            longestMillis = Math.max(longestMillis, SwapTrials.millisSince(began));
            answer.complete(outcome);
          }
        });
    CompletableFuture.anyOf(answer, cancelled)
        .completeOnTimeout(false, PATIENCE_SECONDS, TimeUnit.SECONDS)
        .join();
    if (taken.compareAndSet(false, true)) {
      throw new GivenUp("the frame thread has other work");
    }
    Supervisor.Outcome<T> outcome = answer.join();
    if (outcome instanceof Supervisor.Threw<T> threw) {
      throw threw.thrown() instanceof GivenUp given
          ? given
          : new GivenUp(Failures.describe(threw.thrown()));
    }
    return outcome.value().orElseThrow();
  }

  /** Runs no more steps. */
  void cancel() {
    cancelled.complete(true);
  }

  double longestMillis() {
    return longestMillis;
  }
}
