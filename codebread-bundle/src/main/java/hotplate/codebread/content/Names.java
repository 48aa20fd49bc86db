package hotplate.codebread.content;

import static java.util.Objects.requireNonNull;

import hotplate.api.toml.Spelling;
import hotplate.api.toml.Table;
import hotplate.api.toml.Value;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/** The ids that all files declare. A bare name means its own pack's, or else the game's. */
final class Names {
  /** The sorts of thing that have ids. */
  enum Sort {
    PROP,
    ITEM,
    ANIMAL,
    PLANT,
    RECIPE,
    SHIP,
    SHIFT,
    UPGRADE,
    ROUTE,
    EVENT
  }

  private final Map<Sort, SortedMap<String, String>> origins = new EnumMap<>(Sort.class);

  Names() {
    for (Sort sort : Sort.values()) {
      origins.put(sort, new TreeMap<>());
    }
  }

  static String plain(String name) {
    return name.strip().toLowerCase(Locale.ROOT);
  }

  /** Whether the id was free. */
  boolean declare(Sort sort, String id, ParsedFile parsed, int line) {
    String earlier = of(sort).putIfAbsent(id, parsed.source.origin());
    if (earlier != null) {
      parsed.toml.report(
          line,
          "the " + word(sort) + " \"" + id + "\" is already defined in " + earlier,
          "rename one of the two");
    }
    return earlier == null;
  }

  /** The full id that a name stands for in a file. */
  Optional<String> find(Sort sort, String typed, ParsedFile parsed) {
    String name = plain(typed);
    for (String pack :
        name.contains(":") ? List.of("") : List.of(parsed.source.pack() + ":", Source.BASE + ":")) {
      String id = pack + name;
      if (of(sort).containsKey(id)) {
        parsed.packsUsed.add(id.substring(0, id.indexOf(':')));
        return Optional.of(id);
      }
    }
    return Optional.empty();
  }

  /** The same, noting a problem if there is none. */
  Optional<String> resolve(Sort sort, Value value, ParsedFile parsed) {
    return value
        .string()
        .flatMap(
            typed -> {
              Optional<String> id = find(sort, typed, parsed);
              if (id.isEmpty()) {
                value.report(
                    "there is no " + word(sort) + " \"" + typed + "\"",
                    remedy(sort, typed, parsed));
              }
              return id;
            });
  }

  /** What to do about an unknown name, which may be that of a pack that is not there. */
  String remedy(String typed, List<String> known, ParsedFile parsed) {
    String pack = plain(typed).substring(0, Math.max(0, plain(typed).indexOf(':')));
    boolean absent =
        !pack.isEmpty()
            && !pack.equals(parsed.source.pack())
            && origins.values().stream()
                .flatMap(ids -> ids.keySet().stream())
                .noneMatch(id -> id.startsWith(pack + ":"));
    return absent
        ? "install the pack \"" + pack + "\" that it belongs to, or switch that on"
        : Spelling.remedy(typed, known);
  }

  private String remedy(Sort sort, String typed, ParsedFile parsed) {
    String remedy = remedy(typed, known(parsed, List.of(sort)), parsed);
    return sort == Sort.ITEM && remedy.startsWith("use one of") && typed.matches("[\\w-]+")
        ? "define it under [items." + plain(typed) + "], or " + remedy
        : remedy;
  }

  /** The id under a key that may be absent, or empty. */
  String optional(Sort sort, Table table, String key, ParsedFile parsed) {
    return table.find(key).flatMap(value -> resolve(sort, value, parsed)).orElse("");
  }

  List<String> all(Sort sort, Table table, String key, ParsedFile parsed) {
    return table.array(key).stream()
        .flatMap(value -> resolve(sort, value, parsed).stream())
        .toList();
  }

  /** Ids as a file would write them. */
  List<String> known(ParsedFile parsed, List<Sort> sorts) {
    return sorts.stream()
        .flatMap(sort -> of(sort).keySet().stream())
        .map(
            id ->
                id.startsWith(parsed.source.pack() + ":") || id.startsWith(Source.BASE + ":")
                    ? id.substring(id.indexOf(':') + 1)
                    : id)
        .distinct()
        .toList();
  }

  private SortedMap<String, String> of(Sort sort) {
    return requireNonNull(origins.get(sort));
  }

  private static String word(Sort sort) {
    return sort.name().toLowerCase(Locale.ROOT);
  }
}
