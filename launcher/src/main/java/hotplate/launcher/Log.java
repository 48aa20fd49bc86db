package hotplate.launcher;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The one backend behind slf4j. Warnings go to standard error as bare sentences; they and the rest
 * go to this run's file, with stack traces.
 */
final class Log extends Handler {
  private static final int KEPT_FILES = 20;

  private final Path folder;
  private final Path file;
  private @Nullable PrintWriter out;

  private Log(Path folder) {
    this.folder = folder;
    file =
        folder.resolve(
            "hotplate-"
                + System.currentTimeMillis() / 1000
                + "-"
                + ProcessHandle.current().pid()
                + ".log");
  }

  static Log start(Path folder) {
    var log = new Log(folder);
    java.util.logging.LogManager.getLogManager().reset();
    Logger.getLogger("").addHandler(log);
    return log;
  }

  Path file() {
    return file;
  }

  /** Reports a failure that nothing else caught. */
  void crash(Throwable failure) {
    var entry =
        new LogRecord(
            Level.SEVERE,
            System.getProperty("hotplate.title", "Hotplate")
                + " has crashed ("
                + failure
                + "); the details are in "
                + file
                + ".");
    entry.setThrown(failure);
    publish(entry);
  }

  @Override
  public synchronized void publish(LogRecord entry) {
    if (entry.getLevel().intValue() >= Level.WARNING.intValue()) {
      System.err.println(entry.getMessage());
    }
    if (out == null) {
      out = open();
    }
    out.println(entry.getInstant() + " " + entry.getLevel() + " " + entry.getMessage());
    if (entry.getThrown() != null) {
      entry.getThrown().printStackTrace(out);
    }
    out.flush();
  }

  private PrintWriter open() {
    try {
      Files.createDirectories(folder);
      try (Stream<Path> logs = Files.list(folder)) {
        for (Path old :
            logs.filter(
                    each -> String.valueOf(each.getFileName()).matches("hotplate-[\\d-]+\\.log"))
                .sorted(Comparator.reverseOrder())
                .skip(KEPT_FILES - 1)
                .toList()) {
          Files.deleteIfExists(old);
        }
      }
      return new PrintWriter(Files.newBufferedWriter(file));
    } catch (IOException e) {
      System.err.println(
          file + ": the log cannot be written; set HOTPLATE_HOME to a folder that can.");
      return new PrintWriter(Writer.nullWriter());
    }
  }

  @Override
  public void flush() {}

  // Java closes handlers as it shuts down, while the host may still be saving and logging.
  @Override
  public void close() {}
}
