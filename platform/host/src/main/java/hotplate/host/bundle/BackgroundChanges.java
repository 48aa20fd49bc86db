package hotplate.host.bundle;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * What other threads are doing to the installed bundles: starting a swap's new ones, or
 * uninstalling its old ones. The frame thread calls {@link #settle} before it changes any itself.
 */
public final class BackgroundChanges {
  private static final long RETIREMENT_DELAY_MILLIS = 100;

  private final AtomicReference<@Nullable Runnable> cancelChange = new AtomicReference<>();
  private volatile CompletableFuture<Boolean> retirementDue =
      CompletableFuture.completedFuture(true);
  private volatile CompletableFuture<?> retirement = retirementDue;

  BackgroundChanges() {}

  /** Notes that another thread is starting bundles, and what makes it take them out again. */
  public void changing(Runnable cancel) {
    cancelChange.set(cancel);
  }

  /** Notes that the change with this way to cancel it is over. */
  public void changed(Runnable cancel) {
    cancelChange.compareAndSet(cancel, null);
  }

  /**
   * Has another thread uninstall bundles which have been replaced: once the new ones' first frames
   * have had the cores to themselves, or as soon as somebody waits for it.
   */
  public void retireSoon(Runnable work, Executor elsewhere) {
    retirementDue =
        new CompletableFuture<Boolean>()
            .completeOnTimeout(true, RETIREMENT_DELAY_MILLIS, TimeUnit.MILLISECONDS);
    retirement = retirementDue.thenRunAsync(work, elsewhere);
  }

  /** Any thread may wait. */
  public void awaitRetirement() {
    retirementDue.complete(true);
    retirement.join();
  }

  /** Cancels a swap that is being prepared, and waits until no other thread changes a bundle. */
  public void settle() {
    Runnable cancel = cancelChange.getAndSet(null);
    if (cancel != null) {
      cancel.run();
    }
    awaitRetirement();
  }
}
