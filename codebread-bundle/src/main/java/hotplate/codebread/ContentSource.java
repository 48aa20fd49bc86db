package hotplate.codebread;

import hotplate.api.game.GameContext;
import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import hotplate.api.words.Text;
import hotplate.codebread.content.Library;
import hotplate.codebread.content.LibraryCache;
import hotplate.codebread.content.Selection;
import hotplate.codebread.content.Source;
import hotplate.codebread.content.SourceCache;
import hotplate.codebread.rules.catalog.ShiftContent;
import hotplate.codebread.rules.screen.Best;
import hotplate.codebread.rules.voyage.catalog.VoyageContent;
import hotplate.codebread.save.LooseFile;
import hotplate.codebread.save.ShiftOrigin;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The content that one game can play: the installed packs, and the files named at its launch. */
final class ContentSource {
  private static final String FIRST_SHIFT = "codebread:first-orders";

  private final GameContext context;
  private final LibraryCache libraries;
  private final SourceCache installed;
  private final LooseFiles loose;
  private long revision;

  /**
   * A shift's content, the files that it was made from, and a hash of all files that were there.
   */
  record Loaded(
      ShiftContent shiftContent,
      List<Source> sources,
      int installedHash,
      @Nullable VoyageContent voyage) {
    ShiftOrigin shiftOrigin(Selection selection, Best best) {
      return new ShiftOrigin(selection, sources, installedHash, best);
    }
  }

  ContentSource(GameContext context, Caches caches) {
    this.context = context;
    libraries = caches.libraryCache();
    installed = caches.sourceCache();
    loose = new LooseFiles(context);
    revision = context.content().revision();
  }

  /** What the launch's options ask for. */
  Selection requested() {
    Optional<String> shift = context.launch().option("shift").map(this::idOf);
    Optional<String> ship = context.launch().option("ship").map(this::idOf);
    revision = context.content().revision();
    String usual =
        ship.map(id -> library().shiftIds().contains(id) ? id : Selection.DEFAULT_SHIFT)
            .orElse(FIRST_SHIFT);
    return new Selection(shift.orElse(usual), ship.orElse(""));
  }

  /** Whether any content has changed since this was last asked. */
  boolean changed() {
    long before = revision;
    revision = context.content().revision();
    return revision != before;
  }

  Library library() {
    return libraries.read(sources());
  }

  /** What is playable in the shift select. */
  Map<Selection, ShiftContent> listed() {
    Library library = library();
    return sound(library.listed(), library::shiftContent);
  }

  /** The voyages in the shift select. */
  Map<Selection, VoyageContent> voyages() {
    Library library = library();
    return sound(library.voyages(), library::voyageContent);
  }

  /** Leaves out what is faulty, and tells the player of the first fault. */
  private <T> Map<Selection, T> sound(List<Selection> selections, Function<Selection, T> load) {
    var sound = new LinkedHashMap<Selection, T>();
    var problems = new LinkedHashSet<Problem>();
    for (Selection selection : selections) {
      try {
        sound.put(selection, load.apply(selection));
      } catch (ProblemException e) {
        problems.addAll(e.problems());
      }
    }
    problems.stream().findFirst().ifPresent(problem -> context.notice(problem.sentence()));
    return sound;
  }

  /**
   * Loads a voyage's current files.
   *
   * @throws ProblemException if it is missing or faulty
   */
  Loaded loadVoyage(Selection selection) {
    List<Source> current = sources();
    return loadVoyage(libraries.read(current), selection, hash(current));
  }

  /**
   * Loads the voyage's current files. If one that it has drawn on is missing or invalid, uses the
   * copies in the save and tells the player.
   */
  Loaded reloadVoyage(ShiftOrigin origin) {
    List<Source> current = sources();
    int hash = hash(current);
    Text trouble;
    try {
      Library library = libraries.read(hash == origin.shelfHash() ? origin.sources() : current);
      Loaded loaded = loadVoyage(library, origin.selection(), hash);
      Set<String> packs = loaded.sources().stream().map(Source::pack).collect(Collectors.toSet());
      Optional<String> lost =
          origin.sources().stream()
              .map(Source::pack)
              .filter(pack -> !packs.contains(pack))
              .findFirst();
      if (lost.isEmpty()) {
        return loaded;
      }
      trouble =
          Text.of("The pack {0} is missing or faulty.", context.content().packName(lost.get()));
    } catch (ProblemException e) {
      trouble = Text.verbatim(e.problems().get(0).sentence());
    }
    context.notice(Text.of("{0} The voyage goes on with the copy that it kept.", trouble));
    // With this hash, the copies serve in silence until a file changes again.
    return loadVoyage(libraries.read(origin.sources()), origin.selection(), hash);
  }

