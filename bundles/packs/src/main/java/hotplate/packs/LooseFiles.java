package hotplate.packs;

import hotplate.api.content.ContentFile;
import hotplate.api.file.FileWatch;
import hotplate.api.problem.ProblemException;
import java.io.ByteArrayInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.slf4j.LoggerFactory;

/**
 * Files that were opened by their path, outside any pack, and are reloaded when edited. A deleted
 * one keeps its last contents.
 */
final class LooseFiles {
  private final Map<String, Watched> watched = new ConcurrentHashMap<>();
  private final AtomicLong revision = new AtomicLong();

  /** A file as it was last read. */
  private record Watched(Path path, PackFile file, FileWatch watch) {}

  synchronized ContentFile open(Path path) {
    if (Files.isDirectory(path)) {
      throw FileProblems.of(path, "this is a folder", "name a file");
    }
    if (path.toFile().length() > Limits.FILE_BYTES) {
      throw PackFile.tooLarge(path.toString());
    }
    var watch = new FileWatch(path);
    byte[] bytes = PackFile.read(path.toString(), () -> Files.newInputStream(path));
    long stamp = PackFile.stampOf(bytes);
    var file =
        new PackFile(
            "",
            String.valueOf(path.getFileName()),
            path.toString(),
            () -> stamp,
            () -> new ByteArrayInputStream(bytes));
    Watched before = watched.put(file.id(), new Watched(path, file, watch));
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

  /** Reads the files that have changed. A pipe, which can be read only once, never counts. */
  synchronized void poll() {
    for (Watched last : watched.values()) {
      if (last.watch().poll() && last.watch().exists()) {
        try {
          open(last.path());
        } catch (ProblemException e) {
          LoggerFactory.getLogger(LooseFiles.class).warn("{}", e.getMessage());
        }
      }
    }
  }
}
