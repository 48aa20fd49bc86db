package hotplate.packs;

import hotplate.api.content.ContentFile;
import hotplate.api.problem.ProblemException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.slf4j.LoggerFactory;

/**
 * The files that were named one by one, outside any pack. One that vanishes stays as it last was.
 */
final class LooseFiles {
  private final Map<String, Watched> watched = new ConcurrentHashMap<>();
  private final AtomicLong revision = new AtomicLong();

  /**
   * A file as last read.
   *
   * @param readAt the mark of its date and size when it was read
   * @param seenAt that mark when it was last looked at
   */
  private record Watched(Path path, PackFile file, long readAt, long seenAt) {}

  synchronized ContentFile open(Path path) {
    if (Files.isDirectory(path)) {
      throw Refusals.of(path, "this is a folder", "name a file");
    }
    if (path.toFile().length() > Limits.FILE_BYTES) {
      throw PackFile.tooLarge(path.toString());
    }
    long mark = mark(path);
    byte[] bytes = PackFile.read(path.toString(), () -> Files.newInputStream(path));
    long stamp = PackFile.stampOf(bytes);
    var file =
        new PackFile(
            "",
            String.valueOf(path.getFileName()),
            path.toString(),
            () -> stamp,
            () -> new ByteArrayInputStream(bytes));
    Watched before = watched.put(file.id(), new Watched(path, file, mark, mark));
    if (before == null || before.file().stamp() != stamp) {
      revision.incrementAndGet();
    }
    return file;
  }

  Optional<ContentFile> find(String id) {
    return Optional.ofNullable(watched.get(id)).map(Watched::file);
  }

  long revision() {
    return revision.get();
  }

  /** Reads a changed file once it has stood still for two calls, so never one half written. */
  synchronized void poll() {
    watched.forEach(
        (id, last) -> {
          long mark = mark(last.path());
          if (mark != last.seenAt()) {
            watched.put(id, new Watched(last.path(), last.file(), last.readAt(), mark));
          } else if (mark != last.readAt() && mark != 0) {
            try {
              open(last.path());
            } catch (ProblemException e) {
              watched.put(id, new Watched(last.path(), last.file(), mark, mark));
              LoggerFactory.getLogger(LooseFiles.class).warn("{}", e.getMessage());
            }
          }
        });
  }

  /** Zero for what is missing, and for a pipe, which can be read only once. */
  private static long mark(Path path) {
    try {
      var attributes = Files.readAttributes(path, BasicFileAttributes.class);
      return attributes.isRegularFile() ? PackFile.stampOf(attributes) : 0;
    } catch (IOException e) {
      return 0;
    }
  }
}
