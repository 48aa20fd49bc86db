package hotplate.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;

/** A Hotplate process that a test talks to. It waits for output, never for time. */
final class Running implements AutoCloseable {
  private final Process process;
  private final Lines out;
  private final Lines err;

  Running(Process process) {
    this.process = process;
    out = new Lines(process.inputReader(UTF_8));
    err = new Lines(process.errorReader(UTF_8));
  }

  long pid() {
    return process.pid();
  }

  boolean alive() {
    return process.isAlive();
  }

  /** Types a line into the console. */
  void type(String line) throws IOException {
    process.outputWriter(UTF_8).append(line).append('\n').flush();
  }

  /** Types a command, and returns the next line of standard output. */
  String ask(String line) throws IOException {
    type(line);
    return nextOutput();
  }

  /** The next line of standard output. */
  String nextOutput() {
    return out.await("");
  }

  /** The next line of standard error that holds a text. */
  String awaitError(String text) {
    return err.await(text);
  }

  /** Ends standard input, and waits for the process to end. */
  Hotplate.Exit finish() throws IOException {
    process.getOutputStream().close();
    return new Hotplate.Exit(awaitExit(), out.all(), err.all());
  }

  private int awaitExit() {
    return process
        .onExit()
        .orTimeout(Hotplate.PATIENCE.toSeconds(), TimeUnit.SECONDS)
        .join()
        .exitValue();
  }

  /** Asks it to end, as Ctrl-C does. */
  Hotplate.Exit interrupt() throws IOException {
    process.toHandle().destroy();
    return finish();
  }

  /** Kills a real process, as a power cut would. A run in this JVM only loses its input. */
  @Override
  public void close() {
    process.destroyForcibly();
    awaitExit();
  }

  private final class Lines {
    private final BlockingQueue<Optional<String>> unread = new LinkedBlockingQueue<>();
    private final List<String> seen = Collections.synchronizedList(new ArrayList<>());
    private final CompletableFuture<Void> reading;

    Lines(BufferedReader reader) {
      reading =
          CompletableFuture.runAsync(
              () -> {
                try {
                  reader
                      .lines()
                      .forEach(
                          line -> {
                            seen.add(line);
                            unread.add(Optional.of(line));
                          });
                } finally {
                  unread.add(Optional.empty());
                }
              },
              work -> new Thread(work).start());
    }

    String await(String text) {
      try {
        while (true) {
          Optional<String> line = unread.poll(2, TimeUnit.MINUTES);
          if (line == null || line.isEmpty()) {
            throw new AssertionError(
                "no line with '" + text + "' came; output: " + out.seen + "; errors: " + err.seen);
          }
          if (line.get().contains(text)) {
            return line.get();
          }
        }
      } catch (InterruptedException e) {
        throw new AssertionError(e);
      }
    }

    String all() {
      reading.join();
      return seen.stream().map(line -> line + "\n").collect(Collectors.joining());
    }
  }
}
