package hotplate.host.drive;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.slf4j.LoggerFactory;

/**
 * Once a run has begun, SIGTERM and Ctrl+C ask it to end, and the process waits until this is
 * closed: until saves and the replay are written and the GPU is closed. NVIDIA's driver aborts a
 * process that exits with its device still open. For the frame thread.
 */
public final class SignalGuard implements AutoCloseable {
  /** A game that hangs must not keep the program alive. */
  private static final long STOPPING_SECONDS = 10;

  /** A long replay takes a while to pack. */
  private static final long SAVING_SECONDS = 120;

  private final CountDownLatch stopped = new CountDownLatch(1);
  private final CountDownLatch closed = new CountDownLatch(1);
  private final Thread hook = new Thread(this::delayExit, "hotplate-signal");
  private volatile Runnable quit = () -> {};
  private volatile boolean signalled;
  private boolean hooked;

  SignalGuard() {}

  /** Takes what asks the run to end, which the signal's own thread will call. */
  public void watch(Runnable quitting) {
    quit = quitting;
    watch();
  }

  /** For a run that asks {@link #wasSignalled} as it goes. */
  void watch() {
    if (!hooked) {
      hooked = true;
      Runtime.getRuntime().addShutdownHook(hook);
    }
  }

  boolean wasSignalled() {
    return signalled;
  }

  /** Notes that the run has ended, and only writing and closing are left. */
  public void saving() {
    stopped.countDown();
  }

  private void delayExit() {
    signalled = true;
    quit.run();
    try {
      if (stopped.await(STOPPING_SECONDS, TimeUnit.SECONDS)) {
        closed.await(SAVING_SECONDS, TimeUnit.SECONDS);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  @Override
  public void close() {
    stopped.countDown();
    closed.countDown();
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException exiting) {
      LoggerFactory.getLogger(SignalGuard.class).debug("The run was ended by a signal");
    }
  }
}
