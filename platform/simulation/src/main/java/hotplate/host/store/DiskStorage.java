package hotplate.host.store;

import static java.util.Objects.requireNonNull;

import hotplate.api.storage.AtomicFiles;
import hotplate.api.storage.Storage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One game's own files, in a folder. */
public final class DiskStorage implements Storage {
  private static final Pattern NAME = Pattern.compile("[\\w-][\\w.-]*(/[\\w-][\\w.-]*)*");

  private final Path folder;

  public DiskStorage(Path folder) {
    this.folder = folder;
  }

  @Override
  public Optional<byte[]> read(String name) {
    try {
      return Optional.of(Files.readAllBytes(location(name)));
    } catch (NoSuchFileException e) {
      return Optional.empty();
    } catch (IOException e) {
      throw FileProblems.unreadable(location(name), e);
    }
  }

  @Override
  public void write(String name, byte[] bytes) {
    export(location(name), bytes);
  }

  @Override
  public void delete(String name) {
    try {
      Files.deleteIfExists(location(name));
    } catch (IOException e) {
      throw FileProblems.unwritable(location(name), e);
    }
  }

  @Override
  public List<String> names(String prefix) {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> files = Files.walk(folder)) {
      return files
          .filter(Files::isRegularFile)
          .map(file -> folder.relativize(file).toString().replace('\\', '/'))
          .filter(name -> name.startsWith(prefix) && NAME.matcher(name).matches())
          .sorted()
          .toList();
    } catch (IOException e) {
      throw FileProblems.unreadable(folder, e);
    } catch (UncheckedIOException e) {
      throw FileProblems.unreadable(folder, requireNonNull(e.getCause()));
    }
  }

  @Override
  public Path location(String name) {
    return folder.resolve(checked(name));
  }

  static String checked(String name) {
    if (!NAME.matcher(name).matches()) {
      throw new IllegalArgumentException(
          "a stored name is letters, digits, dots, hyphens, underscores and slashes, not '"
              + name
              + "'");
    }
    return name;
  }

  @Override
  public void export(Path file, byte[] bytes) {
    try {
      AtomicFiles.write(file, bytes);
    } catch (IOException e) {
      throw FileProblems.unwritable(file, e);
    }
  }
}
