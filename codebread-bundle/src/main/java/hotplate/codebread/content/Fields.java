package hotplate.codebread.content;

import hotplate.api.toml.Table;
import hotplate.api.toml.Value;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Optional;

/** Values that several kinds of table share. */
final class Fields {
  static final double MOST_SECONDS = 36_000;

  private Fields() {}

  static float number(Table table, String key, double fallback, double least, double most) {
    return (float) table.number(key, fallback, least, most);
  }

  /** A time that must be given. */
  static float seconds(Table table, String key) {
    return (float) table.number(key, 0.1, MOST_SECONDS);
  }

  /** The given name, or else one made from an id. */
  static String name(Table table, String id) {
    String bare = id.substring(id.indexOf(':') + 1).replace('-', ' ').replace('_', ' ');
    String name = table.string("name", "").strip();
    return !name.isEmpty() || bare.isEmpty()
        ? name
        : bare.substring(0, 1).toUpperCase(Locale.ROOT) + bare.substring(1);
  }

  static int rgb(Table table, int fallback) {
    Optional<String> typed =
        table
            .find("color")
            .or(() -> table.find("colour"))
            .flatMap(Value::string)
            .map(String::strip);
    if (typed.isEmpty()) {
      return fallback;
    }
    String digits = typed.get().startsWith("#") ? typed.get().substring(1) : typed.get();
    if (digits.length() != 6 || !digits.chars().allMatch(HexFormat::isHexDigit)) {
      table.report(
          table.has("color") ? "color" : "colour",
          "\"" + typed.get() + "\" is not a colour",
          "write six hexadecimal digits, such as \"#e8b04a\"");
      return fallback;
    }
    return HexFormat.fromHexDigits(digits);
  }
}
