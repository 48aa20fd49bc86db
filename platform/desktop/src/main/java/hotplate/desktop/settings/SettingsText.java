package hotplate.desktop.settings;

import static java.util.stream.Collectors.joining;

import hotplate.api.settings.Bindings.Slot;
import hotplate.api.settings.Setting;
import hotplate.desktop.input.Control;
import hotplate.desktop.input.Keymap;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes settings as TOML, a line each, so that a change leaves the player's other lines alone. */
final class SettingsText {
  static final String AXIS_KEY = "axis";
  static final String GAMES_KEY = "games";

  /** The value of a {@code key = value} line, short of any comment. */
  private static final Pattern VALUE =
      Pattern.compile("[^=]*+=\\s*+(\"(?:[^\"\\\\]|\\\\.)*+\"|'[^']*+'|\\[[^]]*+]|[^#\\s]*+)");

  private SettingsText() {}

  static String key(Slot slot) {
    return word(slot.name());
  }

  static String key(Keymap.Entry entry) {
    return String.join(
        ".", "bindings", bare(entry.gameId()), bare(entry.actionId()), key(entry.slot()));
  }

  static String key(Keymap.AxisEntry entry) {
    return String.join(".", "bindings", bare(entry.gameId()), bare(entry.axisId()), AXIS_KEY);
  }

  /** That of one of a game's own settings. */
  static String key(String gameId, String setting) {
    return String.join(".", GAMES_KEY, bare(gameId), bare(setting));
  }

  private static String bare(String key) {
    return key.matches("[\\w-]+") ? key : quoted(key);
  }

  /** Every value as TOML, by its dotted key. */
  static SortedMap<String, String> flatten(ParsedSettings stored) {
    SortedMap<String, String> flat = new TreeMap<>();
    stored.values.forEach((setting, value) -> flat.put(setting.key(), toml(setting, value)));
    stored.bindings.forEach((entry, controls) -> flat.put(key(entry), array(controls)));
    stored.axes.forEach((entry, pad) -> flat.put(key(entry), toml(pad)));
    stored.games.forEach(
        (key, value) -> ParsedSettings.toml(value).ifPresent(toml -> flat.put(key, toml)));
    return flat;
  }

  /** A whole file, with a note on each setting. */
  static String fresh(SortedMap<String, String> flat) {
    StringBuilder text = new StringBuilder();
    text.append("# Hotplate's settings. Edits take effect when you save this file.\n");
    text.append("version = " + ParsedSettings.VERSION + "\n\n");
    SortedMap<String, String> rest = new TreeMap<>(flat);
    for (Setting<?> setting : Setting.ALL) {
      String value =
          Optional.ofNullable(rest.remove(setting.key()))
              .orElse(toml(setting, setting.defaultValue()));
      text.append(setting.key() + " = " + value + note(setting) + "\n");
    }
    text.append("\n# Keys are named by their place on a US keyboard. For example:\n");
    text.append("# bindings.qubi.up.left-keys = [\"i\"]\n");
    rest.forEach((key, value) -> text.append(key + " = " + value + "\n"));
    return text.toString();
  }

  private static String note(Setting<?> setting) {
    if (setting instanceof Setting.Range range) {
      return "  # " + range.least() + " to " + range.most();
    }
    if (setting instanceof Setting.Choice<?> choice) {
      return choice.choices().stream().map(SettingsText::toml).collect(joining(", ", "  # ", ""));
    }
    if (setting.equals(Setting.LANGUAGE)) {
      return "  # or a tag, such as \"de\"";
    }
    return setting.equals(Setting.GPU) ? "  # part of a name; empty for the best" : "";
  }

  /**
   * Changes only the lines whose values differ. This goes by lines and not by TOML's grammar, so
   * the caller reads the result back before trusting it.
   */
  static String edited(String text, ParsedSettings stored, Map<String, Optional<String>> changes) {
    List<String> old = text.lines().toList();
    List<String> lines = new ArrayList<>();
    Map<Integer, Optional<String>> byLine = new TreeMap<>();
    List<String> added = new ArrayList<>();
    changes.forEach(
        (key, value) -> {
          Integer line = stored.lines.get(key);
          if (line != null) {
            byLine.put(line, value);
          } else {
            value.ifPresent(toml -> added.add(key + " = " + toml));
          }
        });
    for (int number = 1; number <= old.size(); number++) {
      String line = old.get(number - 1);
      Optional<String> value = byLine.get(number);
      if (line.stripLeading().startsWith("[")) {
        // Below a heading, a new key would belong to that table.
        lines.addAll(added);
        added.clear();
      }
      if (value == null) {
        lines.add(line);
      } else {
        value.ifPresent(toml -> lines.add(withValue(line, toml)));
      }
    }
    lines.addAll(added);
    String lineEnd = text.contains("\r\n") ? "\r\n" : "\n";
    return String.join(lineEnd, lines) + lineEnd;
  }

  private static String withValue(String line, String toml) {
    Matcher value = VALUE.matcher(line);
    return value.lookingAt()
        ? line.substring(0, value.start(1)) + toml + line.substring(value.end(1))
        : line;
  }

  static String toml(Setting<?> setting, Object value) {
    return setting.equals(Setting.PACK_INDEXES)
        ? value.toString().lines().map(SettingsText::quoted).collect(joining(", ", "[", "]"))
        : toml(value);
  }

  static String toml(Object value) {
    if (value instanceof Enum<?> constant) {
      return quoted(word(constant.name()));
    }

    return value instanceof String text ? quoted(text) : value.toString();
  }

  static String array(List<Control> controls) {
    return controls.stream()
        .map(control -> quoted(word(control.name())))
        .collect(joining(", ", "[", "]"));
  }

  private static String word(String constant) {
    return constant.toLowerCase(Locale.ROOT).replace('_', '-');
  }

  private static String quoted(String text) {
    StringBuilder quoted = new StringBuilder("\"");
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (Character.isISOControl(c)) {
        quoted.append(String.format("\\u%04x", (int) c));
      } else {
        quoted.append(c == '"' || c == '\\' ? "\\" : "").append(c);
      }
    }
    return quoted.append('"').toString();
  }
}
