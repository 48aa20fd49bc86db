package hotplate.qubi;

import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import hotplate.api.storage.Storage;
import hotplate.testkit.MemoryStorage;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Storage that keeps exports off the disk too, since a damaged snapshot may name any file. */
final class SealedStorage implements Storage {
  final Map<Path, byte[]> exported = new HashMap<>();
  final Set<String> unreadable = new HashSet<>();
  private final Storage files = new MemoryStorage();

  @Override
  public Optional<byte[]> read(String name) {
    if (unreadable.contains(name)) {
      throw new ProblemException(new Problem(name, 0, "this file cannot be read", ""));
    }
    return files.read(name);
  }

  @Override
  public void write(String name, byte[] bytes) {
    files.write(name, bytes);
  }

  @Override
  public void delete(String name) {
    files.delete(name);
  }

  @Override
  public List<String> names(String prefix) {
    return files.names(prefix);
  }

  @Override
  public Path location(String name) {
    return files.location(name);
  }

  @Override
  public void export(Path file, byte[] bytes) {
    exported.put(file, bytes);
  }
}
