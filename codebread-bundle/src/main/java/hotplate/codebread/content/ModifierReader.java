package hotplate.codebread.content;

import hotplate.api.toml.Table;
import hotplate.codebread.rules.catalog.Knob;
import hotplate.codebread.rules.catalog.Shift;
import hotplate.codebread.rules.state.Event;
import hotplate.codebread.rules.voyage.catalog.Modifier;
import hotplate.codebread.rules.voyage.catalog.Trigger;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.Map;
import java.util.Set;

/** Reads the keys with which an upgrade, a route or an event's outcome changes a leg. */
record ModifierReader(ParsedFile file, Names names) {
  private static final Set<Trigger.Effect> WITH_AMOUNT =
      Set.of(
          Trigger.Effect.POINTS,
          Trigger.Effect.PATIENCE,
          Trigger.Effect.TANK,
          Trigger.Effect.OXYGEN,
          Trigger.Effect.FRESHEN,
          Trigger.Effect.LEAK,
          Trigger.Effect.HEAT,
          Trigger.Effect.SMOKE,
          Trigger.Effect.GROW);

  /** The {@code owner} names the table among all others, for the ids of its triggers. */
  Modifier read(String owner, Table table) {
    var recurring = new ArrayList<Shift.Recurring>();
    var cues = new ArrayList<Shift.Cue>();
    ShiftFile.readIncidents(table, file, names, recurring, cues);
    var triggers = new ArrayList<Trigger>();
    for (Table trigger : table.tables("triggers")) {
      triggers.add(trigger(owner + " " + triggers.size(), trigger));
    }
    return new Modifier(
        knobs(table.table("tuning"), false),
        knobs(table.table("scale"), true),
        Fields.number(table, "pay", 1, 0, 10),
        Fields.number(table, "demand", 1, 0.1, 10),
        names.all(Names.Sort.RECIPE, table, "recipes", file),
        recurring,
        cues,
        triggers);
  }

  private Trigger trigger(String id, Table table) {
    Trigger.Effect effect =
        table
            .require("do")
            .flatMap(value -> value.choice(Trigger.Effect.class))
            .orElse(Trigger.Effect.WATER);
    if (!table.has("on") && !table.has("every_seconds")) {
      table.report(
          "on", "nothing sets this trigger off", "give it \"on\", \"every_seconds\" or both");
    }
    boolean drops = effect == Trigger.Effect.ITEM;
    return new Trigger(
        id,
        table.find("on").flatMap(value -> value.choice(Event.Kind.class)).orElse(null),
        Fields.number(table, "every_seconds", 0, 0.1, Fields.MOST_SECONDS),
        names.optional(Names.Sort.PROP, table, "at", file),
        table.choice("air", Trigger.AirCondition.ANY),
        Fields.number(table, "chance", 1, 0, 1),
        table.integer("uses", 0, 1, 1000),
        effect,
        WITH_AMOUNT.contains(effect) ? (float) table.number("amount", -1000, 1000) : 0,
        drops
            ? table
                .require("item")
                .flatMap(value -> names.resolve(Names.Sort.ITEM, value, file))
                .orElse("")
            : "",
        file.message(table.string("say", "").strip(), table.line()));
  }

  private static Map<Knob, Float> knobs(Table table, boolean factors) {
    var knobs = new EnumMap<Knob, Float>(Knob.class);
    if (table.present()) {
      for (Knob knob : Knob.values()) {
        table
            .find(knob.key())
            .flatMap(
                value -> factors ? value.number(0, 100) : value.number(knob.least(), knob.most()))
            .ifPresent(number -> knobs.put(knob, number.floatValue()));
      }
    }
    return knobs;
  }
}
