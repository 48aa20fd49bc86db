package hotplate.testkit;

import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import hotplate.api.storage.AtomicFiles;
import hotplate.api.storage.Storage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * Storage that lasts as long as the test. It refuses the names that the host does. Exports go to
 * the real disk.
 */
public final class MemoryStorage implements Storage {
  private static final Pattern NAME = Pattern.compile("[\\w-][\\w.-]*(/[\\w-][\\w.-]*)*");

  private final SortedMap<String, byte[]> files = new TreeMap<>();

  @Override
  public Optional<byte[]> read(String name) {
    return Optional.ofNullable(files.get(checked(name))).map(byte[]::clone);
  }

  @Override
  public void write(String name, byte[] bytes) {
    files.put(checked(name), bytes.clone());
  }

  @Override
  public void delete(String name) {
    files.remove(checked(name));
  }

  @Override
  public List<String> names(String prefix) {
    return files.keySet().stream().filter(name -> name.startsWith(prefix)).toList();
  }

  @Override
  public Path location(String name) {
    return Path.of("storage", checked(name));
  }

  @Override
  public void export(Path file, byte[] bytes) {
    try {
      AtomicFiles.write(file, bytes);
    } catch (IOException e) {
      throw new ProblemException(new Problem(file.toString(), 0, "cannot be written", ""));
    }
  }

  private static String checked(String name) {
    if (!NAME.matcher(name).matches()) {
      throw new IllegalArgumentException(
          "a stored name is parts of letters, digits, dots, hyphens and underscores between slashes, not '"
              + name
              + "'");
    }
    return name;
  }
}
