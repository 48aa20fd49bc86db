package hotplate.codebread.content;

import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import hotplate.api.toml.Spelling;
import hotplate.api.words.Text;
import hotplate.codebread.rules.catalog.Catalog;
import hotplate.codebread.rules.catalog.ShiftContent;
import hotplate.codebread.rules.voyage.catalog.VoyageContent;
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
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Everything that a set of files defines. A faulty file spoils only what depends on it. For one
 * thread at a time.
 */
public final class Library {
  private final List<ParsedFile> parsedFiles = new ArrayList<>();
  private final Map<String, ShipFile> ships = new LinkedHashMap<>();
  private final Map<String, ShiftFile> shifts = new LinkedHashMap<>();
  private final Map<String, List<TuningLayer>> packTuning = new HashMap<>();
  private final Map<Selection, ShiftContent> combined = new ConcurrentHashMap<>();
  private final Map<Selection, VoyageContent> combinedVoyages = new ConcurrentHashMap<>();
  private final Catalog catalog;
  private final VoyageFiles voyages;

  /** Reads the files, and takes their models on trust: a missing one is drawn as a placeholder. */
  public Library(List<Source> sources) {
    this(sources, id -> true);
  }

  /** Reads the files, and counts a model that does not exist as a problem. */
  public Library(List<Source> sources, Predicate<String> assetExists) {
    var names = new Names();
    var kinds = new Kinds(names, assetExists);
    for (Source source : sources) {
      var parsed = new ParsedFile(source);
      parsedFiles.add(parsed);
      kinds.declare(parsed);
      declare(names, parsed, "ship", Names.Sort.SHIP);
      declare(names, parsed, "shift", Names.Sort.SHIFT);
      if (parsed.section("tuning").present()) {
        parsed.shared = true;
        packTuning
            .computeIfAbsent(source.pack(), pack -> new ArrayList<>())
            .add(new TuningLayer(parsed.section("tuning")));
      }
    }
    kinds.read();
    catalog = new Catalog(kinds.items, kinds.plants, kinds.recipes);
    for (ParsedFile parsed : parsedFiles) {
      if (parsed.section("ship").present()) {
        ships.putIfAbsent(parsed.source.name(), ShipFile.read(parsed, names, kinds));
      }
      if (parsed.section("shift").present()) {
        shifts.putIfAbsent(parsed.source.name(), ShiftFile.read(parsed, names));
      }
    }
    voyages = new VoyageFiles(parsedFiles, names, kinds);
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
            .filter(file -> !voyages.isVoyage(file.shift().id()))
            .sorted(
                Comparator.comparing((ShiftFile file) -> rank(file.parsed()))
                    .thenComparing(ShiftFile::place))
            .map(file -> new Selection(file.shift().id(), ""));
    Stream<Selection> freePlay =
        ships.values().stream()
            .filter(ShipFile::listed)
            .sorted(Comparator.comparing(file -> rank(file.parsed())))
            .map(file -> new Selection(Selection.DEFAULT_SHIFT, file.ship().id()));
    return Stream.concat(listedShifts, freePlay).toList();
  }

  /** The voyages that the shift select offers, the game's own first. */
  public List<Selection> voyages() {
    return shifts.values().stream()
        .filter(file -> file.listed() && voyages.isVoyage(file.shift().id()))
        .sorted(
            Comparator.comparing((ShiftFile file) -> rank(file.parsed()))
                .thenComparing(ShiftFile::place))
        .map(file -> new Selection(file.shift().id(), ""))
        .toList();
  }

  /**
   * Puts a voyage on a ship, with the upgrades, routes and events of every pack in which they are
   * sound.
   *
   * @throws ProblemException with all that is wrong with it, or with what it is made from
   */
  public VoyageContent voyageContent(Selection selection) {
    return combinedVoyages.computeIfAbsent(
        selection,
        unused -> {
          List<ParsedFile> used = filesOf(selection, filesForVoyage(selection));
          throwAny(used.stream().flatMap(parsed -> parsed.problems().stream()).toList());
          return voyages.content(
              shiftContent(selection),
              pack -> used.stream().anyMatch(parsed -> parsed.source.pack().equals(pack)));
        });
  }

  /** The files that a voyage is made from. They are enough to play it. */
  public List<Source> sourcesOfVoyage(Selection selection) {
    return filesOf(selection, filesForVoyage(selection)).stream()
        .map(parsed -> parsed.source)
        .toList();
  }

  /** Each shift of a pack on its ship, and each of its ships with the default shift. */
  public List<Selection> selectionsOf(String pack) {
    var selections = new ArrayList<Selection>();
    ships.forEach(
        (id, file) -> {
          if (file.parsed().source.pack().equals(pack)) {
            selections.add(new Selection(Selection.DEFAULT_SHIFT, id));
          }
        });
    shifts.forEach(
        (id, file) -> {
          if (file.parsed().source.pack().equals(pack) && !file.ship().isEmpty()) {
            selections.add(new Selection(id, ""));
          }
        });
    return selections;
  }

  /** The texts in a file that players read, each with its line. */
  public Map<Text, Integer> messages(Source source) {
    return parsedFiles.stream()
        .filter(parsed -> parsed.source.equals(source))
        .findFirst()
        .map(parsed -> Collections.unmodifiableMap(parsed.messages))
        .orElse(Map.of());
  }

