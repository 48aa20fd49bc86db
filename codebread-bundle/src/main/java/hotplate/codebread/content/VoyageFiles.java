package hotplate.codebread.content;

import static java.util.Objects.requireNonNull;

import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import hotplate.api.toml.Spelling;
import hotplate.api.toml.Table;
import hotplate.api.toml.Value;
import hotplate.codebread.rules.catalog.ItemKind;
import hotplate.codebread.rules.catalog.PropKind;
import hotplate.codebread.rules.catalog.RecentCache;
import hotplate.codebread.rules.catalog.ShiftContent;
import hotplate.codebread.rules.voyage.catalog.Cargo;
import hotplate.codebread.rules.voyage.catalog.Encounter;
import hotplate.codebread.rules.voyage.catalog.Route;
import hotplate.codebread.rules.voyage.catalog.Sign;
import hotplate.codebread.rules.voyage.catalog.Upgrade;
import hotplate.codebread.rules.voyage.catalog.VoyageContent;
import hotplate.codebread.rules.voyage.catalog.VoyagePlan;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Reads the voyages of a set of files, and the upgrades, routes and events that all of them share.
 */
final class VoyageFiles {
  private static final Map<String, Names.Sort> SECTIONS =
      new TreeMap<>(
          Map.of(
              "upgrades",
              Names.Sort.UPGRADE,
              "routes",
              Names.Sort.ROUTE,
              "events",
              Names.Sort.EVENT));
  private static final int MOST_CREDITS = 100_000;

  private final Names names;
  private final Kinds kinds;
  private final List<ParsedFile> files;
  private final Map<String, VoyagePlan> plans = new LinkedHashMap<>();
  private final Map<String, ParsedFile> homes = new HashMap<>();
  private final SortedMap<String, Upgrade> upgrades = new TreeMap<>();
  private final SortedMap<String, Route> routes = new TreeMap<>();
  private final SortedMap<String, Encounter> encounters = new TreeMap<>();

  /** Reads what the files hold for voyages. Their kinds must have been read. */
  VoyageFiles(List<ParsedFile> all, Names names, Kinds kinds) {
    this.names = names;
    this.kinds = kinds;
    files =
        all.stream()
            .filter(
                file -> SECTIONS.keySet().stream().anyMatch(name -> file.section(name).present()))
            .toList();
    for (ParsedFile file : files) {
      SECTIONS.forEach(
          (section, sort) ->
              each(file, section, (id, table) -> names.declare(sort, id, file, table.line())));
    }
    for (ParsedFile file : files) {
      each(file, "upgrades", (id, table) -> upgrades.putIfAbsent(id, upgrade(file, id, table)));
      each(file, "routes", (id, table) -> routes.putIfAbsent(id, route(file, id, table)));
      each(file, "events", (id, table) -> encounters.putIfAbsent(id, encounter(file, id, table)));
    }
    for (ParsedFile file : all) {
      if (file.section("voyage").present()) {
        plans.put(file.source.name(), plan(file));
        homes.put(file.source.name(), file);
      }
    }
  }

  boolean isVoyage(String shift) {
    return plans.containsKey(shift);
  }

  /** The files with upgrades, routes or events. */
  List<ParsedFile> files() {
    return files;
  }

  /** A voyage on a ship, with all that the packs which pass {@code sound} define. */
  VoyageContent content(ShiftContent base, Predicate<String> sound) {
    String id = base.shift().id();
    VoyagePlan plan = plans.get(id);
    if (plan == null) {
      throw new ProblemException(
          "there is no voyage \"" + id + "\"", Spelling.remedy(id, plans.keySet()));
    }
    var supplies = new Supplies(base.ship(), base.shift(), base.catalog());
    if (!supplies.has(ItemKind.Tool.PATCH)) {
      ParsedFile home = requireNonNull(homes.get(id));
      throw new ProblemException(
          new Problem(
              home.source.origin(),
              home.section("voyage").line(),
              "a voyage meets meteors, but there are no patches on " + base.ship().name(),
              "put a \"patch-locker\" on the ship"));
    }
    return new VoyageContent(
        base,
        plan,
        only(upgrades, sound),
        only(routes, sound),
        only(encounters, sound),
        kinds.props,
        base.catalog().recipes().keySet().stream()
            .filter(recipe -> supplies.lacking(recipe).isEmpty())
            .collect(Collectors.toSet()),
        new RecentCache<>(VoyageContent.KEPT_SHIPS));
  }

  private VoyagePlan plan(ParsedFile file) {
    Table table = file.section("voyage");
    if (!file.section("shift").present()) {
      table.report("legs", "a voyage needs a shift for its legs", "add a [shift] to this file");
    }
    String after = table.string("after", "").strip();
    return new VoyagePlan(
        table.integer("legs", 8, 2, 16),
        text(file, table, "destination"),
        text(file, table, "ending"),
        Fields.number(table, "ramp", 0.2, 0, 1),
        table.integer("credits", 0, 0, MOST_CREDITS),
        names.all(Names.Sort.UPGRADE, table, "upgrades", file),
        table.integer("tank_price", 100, 0, MOST_CREDITS),
        table.integer("repair_price", 12, 0, MOST_CREDITS),
        Fields.number(table, "patch_leak", 0.48, 0, 10),
        after.isEmpty() ? "" : names.find(Names.Sort.SHIFT, after, file).orElse(after),
        table.integer("after_legs", 4, 1, 16));
  }

