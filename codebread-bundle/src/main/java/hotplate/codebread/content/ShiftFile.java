package hotplate.codebread.content;

import hotplate.api.toml.Table;
import hotplate.codebread.rules.catalog.Shift;
import hotplate.codebread.rules.state.Event;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * A file's {@code [shift]}.
 *
 * @param shift with no recipes where it takes whatever the ship can make
 * @param ship the id of its ship, or empty
 * @param place where the shift select lists it among its pack's
 */
record ShiftFile(
    ParsedFile parsed,
    Table table,
    Shift shift,
    String ship,
    TuningLayer tuning,
    boolean listed,
    int place) {
  private static final List<String> PLACES =
      List.of("door", "fire", "breach", Shift.Lesson.CREWMATE);
  private static final List<String> DOOR_MODES = List.of("automatic", "open", "closed");

  static ShiftFile read(ParsedFile parsed, Names names) {
    Table table = parsed.section("shift");
    String id = parsed.source.name();
    var recurring = new ArrayList<Shift.Recurring>();
    var cues = new ArrayList<Shift.Cue>();
    readIncidents(table, parsed, names, recurring, cues);
    var shift =
        new Shift(
            id,
            parsed.message(Fields.name(table, id), table.line()),
            parsed.message(table.string("brief", "").strip(), table.line()),
            Fields.number(table, "seconds", 300, 1, Fields.MOST_SECONDS),
            names.all(Names.Sort.RECIPE, table, "recipes", parsed),
            Fields.number(table, "order_seconds", 30, 1, Fields.MOST_SECONDS),
            Fields.number(table, "patience_seconds", 90, 1, Fields.MOST_SECONDS),
            stars(table),
            recurring,
            cues,
            table.tables("lessons").stream().map(lesson -> lesson(lesson, parsed, names)).toList());
    String ship =
        table.has("ship")
            ? names.optional(Names.Sort.SHIP, table, "ship", parsed)
            : parsed.section("ship").present() ? id : "";
    return new ShiftFile(
        parsed,
        table,
        shift,
        ship,
        new TuningLayer(table.table("tuning")),
        table.flag("listed", true),
        table.integer("place", 100, 0, 10_000));
  }

  /** Adds a table's incidents to those that recur and those that happen once. */
  static void readIncidents(
      Table table,
      ParsedFile parsed,
      Names names,
      List<Shift.Recurring> recurring,
      List<Shift.Cue> cues) {
    for (Table incident : table.tables("incidents")) {
      Shift.Happening happening = happening(incident, parsed, names);
      float at = (float) incident.number("at_seconds", 0, Fields.MOST_SECONDS);
      if (incident.has("every_seconds")) {
        recurring.add(
            new Shift.Recurring(
                happening, at, (float) incident.number("every_seconds", 1, Fields.MOST_SECONDS)));
      } else {
        cues.add(new Shift.Cue(happening, at));
      }
    }
  }

  private static List<Integer> stars(Table table) {
    if (!table.has("stars")) {
      return List.of(100, 200, 300);
    }
    List<Integer> stars =
        table.array("stars").stream()
            .flatMap(value -> value.integer(1, 1_000_000).stream())
            .toList();
    if (stars.size() != 3 || stars.get(0) >= stars.get(1) || stars.get(1) >= stars.get(2)) {
      table.report(
          "stars", "\"stars\" is not three rising scores", "write something like [100, 200, 300]");
    }
    return stars;
  }

  private static Shift.Happening happening(Table table, ParsedFile parsed, Names names) {
    Shift.Incident incident =
        table
            .require("kind")
            .flatMap(value -> value.choice(Shift.Incident.class))
            .orElse(Shift.Incident.FIRE);
    String what =
        switch (incident) {
          case ORDER, BAKE -> names.optional(Names.Sort.RECIPE, table, "recipe", parsed);
          case SPROUT ->
              table.has("item")
                  ? names.optional(Names.Sort.ITEM, table, "item", parsed)
                  : "codebread:mushroom";
          case FIRE, METEOR -> "";
        };
    return new Shift.Happening(
        incident,
        what,
        table.string("room", "").strip(),
        incident == Shift.Incident.METEOR ? table.integer("hole_cells", 1, 1, 4) : 0);
  }

  private static Shift.Lesson lesson(Table table, ParsedFile parsed, Names names) {
    return new Shift.Lesson(
        parsed.message(table.string("text").strip(), table.line()),
        table
            .require("until")
            .flatMap(value -> value.choice(Event.Kind.class))
            .map(Event.Kind::key)
            .orElse(""),
        DOOR_MODES.contains(Names.plain(table.string("of", "")))
            ? Names.plain(table.string("of"))
            : thing(table, "of", parsed, names),
        table.flag("by_player", false),
        table.string("room", "").strip(),
        names.optional(Names.Sort.ITEM, table, "with", parsed),
        PLACES.contains(Names.plain(table.string("point_at", "")))
            ? Names.plain(table.string("point_at"))
            : thing(table, "point_at", parsed, names),
        table.tables("opening").stream().map(each -> happening(each, parsed, names)).toList());
  }

  /** The id of an item, plant, prop or animal, or empty. */
  private static String thing(Table table, String key, ParsedFile parsed, Names names) {
    String typed = table.string(key, "");
    return Stream.of(Names.Sort.PROP, Names.Sort.PLANT, Names.Sort.ANIMAL)
        .flatMap(sort -> names.find(sort, typed, parsed).stream())
        .findFirst()
        .orElseGet(() -> names.optional(Names.Sort.ITEM, table, key, parsed));
  }
}
