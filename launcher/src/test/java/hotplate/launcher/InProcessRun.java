package hotplate.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.logging.LogManager;

/**
 * The launcher, run on a thread of the tests' JVM behind the interface of a process. Each run has a
 * new Felix, which loads the built bundles afresh; only the JDK and the shared libraries stay warm.
 *
 * <p>Until it ends, a run has the JVM's working folder, standard streams and log to itself. It has
 * no process id and takes no signals.
 */
final class InProcessRun extends Process {
  private static final AtomicBoolean UNDER_WAY = new AtomicBoolean();

  private final MemoryPipe in = new MemoryPipe();
  private final MemoryPipe out = new MemoryPipe();
  private final MemoryPipe err = new MemoryPipe();
  private final CompletableFuture<Integer> status = new CompletableFuture<>();

  /** Whether a run can start now. With a display, it would open windows on the user's desktop. */
  static boolean available() {
    return WorkingFolder.canChange()
        && System.getenv("DISPLAY") == null
        && System.getenv("WAYLAND_DISPLAY") == null
        && !UNDER_WAY.get();
  }

  InProcessRun(List<String> arguments, Path folder, Home home) {
    if (UNDER_WAY.getAndSet(true)) {
      throw new IllegalStateException("another run is using this JVM");
    }
    status.completeAsync(
        () -> {
          try {
            return run(arguments.toArray(String[]::new), folder, home);
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          } finally {
            UNDER_WAY.set(false);
          }
        },
        work -> new Thread(work, "hotplate-main").start());
  }

  private int run(String[] arguments, Path folder, Home home) throws IOException {
    InputStream testIn = System.in;
    PrintStream testOut = System.out;
    PrintStream testErr = System.err;
    Thread.UncaughtExceptionHandler testHandler = Thread.getDefaultUncaughtExceptionHandler();
    try (var runOut = new PrintStream(out, true, UTF_8);
        var runErr = new PrintStream(err, true, UTF_8);
        var unused = new WorkingFolder(folder)) {
      System.setIn(in.source());
      System.setOut(runOut);
      System.setErr(runErr);
      return Main.run(arguments, home);
    } finally {
      in.close();
      LogManager.getLogManager().reset();
      Thread.setDefaultUncaughtExceptionHandler(testHandler);
      System.setIn(testIn);
      System.setOut(testOut);
      System.setErr(testErr);
    }
  }

  @Override
  public OutputStream getOutputStream() {
    return in;
  }

  @Override
  public InputStream getInputStream() {
    return out.source();
  }

  @Override
  public InputStream getErrorStream() {
    return err.source();
  }

  @Override
  public int waitFor() {
    return status.join();
  }

  @Override
  public int exitValue() {
    if (!status.isDone()) {
      throw new IllegalThreadStateException("the run has not ended");
    }
    return status.join();
  }

  @Override
  public CompletableFuture<Process> onExit() {
    return status.thenApply(unused -> this);
  }

  /** Ends its input, which is all that can be done to it. */
  @Override
  public void destroy() {
    in.close();
  }
}
