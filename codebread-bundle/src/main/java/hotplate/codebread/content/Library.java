package hotplate.codebread.content;

import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import hotplate.api.toml.Spelling;
import hotplate.codebread.rules.catalog.Catalog;
import hotplate.codebread.rules.catalog.Setup;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Everything that a set of files defines. A faulty file spoils only what depends on it. For one
 * thread at a time.
 */
public final class Library {
  private final List<Sheet> sheets = new ArrayList<>();
  private final Map<String, ShipFile> ships = new LinkedHashMap<>();
  private final Map<String, ShiftFile> shifts = new LinkedHashMap<>();
  private final Map<String, List<TuningLayer>> packTuning = new HashMap<>();
  private final Catalog catalog;

  /** Reads the files, and takes their models on trust: a missing one is drawn as a placeholder. */
  public Library(List<Source> sources) {
    this(sources, id -> true);
  }

  /** Reads the files, and counts a model that does not exist as a problem. */
  public Library(List<Source> sources, Predicate<String> assetExists) {
    var names = new Names();
    var kinds = new Kinds(names, assetExists);
    for (Source source : sources) {
      var sheet = new Sheet(source);
      sheets.add(sheet);
      kinds.declare(sheet);
      declare(names, sheet, "ship", Names.Sort.SHIP);
      declare(names, sheet, "shift", Names.Sort.SHIFT);
      if (sheet.section("tuning").present()) {
        sheet.shared = true;
        packTuning
            .computeIfAbsent(source.pack(), pack -> new ArrayList<>())
            .add(new TuningLayer(sheet.section("tuning")));
      }
    }
    kinds.read();
    catalog = new Catalog(kinds.items, kinds.plants, kinds.recipes);
    for (Sheet sheet : sheets) {
      if (sheet.section("ship").present()) {
        ships.putIfAbsent(sheet.source.name(), ShipFile.read(sheet, names, kinds));
      }
      if (sheet.section("shift").present()) {
        shifts.putIfAbsent(sheet.source.name(), ShiftFile.read(sheet, names));
      }
    }
  }

  public Set<String> shipIds() {
    return Collections.unmodifiableSet(ships.keySet());
  }

  public Set<String> shiftIds() {
    return Collections.unmodifiableSet(shifts.keySet());
  }

  /**
   * What the shift select offers: the game's shifts, other packs' shifts, then each ship for free
   * play.
   */
  public List<Selection> listed() {
    Stream<Selection> listedShifts =
        shifts.values().stream()
            .filter(file -> file.listed() && !file.ship().isEmpty())
            .sorted(
                Comparator.comparing((ShiftFile file) -> rank(file.sheet()))
                    .thenComparing(ShiftFile::place))
            .map(file -> new Selection(file.shift().id(), ""));
    Stream<Selection> freePlay =
        ships.values().stream()
            .filter(ShipFile::listed)
            .sorted(Comparator.comparing(file -> rank(file.sheet())))
            .map(file -> new Selection(Selection.DEFAULT_SHIFT, file.ship().id()));
    return Stream.concat(listedShifts, freePlay).toList();
  }

  /** Each shift of a pack on its ship, and each of its ships with the default shift. */
  public List<Selection> selectionsOf(String pack) {
    var selections = new ArrayList<Selection>();
    ships.forEach(
        (id, file) -> {
          if (file.sheet().source.pack().equals(pack)) {
            selections.add(new Selection(Selection.DEFAULT_SHIFT, id));
          }
        });
    shifts.forEach(
        (id, file) -> {
          if (file.sheet().source.pack().equals(pack) && !file.ship().isEmpty()) {
            selections.add(new Selection(id, ""));
          }
        });
    return selections;
  }

  /** All that is wrong with a pack's files, and with how its ships and shifts fit together. */
  public List<Problem> problems(String pack) {
    var problems = new LinkedHashSet<Problem>();
    sheets.stream()
        .filter(sheet -> sheet.source.pack().equals(pack))
        .forEach(sheet -> problems.addAll(sheet.problems()));
    for (Selection selection : selectionsOf(pack)) {
      try {
        setup(selection);
      } catch (ProblemException e) {
        problems.addAll(e.problems());
      }
    }
    return List.copyOf(problems);
  }

