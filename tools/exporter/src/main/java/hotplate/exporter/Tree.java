package hotplate.exporter;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.UnixStat;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;

/** The files of an archive, by their names in it. Each is read only as it is written. */
final class Tree {
  /** Fixed, so that the same game gives the same archive. */
  private static final FileTime DATE = FileTime.from(Instant.parse("2026-01-01T12:00:00Z"));

  private static final int BUFFER_BYTES = 1 << 16;

  /** A file's bytes. */
  interface Content {
    byte[] read() throws IOException;
  }

  private record Entry(Content content, boolean executable) {
    int mode() {
      return UnixStat.FILE_FLAG
          | (executable ? UnixStat.DEFAULT_DIR_PERM : UnixStat.DEFAULT_FILE_PERM);
    }
  }

  private final SortedMap<String, Entry> entries = new TreeMap<>();

  Tree add(String name, Content content) {
    entries.put(name, new Entry(content, false));
    return this;
  }

  Tree addFile(String name, Path file) {
    return add(name, () -> Files.readAllBytes(file));
  }

  Tree addText(String name, String text) {
    return add(name, () -> text.getBytes(UTF_8));
  }

  Tree addProgram(String name, Content content) {
    entries.put(name, new Entry(content, true));
    return this;
  }

  /** Adds another tree, with a prefix that is empty or ends in a slash. */
  Tree addTree(String prefix, Tree other) {
    other.entries.forEach((name, entry) -> entries.put(prefix + name, entry));
    return this;
  }

  /** Adds the wanted files below a folder, if there is one. A link gives the file it leads to. */
  Tree addFolder(String prefix, Path folder, Predicate<String> wanted) throws IOException {
    if (Files.isDirectory(folder)) {
      try (Stream<Path> files = Files.walk(folder.toRealPath())) {
        for (Path file : files.filter(Files::isRegularFile).toList()) {
          String name =
              folder.toRealPath().relativize(file).toString().replace(File.separatorChar, '/');
          if (wanted.test(name)) {
            addFile(prefix + name, file);
          }
        }
      }
    }
    return this;
  }

  /** Writes the files, none of them executable. */
  void writeFolder(Path folder) throws IOException {
    for (Map.Entry<String, Entry> each : entries.entrySet()) {
      Path file = folder.resolve(each.getKey());
      Files.createDirectories(file.getParent());
      Files.write(file, each.getValue().content().read());
    }
  }

  /** Closes the stream. */
  void writeTarGz(OutputStream out) throws IOException {
    try (var tar = new TarArchiveOutputStream(new GZIPOutputStream(out, BUFFER_BYTES), "UTF-8")) {
      tar.setLongFileMode(TarArchiveOutputStream.LONGFILE_POSIX);
      for (Map.Entry<String, Entry> each : entries.entrySet()) {
        byte[] bytes = each.getValue().content().read();
        var entry = new TarArchiveEntry(each.getKey());
        entry.setMode(each.getValue().mode());
        entry.setModTime(DATE);
        entry.setSize(bytes.length);
        tar.putArchiveEntry(entry);
        tar.write(bytes);
        tar.closeArchiveEntry();
      }
    }
  }

  /** Closes the stream. */
  void writeZip(OutputStream out) throws IOException {
    try (var zip = new ZipArchiveOutputStream(new BufferedOutputStream(out, BUFFER_BYTES))) {
      for (Map.Entry<String, Entry> each : entries.entrySet()) {
        var entry = new ZipArchiveEntry(each.getKey());
        entry.setUnixMode(each.getValue().mode());
        entry.setTime(DATE.toMillis());
        zip.putArchiveEntry(entry);
        zip.write(each.getValue().content().read());
        zip.closeArchiveEntry();
      }
    }
  }
}
