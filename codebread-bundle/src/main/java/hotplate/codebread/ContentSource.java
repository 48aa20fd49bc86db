package hotplate.codebread;

import hotplate.api.content.ContentFile;
import hotplate.api.game.GameContext;
import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import hotplate.codebread.content.Library;
import hotplate.codebread.content.LibraryCache;
import hotplate.codebread.content.Selection;
import hotplate.codebread.content.Source;
import hotplate.codebread.rules.catalog.ShiftContent;
import hotplate.codebread.rules.screen.Best;
import hotplate.codebread.save.ShiftOrigin;
import java.io.File;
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
import java.util.stream.Collectors;

/** The content that one game can play: the installed packs, and the files named at its launch. */
final class ContentSource {
  private static final String FIRST_SHIFT = "codebread:first-orders";

  private final GameContext context;
  private final LibraryCache libraries;
  private final Set<String> looseIds = new LinkedHashSet<>();
  private long revision;

  /** A setup, and the files that it was made from. */
  record Loaded(ShiftContent shiftContent, List<Source> sources, int shelfHash) {
    ShiftOrigin shiftOrigin(Selection selection, Best best) {
      return new ShiftOrigin(selection, sources, shelfHash, best);
    }
  }

  ContentSource(GameContext context, LibraryCache libraries) {
    this.context = context;
    this.libraries = libraries;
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
    var listed = new LinkedHashMap<Selection, ShiftContent>();
    var problems = new LinkedHashSet<Problem>();
    for (Selection selection : library.listed()) {
      try {
        listed.put(selection, library.shiftContent(selection));
      } catch (ProblemException e) {
        problems.addAll(e.problems());
      }
    }
    problems.stream().findFirst().ifPresent(problem -> context.notice(problem.sentence()));
    return listed;
  }

  /**
   * A selection as it is now.
   *
   * @throws ProblemException if it is missing or faulty
   */
  Loaded stock(Selection selection) {
    List<Source> current = sources();
    return stock(libraries.read(current), selection, hash(current));
  }

  /** A voyage's content as it is now; where that is gone or faulty, as it was, with a notice. */
  Loaded restock(ShiftOrigin shiftOrigin) {
    List<Source> current = sources();
    int hash = hash(current);
    try {
      // With nothing edited, the files in play are known, and a swap's pause need not cover reading
      // the rest.
      boolean unchanged = hash == shiftOrigin.shelfHash();
      return stock(
          libraries.read(unchanged ? shiftOrigin.sources() : current),
          shiftOrigin.selection(),
          hash);
    } catch (ProblemException e) {
      return fromCopies(shiftOrigin, current, e.problems().get(0).sentence());
    }
  }

  private Loaded fromCopies(ShiftOrigin shiftOrigin, List<Source> current, String problem) {
    Set<String> present = current.stream().map(Source::id).collect(Collectors.toSet());
    List<Source> gone =
        shiftOrigin.sources().stream()
            .filter(source -> !source.pack().equals(Source.BASE) && !present.contains(source.id()))
            .toList();
    String trouble = problem;
    if (!gone.isEmpty()) {
      trouble =
          gone.stream()
                  .map(
                      source ->
                          source.pack().equals(Source.LOOSE)
                              ? "The file " + source.origin()
                              : "The pack " + context.content().packName(source.pack()))
                  .distinct()
                  .collect(Collectors.joining(" is missing. "))
              + " is missing.";
    }
    context.notice(trouble + " The shift goes on with the copy that it kept.");
    try {
      current.addAll(gone);
      return stock(new Library(current), shiftOrigin.selection(), 0);
    } catch (ProblemException e) {
      return stock(new Library(shiftOrigin.sources()), shiftOrigin.selection(), 0);
    }
  }

  /** Watches a restored voyage's loose files again, where they still exist. */
  void reopen(ShiftOrigin shiftOrigin) {
    for (Source source : shiftOrigin.sources()) {
      // A path from another system may be none here, for which Path.of would throw.
      if (source.pack().equals(Source.LOOSE) && new File(source.id()).isFile()) {
        looseIds.add(context.content().open(Path.of(source.id())).id());
      }
    }
    revision = context.content().revision();
  }

  private static Loaded stock(Library library, Selection selection, int shelfHash) {
    return new Loaded(library.shiftContent(selection), library.sourcesOf(selection), shelfHash);
  }

  /** Never 0, which marks a shift that plays from its own copies. */
  private static int hash(List<Source> sources) {
    int hash = 0;
    for (Source source : sources) {
      hash = (hash * 31 + source.id().hashCode()) * 31 + source.text().hashCode();
    }
    return hash * 2 + 1;
  }

  private List<Source> sources() {
    List<Source> sources = Source.installed(context.content());
    looseIds.forEach(id -> context.content().find(id).map(Source::of).ifPresent(sources::add));
    return sources;
  }

  /** An id as typed, the game's own if it names no pack; or that of a file, which is opened. */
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
    ContentFile opened = context.content().open(file);
    looseIds.add(opened.id());
    return Source.of(opened).name();
  }
}
