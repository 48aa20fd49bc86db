package hotplate.testkit;

import hotplate.api.problem.Problem;
import hotplate.api.settings.Setting;
import hotplate.api.settings.Settings;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Settings that start at their defaults and are saved nowhere. */
public final class MemorySettings implements Settings {
  private final Map<Setting<?>, Object> values = new ConcurrentHashMap<>();
  private final Map<String, Settings> games = new ConcurrentHashMap<>();
  private final List<String> gpuNames;

  /** Pretends that the machine has these GPUs. */
  public MemorySettings(String... gpuNames) {
    this.gpuNames = List.of(gpuNames);
  }

  @Override
  @SuppressWarnings("unchecked") // set() puts only a T under a Setting<T>.
  public <T> T get(Setting<T> setting) {
    return (T) values.getOrDefault(setting, setting.defaultValue());
  }

  @Override
  public <T> void set(Setting<T> setting, T value) {
    if (!setting.admits(value)) {
      throw new IllegalArgumentException(setting.key() + " cannot be " + value);
    }
    values.put(setting, value);
  }

  @Override
  public <T> T get(String gameId, Setting<T> setting) {
    return of(gameId).get(setting);
  }

  @Override
  public <T> void set(String gameId, Setting<T> setting, T value) {
    of(gameId).set(setting, value);
  }

  private Settings of(String gameId) {
    return games.computeIfAbsent(gameId, unused -> new MemorySettings());
  }

  @Override
  public List<String> gpuNames() {
    return gpuNames;
  }

  @Override
  public List<Problem> problems() {
    return List.of();
  }

  @Override
  public Path file() {
    return Path.of("settings.toml");
  }
}
