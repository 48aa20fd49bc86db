package hotplate.net.reach;

import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.slf4j.LoggerFactory;

/** Daemon threads for the libraries' blocking calls, and bounded waits for them. */
public final class Background {
  private Background() {}

  public static void start(String name, Runnable work) {
    daemon(name, work).start();
  }

  /** One thread that runs tasks in order. */
  static ScheduledExecutorService worker(String name) {
    return Executors.newSingleThreadScheduledExecutor(work -> daemon(name, work));
  }

  private static Thread daemon(String name, Runnable work) {
    var thread = new Thread(work, name);
    thread.setDaemon(true);
    return thread;
  }

  /** Waits for something to close, and gives up quietly. */
  public static void await(Future<?> closing, Duration limit) {
    try {
      closing.get(limit.toMillis(), TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } catch (ExecutionException | TimeoutException | CancellationException e) {
      LoggerFactory.getLogger(Background.class)
          .info("The network did not close cleanly: {}", e.toString());
    }
  }
}
