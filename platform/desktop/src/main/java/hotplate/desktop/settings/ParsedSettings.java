package hotplate.desktop.settings;

import hotplate.api.input.Key;
import hotplate.api.input.PadAxis;
import hotplate.api.input.PadButton;
import hotplate.api.problem.Problem;
import hotplate.api.settings.Bindings.Slot;
import hotplate.api.settings.Setting;
import hotplate.api.toml.Table;
import hotplate.api.toml.TomlFile;
import hotplate.api.toml.Value;
import hotplate.api.words.po.LanguageTag;
import hotplate.desktop.input.Control;
import hotplate.desktop.input.Keymap;
import hotplate.gpu.InputDevices;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** What a settings file says. A bad value is left out, and is among the problems. */
final class ParsedSettings {
  static final int VERSION = 1;

  final Map<Setting<?>, Object> values = new HashMap<>();
  final Map<Keymap.Entry, List<Control>> bindings = new HashMap<>();
  final Map<Keymap.AxisEntry, PadAxis> axes = new HashMap<>();

  /** The games' own settings by dotted name. Their kinds are known only once a game asks. */
  final Map<String, Value> games = new HashMap<>();

  /** The line of each key that is there, good or bad, by its dotted name. */
  final Map<String, Integer> lines = new HashMap<>();

  final List<Problem> problems;
  final boolean fromNewerHotplate;
  private final TomlFile file;

  ParsedSettings(String origin, String text) {
    file = TomlFile.parse(origin, text);
    Table root = file.root();
    fromNewerHotplate = root.integer("version", VERSION, 1, Integer.MAX_VALUE) > VERSION;
    if (fromNewerHotplate) {
      root.report(
          "version",
          "a newer Hotplate wrote these settings, so changes to them are not saved",
          "update Hotplate, or move the file away");
    }
    for (Setting<?> setting : Setting.ALL) {
      root.find(setting.key()).ifPresent(value -> read(setting, value));
    }
    for (Value game : root.table("bindings").values()) {
      for (Value action : game.table().map(Table::values).orElse(List.of())) {
        action.table().ifPresent(slots -> readBindings(id(game), id(action), slots));
      }
    }
    for (Value game : root.table(SettingsText.GAMES_KEY).values()) {
      for (Value value : game.table().map(Table::values).orElse(List.of())) {
        String key = SettingsText.key(id(game), id(value));
        lines.put(key, value.line());
        games.put(key, value);
      }
    }
    problems = file.problems();
    if (!file.wellFormed()) {
      // The parser keeps what it could of a broken line, such as the 0 of "0,5".
      values.keySet().removeIf(setting -> hasProblem(setting.key()));
      bindings.keySet().removeIf(entry -> hasProblem(SettingsText.key(entry)));
      games.keySet().removeIf(this::hasProblem);
      axes.keySet().removeIf(entry -> hasProblem(SettingsText.key(entry)));
    }
  }

  private boolean hasProblem(String key) {
    int line = lines.getOrDefault(key, -1);
    return problems.stream().anyMatch(problem -> problem.line() == line);
  }

  private static String id(Value value) {
    return value.key().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  private void read(Setting<?> setting, Value value) {
    lines.put(setting.key(), value.line());
    Optional<?> read = valueOf(setting, value);
    if (setting.equals(Setting.LANGUAGE)
        && read.filter(text -> !isLanguage(text.toString())).isPresent()) {
      value.report(
          "\"" + read.orElseThrow() + "\" is no language tag",
          "write one like \"de\" or \"pt-BR\", or \"auto\"");
    } else {
      read.ifPresent(good -> values.put(setting, good));
    }
  }

  private static boolean isLanguage(String text) {
    return text.equalsIgnoreCase(Setting.LANGUAGE.defaultValue())
        || LanguageTag.parse(text).isPresent();
  }

  private static Optional<?> valueOf(Setting<?> setting, Value value) {
    if (setting instanceof Setting.Range range) {
      return value.number(range.least(), range.most()).map(Double::floatValue);
    }
    if (setting instanceof Setting.Choice<?> choice) {
      return value.choice(choice.defaultValue().getDeclaringClass());
    }
    if (setting.equals(Setting.PACK_INDEXES)) {
      return Optional.of(
          value.elements().stream()
              .flatMap(each -> each.string().stream())
              .collect(Collectors.joining("\n")));
    }
    return setting instanceof Setting.Flag ? value.flag() : value.string();
  }

  /** What the file says of a game's own setting; a bad value joins {@link #problemsSoFar}. */
  Optional<?> gameValue(String key, Setting<?> setting) {
    return Optional.ofNullable(games.get(key)).flatMap(value -> valueOf(setting, value));
  }

  List<Problem> problemsSoFar() {
    return file.problems();
  }

  /** A game's value as TOML, whatever its kind; empty for a kind that no setting has. */
  static Optional<String> toml(Value value) {
    return value
        .scalar()
        .map(
            raw ->
                SettingsText.toml(
                    raw instanceof Number number ? (Object) number.floatValue() : raw));
  }

  private void readBindings(String gameId, String id, Table slots) {
    for (Slot slot : Slot.values()) {
      slots
          .find(SettingsText.key(slot))
          .ifPresent(value -> readBinding(new Keymap.Entry(gameId, id, slot), value));
    }
    slots
        .find(SettingsText.AXIS_KEY)
        .ifPresent(value -> readAxis(new Keymap.AxisEntry(gameId, id), value));
  }

  private void readAxis(Keymap.AxisEntry entry, Value value) {
    lines.put(SettingsText.key(entry), value.line());
    value.choice(PadAxis.class).ifPresent(pad -> axes.put(entry, pad));
  }

  private void readBinding(Keymap.Entry entry, Value value) {
    lines.put(SettingsText.key(entry), value.line());
    List<Control> controls = new ArrayList<>();
    for (Value element : value.elements()) {
      if (entry.slot() == Slot.GAMEPAD) {
        element.choice(PadButton.class).map(Control.OfButton::new).ifPresent(controls::add);
      } else {
        freeKey(element).map(Control.OfKey::new).ifPresent(controls::add);
      }
    }
    if (controls.size() == value.elements().size()) {
      bindings.put(entry, List.copyOf(controls));
    }
  }

  private static Optional<Key> freeKey(Value element) {
    Optional<Key> key = element.choice(Key.class);
    if (key.isPresent() && InputDevices.HOST_KEYS.contains(key.get())) {
      element.report(key.get() + " is one of Hotplate's own keys", "choose another");
      return Optional.empty();
    }
    return key;
  }
}