  /**
   * A problem with a selection as a whole, placed at the heading of the ship that it names, or else
   * of its shift.
   */
  public Problem problemWith(Selection selection, String cause, String remedy) {
    if (selection.ship().isEmpty()) {
      ShiftFile file = find(shifts, selection.shift(), "shift");
      return new Problem(file.sheet().source.origin(), file.table().line(), cause, remedy);
    }
    ShipFile file = find(ships, selection.ship(), "ship");
    return new Problem(file.sheet().source.origin(), file.line(), cause, remedy);
  }

  /** The files that a selection is made from. They are enough to play it. */
  public List<Source> sourcesOf(Selection selection) {
    return sheetsOf(selection).stream().map(sheet -> sheet.source).toList();
  }

  /**
   * Puts a shift on a ship.
   *
   * @throws ProblemException with all that is wrong with either, or with what they are made from
   */
  public Setup setup(Selection selection) {
    throwAny(sheetsOf(selection).stream().flatMap(sheet -> sheet.problems().stream()).toList());
    ShiftFile shift = find(shifts, selection.shift(), "shift");
    ShipFile ship = shipOf(selection);
    var layers = new ArrayList<>(packTuning.getOrDefault(Source.BASE, List.of()));
    throwAny(
        TuningLayer.unset(layers).stream()
            .map(
                knob ->
                    Problem.of(
                        "Code Bread's own tuning.toml does not set " + knob.key(),
                        "add it under [tuning]"))
            .toList());
    layers.addAll(tuningOf(ship.sheet()));
    layers.add(ship.tuning());
    layers.addAll(
        ship.sheet().source.pack().equals(shift.sheet().source.pack())
            ? List.of()
            : tuningOf(shift.sheet()));
    layers.add(shift.tuning());
    return new Setup(
        ship.ship(), Pairing.of(shift, ship, catalog), catalog, TuningLayer.stack(layers));
  }

  private List<Sheet> sheetsOf(Selection selection) {
    ShiftFile shift = find(shifts, selection.shift(), "shift");
    var used = new HashSet<>(List.of(shift.sheet(), shipOf(selection).sheet()));
    if (ships.containsKey(shift.ship())) {
      used.add(find(ships, shift.ship(), "ship").sheet());
    }
    var packs = new HashSet<>(Set.of(Source.BASE));
    for (int before = 0; used.size() > before; ) {
      before = used.size();
      used.forEach(sheet -> packs.addAll(sheet.packsUsed));
      // What a file that is not TOML would have held is unknown, so it may be needed.
      sheets.stream()
          .filter(
              sheet -> (sheet.shared || !sheet.isReadable()) && packs.contains(sheet.source.pack()))
          .forEach(used::add);
    }
    return sheets.stream().filter(used::contains).toList();
  }

  private ShipFile shipOf(Selection selection) {
    ShiftFile shift = find(shifts, selection.shift(), "shift");
    if (selection.ship().isEmpty() && shift.ship().isEmpty()) {
      throwAny(shift.sheet().problems());
      throw new ProblemException(
          new Problem(
              shift.sheet().source.origin(),
              shift.table().line(),
              "this shift names no ship",
              "set ship = \"...\" in it, or choose one with --ship"));
    }
    return find(ships, selection.ship().isEmpty() ? shift.ship() : selection.ship(), "ship");
  }

  private <T> T find(Map<String, T> files, String id, String word) {
    T file = files.get(id);
    if (file != null) {
      return file;
    }
    for (Sheet sheet : sheets) {
      if (sheet.source.name().equals(id)) {
        throwAny(sheet.problems());
        throw new ProblemException(
            new Problem(
                sheet.source.origin(),
                0,
                "there is no " + word + " in this file",
                "start one with the line [" + word + "]"));
      }
    }
    throw new ProblemException(
        "there is no " + word + " \"" + id + "\"", Spelling.remedy(id, files.keySet()));
  }

  private List<TuningLayer> tuningOf(Sheet sheet) {
    return sheet.source.pack().equals(Source.BASE)
        ? List.of()
        : packTuning.getOrDefault(sheet.source.pack(), List.of());
  }

  private static String rank(Sheet sheet) {
    return sheet.source.pack().equals(Source.BASE) ? "" : sheet.source.pack();
  }

  private static void declare(Names names, Sheet sheet, String section, Names.Sort sort) {
    if (sheet.section(section).present()) {
      names.declare(sort, sheet.source.name(), sheet, sheet.section(section).line());
    }
  }

  private static void throwAny(List<Problem> problems) {
    if (!problems.isEmpty()) {
      throw new ProblemException(problems);
    }
  }
}
