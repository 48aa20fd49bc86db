package hotplate.api.file;

import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * The attributes that differ after a file has been written. Comparing two stamps finds a change
 * without reading the file.
 *
 * @param modifiedNanos since 1970
 * @param fileKey tells a file from one that was renamed over it with the same time and size; null
 *     where the system has no such key
 */
public record FileStamp(long modifiedNanos, long sizeBytes, @Nullable Object fileKey) {
  /** The stamp in attributes that have been read already. */
  public static FileStamp of(BasicFileAttributes file) {
    return new FileStamp(
        file.lastModifiedTime().to(TimeUnit.NANOSECONDS), file.size(), file.fileKey());
  }

  /**
   * Follows links. Empty for anything but a regular file: one that is missing, a folder, a pipe.
   */
  public static Optional<FileStamp> read(Path file) {
    try {
      var attributes = Files.readAttributes(file, BasicFileAttributes.class);
      return attributes.isRegularFile() ? Optional.of(of(attributes)) : Optional.empty();
    } catch (IOException missing) {
      return Optional.empty();
    }
  }

  /**
   * The stamps of all files below a folder, but for editors' hidden, autosave and backup files.
   * What is deleted while the folder is being listed is left out, as an editor's temporary file is.
   *
   * @throws IOException if the folder itself is missing, or one below it cannot be listed
   */
  public static SortedMap<Path, FileStamp> readSources(Path folder) throws IOException {
    var stamps = new TreeMap<Path, FileStamp>();
    Files.walkFileTree(
        folder,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes unfollowed) {
            if (!isEditors(String.valueOf(file.getFileName()))) {
              read(file).ifPresent(stamp -> stamps.put(file, stamp));
            }
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException e) throws IOException {
            if (e instanceof NoSuchFileException && !file.equals(folder)) {
              return FileVisitResult.CONTINUE;
            }
            throw e;
          }
        });
    return stamps;
  }

  private static boolean isEditors(String name) {
    return name.startsWith(".") || name.startsWith("#") || name.endsWith("~");
  }

  /** The stamp as one number, which differs for different stamps but for a rare collision. */
  public long digest() {
    long oddMultiplier = 0x9E3779B97F4A7C15L;
    return (modifiedNanos * oddMultiplier + sizeBytes) * oddMultiplier + Objects.hashCode(fileKey);
  }
}
