package hotplate.api.toml;

import static java.util.Objects.requireNonNull;

import hotplate.api.problem.Problem;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.tomlj.Toml;
import org.tomlj.TomlTable;

/**
 * The keys of a TOML table. Letter case, hyphens and underscores in a key change nothing, so {@code
 * bake-seconds} finds {@code Bake_Seconds}.
 *
 * <p>A getter with no fallback wants its key, and notes a problem if it is absent. After a problem
 * a getter returns its fallback, or else the least or an empty value.
 */
public final class Table {
  private final TomlFile file;
  private final int line;
  private final boolean present;
  private final List<Value> values = new ArrayList<>();
  private final Map<String, List<Value>> byFoldedKey = new HashMap<>();
  private final Map<String, String> asked = new LinkedHashMap<>();
  private boolean anyKeyIsKnown;

  Table(TomlFile file, TomlTable parsed, int line, boolean present) {
    this.file = file;
    this.line = line;
    this.present = present;
    for (String key : parsed.keySet()) {
      List<String> path = List.of(key);
      values.add(
          new Value(
              file,
              key,
              requireNonNull(parsed.get(path)),
              requireNonNull(parsed.inputPositionOf(path)).line()));
    }
    values.sort(Comparator.comparingInt(Value::line));
    for (Value value : values) {
      byFoldedKey.computeIfAbsent(fold(value.key()), key -> new ArrayList<>()).add(value);
    }
  }

  /** The file that it stands in. */
  public TomlFile file() {
    return file;
  }

  /** The line of its heading. */
  public int line() {
    return line;
  }

  /** The line of a key, or of the heading if the key is absent. */
  public int line(String key) {
    return find(key).map(Value::line).orElse(line);
  }

  /** Whether the file has this table at all; see {@link #table}. */
  public boolean present() {
    return present;
  }

  /** Whether a key is there. */
  public boolean has(String key) {
    return find(key).isPresent();
  }

  /** Notes a problem on a key's line. */
  public void report(String key, String cause, String remedy) {
    file.report(line(key), cause, remedy);
  }

  /** The value of a key that may be absent. */
  public Optional<Value> find(String key) {
    asked.putIfAbsent(fold(key), key);
    List<Value> found = byFoldedKey.getOrDefault(fold(key), List.of());
    if (found.size() > 1) {
      found
          .get(1)
          .report(
              "\"" + key + "\" is already set on line " + found.get(0).line(),
              "remove one of the two");
    }
    return found.stream().findFirst();
  }

  /** The value of a key that must be there. */
  public Optional<Value> require(String key) {
    Optional<Value> value = find(key);
    if (value.isEmpty()) {
      file.report(line, "\"" + key + "\" is missing", "add a line that sets it");
    }
    return value;
  }

  /**
   * All values in the file's order, for a table whose keys the author chooses, such as a legend.
   * Their keys are as written, and none counts as unknown.
   */
  public List<Value> values() {
    anyKeyIsKnown = true;
    return List.copyOf(values);
  }

  /** A string that must be there. */
  public String string(String key) {
    return require(key).flatMap(Value::string).orElse("");
  }

  /** A string. */
  public String string(String key, String fallback) {
    return find(key).flatMap(Value::string).orElse(fallback);
  }

  /** An array of strings, empty if absent. */
  public List<String> strings(String key) {
    return array(key).stream().flatMap(value -> value.string().stream()).toList();
  }

  /** True or false. */
  public boolean flag(String key, boolean fallback) {
    return find(key).flatMap(Value::flag).orElse(fallback);
  }

  /** A whole number that must be there. */
  public int integer(String key, int min, int max) {
    return require(key).flatMap(value -> value.integer(min, max)).orElse(min);
  }

  /** A whole number. */
  public int integer(String key, int fallback, int min, int max) {
    return find(key).flatMap(value -> value.integer(min, max)).orElse(fallback);
  }

  /** A number that must be there. */
  public double number(String key, double min, double max) {
    return require(key).flatMap(value -> value.number(min, max)).orElse(min);
  }

  /** A number. */
  public double number(String key, double fallback, double min, double max) {
    return find(key).flatMap(value -> value.number(min, max)).orElse(fallback);
  }

  /** One of an enum's constants; see {@link Value#choice}. */
  public <E extends Enum<E>> E choice(String key, E fallback) {
    return find(key).flatMap(value -> value.choice(fallback.getDeclaringClass())).orElse(fallback);
  }

  /** A string of many lines that must be there. */
  public TextBlock block(String key) {
    return require(key).flatMap(Value::block).orElse(new TextBlock(List.of(), line));
  }

  /** An array's elements, none if absent. */
  public List<Value> array(String key) {
    return find(key).map(Value::elements).orElse(List.of());
  }

  /** A table; if absent, an empty one that is not {@link #present}. */
  public Table table(String key) {
    return find(key)
        .flatMap(Value::table)
        .orElseGet(() -> new Table(file, Toml.parse(""), line, false));
  }

  /** An array of tables, empty if absent. A single {@code [key]} counts as an array of one. */
  public List<Table> tables(String key) {
    return array(key).stream().flatMap(value -> value.table().stream()).toList();
  }

  void addUnknownKeys(List<Problem> problems) {
    for (Value value : values) {
      if (anyKeyIsKnown || asked.containsKey(fold(value.key()))) {
        value.addUnknownKeys(problems);
      } else {
        problems.add(
            new Problem(
                file.origin(),
                value.line(),
                "the key \"" + value.key() + "\" is unknown here",
                Spelling.remedy(value.key(), asked.values())));
      }
    }
  }

  static String fold(String key) {
    return key.toLowerCase(Locale.ROOT).replace("-", "").replace("_", "").replace(" ", "");
  }
}
