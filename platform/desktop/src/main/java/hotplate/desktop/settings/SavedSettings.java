package hotplate.desktop.settings;

import hotplate.api.file.FileWatch;
import hotplate.api.input.Axis;
import hotplate.api.input.PadAxis;
import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import hotplate.api.settings.Setting;
import hotplate.api.settings.Settings;
import hotplate.desktop.input.Control;
import hotplate.desktop.input.Keymap;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * Settings and bindings, read from their file at first use and whenever it has been written, and
 * saved at each change.
 */
public final class SavedSettings implements Settings, Keymap {
  private static final Pattern NUMBER = Pattern.compile("-?\\d+\\.\\d+(E-?\\d+)?");

  private final SettingsFile file;
  private final Supplier<List<String>> gpuNames;
  private final Map<Setting<?>, Object> values = new HashMap<>();
  private final Map<Entry, List<Control>> bindings = new HashMap<>();
  private final Map<AxisEntry, PadAxis> axes = new HashMap<>();

  /** As strings, and never as an object of a game's, which would pin its bundle. */
  private final Map<String, Optional<String>> gameValues = new HashMap<>();

  private @Nullable ParsedSettings parsed;
  private List<Problem> problems = List.of();
  private @Nullable FileWatch watch;

  /** Keeps {@code settings.toml} in a folder that need not exist yet. */
  public SavedSettings(Path folder, Supplier<List<String>> gpuNames) {
    this.file = new SettingsFile(folder.resolve("settings.toml"));
    this.gpuNames = gpuNames;
  }

  /** Reads the file at the first call. */
  private FileWatch load() {
    if (watch == null) {
      watch = new FileWatch(file.path());
      read();
    }
    return watch;
  }

  /** Reads the file again if it has been edited, and returns whether it did. */
  public synchronized boolean followFile() {
    boolean edited = load().poll();
    if (edited) {
      read();
    }
    return edited;
  }

  private void read() {
    values.clear();
    bindings.clear();
    axes.clear();
    gameValues.clear();
    parsed = null;
    try {
      file.read()
          .ifPresentOrElse(
              stored -> {
                parsed = stored;
                values.putAll(stored.values);
                bindings.putAll(stored.bindings);
                axes.putAll(stored.axes);
                report(stored.problems);
              },
              () -> report(List.of()));
    } catch (ProblemException e) {
      report(e.problems());
    }
  }

  private void report(List<Problem> found) {
    for (Problem problem : found) {
      if (!problems.contains(problem)) {
        LoggerFactory.getLogger(SavedSettings.class).warn("{}", problem.sentence());
      }
    }
    problems = found;
  }

  @Override
  @SuppressWarnings("unchecked") // Only a T is ever put under a Setting<T>.
  public synchronized <T> T get(Setting<T> setting) {
    load();
    return (T) values.getOrDefault(setting, setting.defaultValue());
  }

  @Override
  public synchronized <T> void set(Setting<T> setting, T value) {
    if (!Setting.ALL.contains(setting) || !setting.admits(value)) {
      throw new IllegalArgumentException(setting.key() + " cannot be " + value);
    }
    if (!get(setting).equals(value)) {
      values.put(setting, value);
      report(file.change(Map.of(setting.key(), Optional.of(SettingsText.toml(setting, value)))));
    }
  }

  @Override
  public synchronized <T> T get(String gameId, Setting<T> setting) {
    load();
    return gameValues
        .computeIfAbsent(SettingsText.key(gameId, setting.key()), key -> stored(key, setting))
        .flatMap(text -> typed(setting, text))
        .orElse(setting.defaultValue());
  }

  private Optional<String> stored(String key, Setting<?> setting) {
    ParsedSettings now = parsed;
    if (now == null || !now.games.containsKey(key)) {
      return Optional.empty();
    }
    Optional<String> value = now.gameValue(key, setting).map(SavedSettings::text);
    if (value.isEmpty()) {
      report(now.problemsSoFar());
    }
    return value;
  }

  private static String text(Object value) {
    return value instanceof Enum<?> constant ? constant.name() : value.toString();
  }

  /** Empty if a swap has changed the setting, so that it no longer takes the value. */
  @SuppressWarnings("unchecked") // Each kind of setting gives a value of its own type.
  private static <T> Optional<T> typed(Setting<T> setting, String text) {
    Optional<?> value = Optional.of(text);
    if (setting instanceof Setting.Flag) {
      value = Optional.of(Boolean.valueOf(text));
    } else if (setting instanceof Setting.Range) {
      value = Optional.of(text).filter(NUMBER.asMatchPredicate()).map(Float::valueOf);
    } else if (setting instanceof Setting.Choice<?> choice) {
      value = choice.choices().stream().filter(each -> each.name().equals(text)).findFirst();
    }
    return value.map(found -> (T) found).filter(setting::admits);
  }

  @Override
  public synchronized <T> void set(String gameId, Setting<T> setting, T value) {
    if (!setting.admits(value)) {
      throw new IllegalArgumentException(setting.key() + " cannot be " + value);
    }
    if (!get(gameId, setting).equals(value)) {
      String key = SettingsText.key(gameId, setting.key());
      gameValues.put(key, Optional.of(text(value)));
      report(file.change(Map.of(key, Optional.of(SettingsText.toml(value)))));
    }
  }

  @Override
  public List<String> gpuNames() {
    return gpuNames.get();
  }

  @Override
  public synchronized List<Problem> problems() {
    load();
    return problems;
  }

  @Override
  public Path file() {
    return file.path();
  }

  @Override
  public synchronized Optional<List<Control>> changed(Entry entry) {
    load();
    return Optional.ofNullable(bindings.get(entry));
  }

  @Override
  public synchronized void change(Map<Entry, List<Control>> entries) {
    load();
    bindings.putAll(entries);
    Map<String, Optional<String>> changes = new TreeMap<>();
    entries.forEach(
        (entry, controls) ->
            changes.put(SettingsText.key(entry), Optional.of(SettingsText.array(controls))));
    report(file.change(changes));
  }

  @Override
  public synchronized PadAxis padAxis(String gameId, Axis axis) {
    load();
    return axes.getOrDefault(new AxisEntry(gameId, axis.id()), axis.pad());
  }

  @Override
  public synchronized void moveAxes(Map<AxisEntry, PadAxis> entries) {
    load();
    axes.putAll(entries);
    Map<String, Optional<String>> changes = new TreeMap<>();
    entries.forEach(
        (entry, pad) -> changes.put(SettingsText.key(entry), Optional.of(SettingsText.toml(pad))));
    report(file.change(changes));
  }

  @Override
  public synchronized void reset(String gameId) {
    load();
    Map<String, Optional<String>> changes = new TreeMap<>();
    for (Entry entry : List.copyOf(bindings.keySet())) {
      if (entry.gameId().equals(gameId)) {
        bindings.remove(entry);
        changes.put(SettingsText.key(entry), Optional.empty());
      }
    }
    for (AxisEntry entry : List.copyOf(axes.keySet())) {
      if (entry.gameId().equals(gameId)) {
        axes.remove(entry);
        changes.put(SettingsText.key(entry), Optional.empty());
      }
    }
    if (!changes.isEmpty()) {
      report(file.change(changes));
    }
  }
}