  /** All that is wrong with a pack's files, and with how its ships and shifts fit together. */
  public List<Problem> problems(String pack) {
    var problems = new LinkedHashSet<Problem>();
    parsedFiles.stream()
        .filter(parsed -> parsed.source.pack().equals(pack))
        .forEach(parsed -> problems.addAll(parsed.problems()));
    for (Selection selection : selectionsOf(pack)) {
      try {
        shiftContent(selection);
        if (voyages.isVoyage(selection.shift())) {
          voyages.unlockProblem(selection.shift()).ifPresent(problems::add);
          voyageContent(selection);
        }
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
      return new Problem(file.parsed().source.origin(), file.table().line(), cause, remedy);
    }
    ShipFile file = find(ships, selection.ship(), "ship");
    return new Problem(file.parsed().source.origin(), file.line(), cause, remedy);
  }

  /** The files that a selection is made from. They are enough to play it. */
  public List<Source> sourcesOf(Selection selection) {
    return filesOf(selection).stream().map(parsed -> parsed.source).toList();
  }

  /**
   * Puts a shift on a ship.
   *
   * @throws ProblemException with all that is wrong with either, or with what they are made from
   */
  public ShiftContent shiftContent(Selection selection) {
    return combined.computeIfAbsent(selection, this::combine);
  }

  private ShiftContent combine(Selection selection) {
    throwAny(filesOf(selection).stream().flatMap(Library::problemsInPlay).toList());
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
    layers.addAll(tuningOf(ship.parsed()));
    layers.add(ship.tuning());
    layers.addAll(
        ship.parsed().source.pack().equals(shift.parsed().source.pack())
            ? List.of()
            : tuningOf(shift.parsed()));
    layers.add(shift.tuning());
    return new ShiftContent(
        ship.ship(),
        ShipCompatibility.of(shift, ship, catalog),
        catalog,
        TuningLayer.stack(layers));
  }

  /** A file's problems, and why a pack's file that is played by its path may lack a name. */
  private static Stream<Problem> problemsInPlay(ParsedFile parsed) {
    Source source = parsed.source;
    boolean takenFromPack =
        source.isLoose()
            && source.id().matches("(?i).*[/\\\\]codebread[/\\\\][^/\\\\]+")
            && parsed.problems().stream().anyMatch(each -> each.cause().startsWith("there is no "));
    var problems = new ArrayList<>(parsed.problems());
    if (takenFromPack) {
      problems.add(
          new Problem(
              source.origin(),
              0,
              "a file that is played by its path cannot use the rest of its pack",
              "for that, run hotplate pack link on the pack's folder, and play PACK:"
                  + source.stem()));
    }
    return problems.stream();
  }

  /** A faulty pack is left out, unless the voyage cannot do without it. */
  private List<ParsedFile> filesForVoyage(Selection selection) {
    Set<String> faulty =
        parsedFiles.stream()
            .filter(
                parsed -> parsed.shared || !parsed.isReadable() || voyages.files().contains(parsed))
            .filter(parsed -> !parsed.problems().isEmpty())
            .map(parsed -> parsed.source.pack())
            .collect(Collectors.toCollection(HashSet::new));
    filesOf(selection).forEach(parsed -> faulty.removeAll(parsed.packsUsed));
    return voyages.files().stream()
        .filter(parsed -> Collections.disjoint(parsed.packsUsed, faulty))
        .toList();
  }

  private List<ParsedFile> filesOf(Selection selection) {
    return filesOf(selection, List.of());
  }

  private List<ParsedFile> filesOf(Selection selection, List<ParsedFile> more) {
    ShiftFile shift = find(shifts, selection.shift(), "shift");
    var used = new HashSet<>(List.of(shift.parsed(), shipOf(selection).parsed()));
    used.addAll(more);
    if (ships.containsKey(shift.ship())) {
      used.add(find(ships, shift.ship(), "ship").parsed());
    }
    var packs = new HashSet<>(Set.of(Source.BASE));
    for (int before = 0; used.size() > before; ) {
      before = used.size();
      used.forEach(parsed -> packs.addAll(parsed.packsUsed));
      // What a file that is not TOML would have held is unknown, so it may be needed.
      parsedFiles.stream()
          .filter(
              parsed ->
                  (parsed.shared || !parsed.isReadable()) && packs.contains(parsed.source.pack()))
          .forEach(used::add);
    }
    return parsedFiles.stream().filter(used::contains).toList();
  }

  private ShipFile shipOf(Selection selection) {
    ShiftFile shift = find(shifts, selection.shift(), "shift");
    if (selection.ship().isEmpty() && shift.ship().isEmpty()) {
      throwAny(shift.parsed().problems());
      throw new ProblemException(
          new Problem(
              shift.parsed().source.origin(),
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
    for (ParsedFile parsed : parsedFiles) {
      if (parsed.source.name().equals(id)) {
        throwAny(parsed.problems());
        throw new ProblemException(
            new Problem(
                parsed.source.origin(),
                0,
                "there is no " + word + " in this file",
                "start one with the line [" + word + "]"));
      }
    }
    throw new ProblemException(
        "there is no " + word + " \"" + id + "\"", Spelling.remedy(id, files.keySet()));
  }

  private List<TuningLayer> tuningOf(ParsedFile parsed) {
    return parsed.source.pack().equals(Source.BASE)
        ? List.of()
        : packTuning.getOrDefault(parsed.source.pack(), List.of());
  }

  private static String rank(ParsedFile parsed) {
    return parsed.source.pack().equals(Source.BASE) ? "" : parsed.source.pack();
  }

  private static void declare(Names names, ParsedFile parsed, String section, Names.Sort sort) {
    if (parsed.section(section).present()) {
      names.declare(sort, parsed.source.name(), parsed, parsed.section(section).line());
    }
  }

  private static void throwAny(List<Problem> problems) {
    if (!problems.isEmpty()) {
      throw new ProblemException(problems);
    }
  }
}
