package hotplate.host.store;

import static hotplate.host.store.DiskStorage.checked;

import hotplate.api.storage.Storage;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.slf4j.LoggerFactory;

/** Storage for replays, demos and benchmarks: it starts empty, and nothing reaches the disk. */
public final class MemoryStorage implements Storage {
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
    return List.copyOf(files.subMap(prefix, prefix + Character.MAX_VALUE).keySet());
  }

  @Override
  public Path location(String name) {
    return Path.of(checked(name));
  }

  @Override
  public void export(Path file, byte[] bytes) {
    LoggerFactory.getLogger(MemoryStorage.class)
        .info("{} is not written, because this game is only being shown", file);
  }
}
