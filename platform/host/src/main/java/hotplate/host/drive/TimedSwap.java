package hotplate.host.drive;

import hotplate.api.game.Game;
import hotplate.api.host.BundleInfo;
import hotplate.host.bundle.Installation;
import hotplate.host.offscreen.OffscreenRun;
import hotplate.host.run.SwapRecord;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;

/**
 * Swaps a jar as the console does, while a run plays on in real time, and times each turn of the
 * loop: the queued work, the tick that is due and the frame.
 */
final class TimedSwap {
  private static final long TICK_NANOS = 1_000_000_000 / Game.TICKS_PER_SECOND;

  private final Run run;
  private final Installation installation;
  private long nextTickNanos = System.nanoTime();
  private long longestNanos;

  TimedSwap(Run run, Installation installation) {
    this.run = run;
    this.installation = installation;
  }

  OffscreenRun.Timing measure(Path jar, boolean everyFrame) {
    Thread frameThread = Thread.currentThread();
    Executor betweenTicks =
        work -> {
          run.later(work);
          LockSupport.unpark(frameThread);
        };
    Executor elsewhere = work -> new Thread(work, "hotplate-worker").start();
    run.swapper().reachFrameThreadBy(betweenTicks);
    long began = System.nanoTime();
    CompletableFuture<SwapRecord> swap =
        CompletableFuture.supplyAsync(
                () -> run.swapper().prepare(jar, BundleInfo.Source.SWAPPED, Optional.empty()),
                elsewhere)
            .thenApplyAsync(Supplier::get, betweenTicks);
    while (!swap.isDone()) {
      turn(() -> everyFrame || swap.isDone());
    }
    long running = System.nanoTime();
    var retired = CompletableFuture.runAsync(installation.background()::awaitRetirement, elsewhere);
    while (!retired.isDone()) {
      turn(() -> everyFrame);
    }
    return new OffscreenRun.Timing(
        swap.join().outcome().words(), longestNanos / 1e6, (running - began) / 1e6);
  }

  private void turn(Supplier<Boolean> drawing) {
    LockSupport.parkNanos(nextTickNanos - System.nanoTime());
    long began = System.nanoTime();
    run.betweenTicks();
    boolean due = began >= nextTickNanos;
    if (due) {
      run.advance();
      nextTickNanos = Math.max(nextTickNanos + TICK_NANOS, began);
    }
    if (drawing.get()) {
      run.engine().pictures().draw(1);
    }
    longestNanos = Math.max(longestNanos, System.nanoTime() - began);
  }
}