  /**
   * What is wrong with the voyage that a voyage waits for. It stops no play, as that may be gone.
   */
  Optional<Problem> unlockProblem(String id) {
    VoyagePlan plan = requireNonNull(plans.get(id));
    ParsedFile home = requireNonNull(homes.get(id));
    int line = home.section("voyage").line("after");
    VoyagePlan before = plans.get(plan.after());
    if (!plan.after().isEmpty() && (before == null || plan.after().equals(id))) {
      String cause = "there is no other voyage \"" + plan.after() + "\"";
      return Optional.of(
          new Problem(
              home.source.origin(), line, cause, Spelling.remedy(plan.after(), plans.keySet())));
    }
    if (before != null && plan.afterLegs() > before.legs()) {
      String cause = plan.after() + " has only " + before.legs() + " legs";
      return Optional.of(new Problem(home.source.origin(), line, cause, "lower after_legs"));
    }
    return Optional.empty();
  }

  private Upgrade upgrade(ParsedFile file, String id, Table table) {
    List<PropKind> props =
        names.all(Names.Sort.PROP, table, "props", file).stream()
            .map(prop -> requireNonNull(kinds.props.get(prop)))
            .toList();
    if (props.stream()
        .anyMatch(prop -> prop.role().inWall() || prop.role() == PropKind.Role.TURBINE)) {
      table.report(
          "props",
          "an upgrade's prop must stand on the floor",
          "leave out windows, airlocks and turbines");
    }
    return new Upgrade(
        id,
        file.message(Fields.name(table, id), table.line()),
        text(file, table, "brief"),
        optionalText(file, table, "drawback"),
        table.choice("sign", Sign.WRENCH),
        table.integer("price", 0, MOST_CREDITS),
        names.all(Names.Sort.PROP, table, "needs", file),
        props,
        cargo(file, table),
        names.optional(Names.Sort.PROP, table, "near", file),
        new ModifierReader(file, names).read("upgrade " + id, table));
  }

  private Route route(ParsedFile file, String id, Table table) {
    List<Route.Part> when =
        table.array("when").stream()
            .flatMap(value -> value.choice(Route.Part.class).stream())
            .toList();
    return new Route(
        id,
        file.message(Fields.name(table, id), table.line()),
        text(file, table, "brief"),
        optionalText(file, table, "warning"),
        table.choice("sign", Sign.BOLT),
        table.choice("look", Route.Scenery.PLANET),
        Fields.rgb(table, 0x46a5f5),
        table.integer("danger", 1, 0, 3),
        table.has("when") ? when : List.of(Route.Part.EARLY, Route.Part.MIDDLE, Route.Part.LATE),
        new ModifierReader(file, names).read("route " + id, table));
  }

  private Encounter encounter(ParsedFile file, String id, Table table) {
    var answers = new ArrayList<Encounter.Answer>();
    for (Table answer : table.tables("answers")) {
      Encounter.Result outcome = result(file, "event " + id, answer);
      float chance = Fields.number(answer, "chance", 1, 0, 1);
      if ((chance < 1) != answer.has("otherwise")) {
        answer.report(
            "chance", "a chance and an \"otherwise\" go together", "give both, or neither");
      }
      answers.add(
          new Encounter.Answer(
              text(file, answer, "label"),
              answer.integer("price", 0, 0, MOST_CREDITS),
              chance,
              outcome,
              answer.has("otherwise")
                  ? result(file, "event " + id, answer.table("otherwise"))
                  : outcome));
    }
    if (answers.size() > 4 || answers.stream().allMatch(answer -> answer.price() > 0)) {
      table.report(
          "answers",
          "an event needs 1 to 4 answers, of which one is free",
          "list them as [[events.NAME.answers]]");
    }
    return new Encounter(
        id,
        file.message(Fields.name(table, id), table.line()),
        text(file, table, "text"),
        table.choice("sign", Sign.QUESTION),
        answers);
  }

  private Encounter.Result result(ParsedFile file, String owner, Table table) {
    return new Encounter.Result(
        text(file, table, "text"),
        table.integer("credits", 0, -MOST_CREDITS, MOST_CREDITS),
        Fields.number(table, "tank", 0, -1, 1),
        names.optional(Names.Sort.UPGRADE, table, "upgrade", file),
        cargo(file, table),
        new ModifierReader(file, names).read(owner, table));
  }

  /** Items, and under {@code plants} what grows in new pots. */
  private List<Cargo> cargo(ParsedFile file, Table table) {
    return Stream.concat(
            names.all(Names.Sort.ITEM, table, "items", file).stream()
                .map(id -> new Cargo(id, false)),
            names.all(Names.Sort.PLANT, table, "plants", file).stream()
                .map(id -> new Cargo(id, true)))
        .toList();
  }

  private static String text(ParsedFile file, Table table, String key) {
    return file.message(table.string(key).strip(), table.line(key));
  }

  private static String optionalText(ParsedFile file, Table table, String key) {
    return table.has(key) ? text(file, table, key) : "";
  }

  private static void each(ParsedFile file, String section, BiConsumer<String, Table> read) {
    for (Value value : file.section(section).values()) {
      value
          .table()
          .ifPresent(
              table -> read.accept(file.source.pack() + ":" + Names.plain(value.key()), table));
    }
  }

  private static <T> SortedMap<String, T> only(SortedMap<String, T> all, Predicate<String> sound) {
    var kept = new TreeMap<>(all);
    kept.keySet().removeIf(id -> !sound.test(id.substring(0, id.indexOf(':'))));
    return Collections.unmodifiableSortedMap(kept);
  }
}