  private static Loaded loadVoyage(Library library, Selection selection, int installedHash) {
    VoyageContent voyage = library.voyageContent(selection);
    return new Loaded(voyage.base(), library.sourcesOfVoyage(selection), installedHash, voyage);
  }

  /**
   * Loads a selection's current files.
   *
   * @throws ProblemException if it is missing or faulty
   */
  Loaded load(Selection selection) {
    List<Source> current = sources();
    return load(libraries.read(current), selection, hash(current));
  }

  /**
   * Loads the shift's current files. If they are missing or invalid, uses the copies in the save
   * and tells the player.
   */
  Loaded reload(ShiftOrigin shiftOrigin) {
    List<Source> current = sources();
    int hash = hash(current);
    try {
      // If no file has changed, only the shift's own files are parsed, which shortens a swap.
      boolean unchanged = hash == shiftOrigin.shelfHash();
      return load(
          libraries.read(unchanged ? shiftOrigin.sources() : current),
          shiftOrigin.selection(),
          hash);
    } catch (ProblemException e) {
      return fromCopies(shiftOrigin, current, e.problems().get(0).sentence());
    }
  }

  /**
   * The same for a shift that 1.0.0 began. The game's own files are the copies in the save, since
   * its ships have been redrawn since.
   */
  Loaded reloadOnItsOwnKitchen(ShiftOrigin shiftOrigin) {
    List<Source> current = sources();
    current.removeIf(source -> source.pack().equals(Source.BASE));
    current.addAll(
        0,
        shiftOrigin.sources().stream()
            .filter(source -> source.pack().equals(Source.BASE))
            .toList());
    try {
      return load(libraries.read(current), shiftOrigin.selection(), 0);
    } catch (ProblemException e) {
      return fromCopies(shiftOrigin, current, e.problems().get(0).sentence());
    }
  }

  private Loaded fromCopies(ShiftOrigin shiftOrigin, List<Source> current, String problem) {
    Set<String> present =
        current.stream().map(source -> source.withoutPath().id()).collect(Collectors.toSet());
    List<Source> gone =
        shiftOrigin.sources().stream()
            .filter(
                source ->
                    !source.pack().equals(Source.BASE)
                        && !present.contains(source.withoutPath().id()))
            .toList();
    Text trouble =
        gone.stream()
            .map(
                source ->
                    source.isLoose()
                        ? Text.of("The file {0} is missing.", source.origin())
                        : Text.of(
                            "The pack {0} is missing.", context.content().packName(source.pack())))
            .distinct()
            .reduce((first, second) -> Text.of("{0} {1}", first, second))
            .orElse(Text.verbatim(problem));
    context.notice(Text.of("{0} The shift goes on with the copy that it kept.", trouble));
    try {
      current.addAll(gone);
      return load(libraries.read(current), shiftOrigin.selection(), 0);
    } catch (ProblemException e) {
      return load(libraries.read(shiftOrigin.sources()), shiftOrigin.selection(), 0);
    }
  }

  /** Follows the edits of a snapshot's loose files again. */
  void reopen(List<LooseFile> saved) {
    loose.reopen(saved);
    revision = context.content().revision();
  }

  List<LooseFile> looseFiles() {
    return loose.all();
  }

  private static Loaded load(Library library, Selection selection, int installedHash) {
    return new Loaded(
        library.shiftContent(selection), library.sourcesOf(selection), installedHash, null);
  }

  /** Never 0, which marks a shift that plays from its own copies. */
  private static int hash(List<Source> sources) {
    int hash = 0;
    for (Source source : sources) {
      hash = (hash * 31 + source.withoutPath().id().hashCode()) * 31 + source.text().hashCode();
    }
    return hash * 2 + 1;
  }

  private List<Source> sources() {
    List<Source> sources = installed.installed(context.content());
    sources.addAll(loose.current());
    return sources;
  }

  /** Turns an option into an id. A bare name is in the game's own pack, and a file is opened. */
  private String idOf(String typed) {
    String name = typed.toLowerCase(Locale.ROOT);
    Path file;
    try {
      file = Path.of(typed);
    } catch (InvalidPathException e) {
      return name;
    }
    if (!name.endsWith(".toml")
        && !name.contains("/")
        && !name.contains("\\")
        && !Files.isRegularFile(file)) {
      return name.contains(":") ? name : Source.BASE + ":" + name;
    }
    return loose.open(file).name();
  }
}
