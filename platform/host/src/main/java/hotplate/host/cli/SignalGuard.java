package hotplate.host.cli;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.slf4j.LoggerFactory;

/**
 * While it is open, SIGTERM and Ctrl+C end the run in good order, with its saves and its replay.
 */
final class SignalGuard implements AutoCloseable {
  /** A game that hangs must not keep the program alive. */
  private static final long STOPPING_SECONDS = 10;

  /** A long replay takes a while to pack. */
  private static final long SAVING_SECONDS = 120;

  private final CountDownLatch stopped = new CountDownLatch(1);
  private final CountDownLatch saved = new CountDownLatch(1);
  private final Thread hook;

  /** Takes what asks the run to end. */
  SignalGuard(Runnable... quitting) {
    hook =
        new Thread(
            () -> {
              Stream.of(quitting).forEach(Runnable::run);
              try {
                if (stopped.await(STOPPING_SECONDS, TimeUnit.SECONDS)) {
                  saved.await(SAVING_SECONDS, TimeUnit.SECONDS);
                }
              } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
              }
            },
            "hotplate-signal");
    Runtime.getRuntime().addShutdownHook(hook);
  }

  /** Notes that the run has ended, and only writing is left. */
  void saving() {
    stopped.countDown();
  }

  @Override
  public void close() {
    stopped.countDown();
    saved.countDown();
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException signalled) {
      LoggerFactory.getLogger(SignalGuard.class).debug("The run was ended by a signal");
    }
  }
}
