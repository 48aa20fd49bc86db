package hotplate.cpufluid.gas;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Threads that share out the bands of a pass. A step has some fifty passes of a few microseconds,
 * far too short for an executor's wake-ups, so helpers spin between passes and park between steps.
 * The caller takes whatever they have not begun, and so never waits for one that is asleep.
 */
final class WorkerPool implements AutoCloseable {
  private static final int SPINS_BEFORE_SLEEP = 5000;

  /** How much of the time that helpers have saved is remembered, to set against their stalls. */
  private static final long MOST_CREDIT_NANOS = 20_000_000;

  /** No band takes this long, unless its thread has lost its core to another program. */
  private static final long MOST_DEBT_NANOS = 1_500_000;

  /** Once helpers have cost more than they saved, the caller works alone for some steps. */
  private static final int STEPS_ALONE = 20;

  /** Work on one band, by the thread with the given number; the caller is 0. */
  interface Task {
    void run(int band, int thread);
  }

  private record Pass(Task task, AtomicIntegerArray taken, AtomicInteger left) {}

  private final List<Thread> helpers = new ArrayList<>();
  private volatile @Nullable Pass pass;
  private volatile @Nullable Throwable failure;
  private volatile boolean closed;
  private int stepsAlone;
  private long creditNanos;

  WorkerPool(int threads) {
    for (int thread = 1; thread < threads; thread++) {
      int number = thread;
      Thread helper = new Thread(() -> help(number), "air-" + number);
      helper.setDaemon(true);
      helpers.add(helper);
    }
    helpers.forEach(Thread::start);
  }

  int threads() {
    return helpers.size() + 1;
  }

  /** Returns when the task has run on every band. */
  void run(int bands, Task task) {
    if (helpers.isEmpty() || stepsAlone > 0 || bands < 2) {
      for (int band = 0; band < bands; band++) {
        task.run(band, 0);
      }
      return;
    }
    boolean parked = pass == null;
    Pass next = new Pass(task, new AtomicIntegerArray(bands), new AtomicInteger(bands));
    pass = next;
    if (parked) {
      helpers.forEach(LockSupport::unpark);
    }
    long started = System.nanoTime();
    int own = work(next, 0);
    long waitedFrom = System.nanoTime();
    for (int spins = 0; next.left().get() > 0; spins++) {
      pause(spins);
    }
    long saved = (waitedFrom - started) * (bands - own) / Math.max(1, own);
    creditNanos =
        Math.min(MOST_CREDIT_NANOS, creditNanos + saved - (System.nanoTime() - waitedFrom));
    if (creditNanos < -MOST_DEBT_NANOS) {
      creditNanos = 0;
      pass = null;
      stepsAlone = STEPS_ALONE;
    }
    if (failure != null) {
      throw new IllegalStateException("a pass over the air failed", failure);
    }
  }

  /** Lets the helpers park until the next pass. */
  void rest() {
    pass = null;
  }

  /** Ends a step, and lets the helpers rest. */
  void endStep() {
    rest();
    stepsAlone = Math.max(0, stepsAlone - 1);
  }

  @SuppressWarnings("ReferenceEquality") // A pass is new if it is another object.
  private void help(int thread) {
    Pass done = null;
    for (int spins = 0; !closed; spins++) {
      Pass current = pass;
      if (current == null) {
        LockSupport.park(this);
      } else if (current == done) {
        pause(spins);
      } else {
        work(current, thread);
        done = current;
        spins = 0;
      }
    }
  }

  /** Each thread starts at its own bands, which are in its cache. Returns how many it took. */
  private int work(Pass current, int thread) {
    int taken = 0;
    int bands = current.taken().length();
    int first = thread * bands / threads();
    for (int offset = 0; offset < bands; offset++) {
      int band = (first + offset) % bands;
      if (current.taken().get(band) == 0 && current.taken().compareAndSet(band, 0, 1)) {
        taken++;
        try {
          current.task().run(band, thread);
        } catch (RuntimeException | Error e) {
          failure = e;
        } finally {
          current.left().decrementAndGet();
        }
      }
    }
    return taken;
  }

  private static void pause(int spins) {
    if (spins < SPINS_BEFORE_SLEEP) {
      Thread.onSpinWait();
    } else {
      LockSupport.parkNanos(1);
    }
  }

  @Override
  public void close() {
    closed = true;
    helpers.forEach(LockSupport::unpark);
    try {
      for (Thread helper : helpers) {
        helper.join();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
