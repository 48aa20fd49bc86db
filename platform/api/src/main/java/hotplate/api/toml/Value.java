package hotplate.api.toml;

import static java.util.Objects.requireNonNull;

import hotplate.api.problem.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tomlj.TomlArray;
import org.tomlj.TomlTable;

/**
 * A value and its line. Asking for it as the wrong kind, or finding it out of range, notes a
 * problem with its {@link TomlFile} and gives nothing.
 */
public final class Value {
  private final TomlFile file;
  private final String key;
  private final Object raw;
  private final int line;
  private @Nullable Table table;
  private @Nullable List<Value> elements;

  Value(TomlFile file, String key, Object raw, int line) {
    this.file = file;
    this.key = key;
    this.raw = raw;
    this.line = line;
  }

  /** Its key as written; for an element of an array, the array's key. */
  public String key() {
    return key;
  }

  /** Where it stands, counted from 1. */
  public int line() {
    return line;
  }

  /** Whether it is a string, for a key that admits several kinds. */
  public boolean isString() {
    return raw instanceof String;
  }

  /** Whether it is a table. */
  public boolean isTable() {
    return raw instanceof TomlTable;
  }

  /** Whether it is an array. */
  public boolean isArray() {
    return raw instanceof TomlArray;
  }

  /**
   * Its string, boolean or number, whichever it is; empty for any other kind, which is no problem.
   *
   * @since 1.1
   */
  public Optional<Object> scalar() {
    return Optional.of(raw)
        .filter(value -> isString() || value instanceof Boolean || value instanceof Number);
  }

  /** Notes a problem on its line. */
  public void report(String cause, String remedy) {
    file.report(line, cause, remedy);
  }

  /** As a string. */
  public Optional<String> string() {
    return raw instanceof String text ? Optional.of(text) : wrong("text", "put it in quotes");
  }

  /** As true or false. */
  public Optional<Boolean> flag() {
    return raw instanceof Boolean flag
        ? Optional.of(flag)
        : wrong("true or false", "write one of the two, with no quotes");
  }

  /** As a number from min to max, written with or without a point. */
  public Optional<Double> number(double min, double max) {
    if (!(raw instanceof Number number)) {
      return wrong("a number", "write it in digits, with no quotes");
    }
    double value = number.doubleValue();
    if (value >= min && value <= max) {
      return Optional.of(value);
    }
    report("\"" + key + "\" is " + raw, "choose a number from " + plain(min) + " to " + plain(max));
    return Optional.empty();
  }

  /** As a whole number from min to max. */
  public Optional<Integer> integer(int min, int max) {
    return number(min, max)
        .flatMap(
            value ->
                value == Math.rint(value)
                    ? Optional.of(value.intValue())
                    : wrong("a whole number", "round it"));
  }

  /** As the name of a constant, in any letter case and with a hyphen or space for an underscore. */
  public <E extends Enum<E>> Optional<E> choice(Class<E> type) {
    return string()
        .flatMap(
            text -> {
              List<String> names = new ArrayList<>();
              for (E constant : type.getEnumConstants()) {
                if (Table.fold(constant.name()).equals(Table.fold(text))) {
                  return Optional.of(constant);
                }
                names.add(constant.name().toLowerCase(Locale.ROOT).replace('_', '-'));
              }
              report("\"" + key + "\" cannot be \"" + text + "\"", Spelling.remedy(text, names));
              return Optional.empty();
            });
  }

  /** As a string of many lines. */
  public Optional<TextBlock> block() {
    // TOML drops a line end that follows the opening quotes at once.
    boolean startsBelow =
        file.textOfLine(line).matches("[^#]*=\\s*(\"\"\"|''')|\"[^\"]*\"\\s*=\\s*(\"\"\"|''')");
    return string()
        .map(text -> new TextBlock(text.lines().toList(), startsBelow ? line + 1 : line));
  }

  /** As a table. */
  public Optional<Table> table() {
    if (!(raw instanceof TomlTable parsed)) {
      return wrong("a table", "write [" + key + "] on a line of its own, with its keys below");
    }
    if (table == null) {
      table = new Table(file, parsed, line, true);
    }
    return Optional.of(table);
  }

  /** As an array. Any other value counts as an array of that one. */
  public List<Value> elements() {
    if (!(raw instanceof TomlArray array)) {
      return List.of(this);
    }
    if (elements == null) {
      elements =
          IntStream.range(0, array.size())
              .mapToObj(
                  i ->
                      new Value(
                          file, key, array.get(i), requireNonNull(array.inputPositionOf(i)).line()))
              .toList();
    }
    return elements;
  }

  void addUnknownKeys(List<Problem> problems) {
    if (table != null) {
      table.addUnknownKeys(problems);
    }
    if (elements != null) {
      elements.forEach(element -> element.addUnknownKeys(problems));
    }
  }

  private <T> Optional<T> wrong(String kind, String remedy) {
    report("\"" + key + "\" must be " + kind, remedy);
    return Optional.empty();
  }

  private static String plain(double number) {
    return number == Math.rint(number) && Math.abs(number) < 1e15
        ? Long.toString((long) number)
        : Double.toString(number);
  }
}
