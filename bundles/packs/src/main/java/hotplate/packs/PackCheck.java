package hotplate.packs;

import hotplate.api.content.Content;
import hotplate.api.content.ContentChecker;
import hotplate.api.content.ContentFile;
import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Finds all that is wrong with a pack, with each game's help. */
public final class PackCheck {
  private final PackContent installed;

  PackCheck(PackContent installed) {
    this.installed = installed;
  }

  /** Every problem, by file and line. */
  public List<Problem> run(Pack pack, List<ContentChecker> checkers) {
    Catalog catalog = installed.catalog().with(pack);
    Set<Problem> problems = new LinkedHashSet<>(pack.problems());
    // A folder called "pack" is where a game's own content is kept.
    if (!Path.of(pack.place()).toAbsolutePath().normalize().endsWith("pack")) {
      installed.catalog().clash(pack).ifPresent(problems::add);
    }
    String manifest = pack.find(PackPaths.MANIFEST).orElseThrow().origin();
    catalog
        .unmet(pack)
        .forEach(
            unmet ->
                problems.add(new Problem(manifest, unmet.line(), unmet.cause(), unmet.remedy())));
    // A model that the loader has refused is not reported a second time.
    Set<String> refused = pack.problems().stream().map(Problem::file).collect(Collectors.toSet());
    Set<String> samples = new TreeSet<>();
    for (ContentChecker checker : checkers) {
      samples.addAll(checker.samples(pack.id()).keySet());
      try {
        checker.check(new Trial(catalog, installed), pack.id()).stream()
            .filter(problem -> !refused.contains(problem.file()))
            .forEach(problems::add);
      } catch (ProblemException e) {
        problems.addAll(e.problems());
      }
    }
    problems.addAll(WordsCheck.problems(pack.files()));
    problems.addAll(MapCheck.problems(pack, with(pack)));
    pack.files().forEach(file -> misplaced(file, samples).ifPresent(problems::add));
    pack.files().stream()
        .filter(file -> !PackPaths.suitsWindows(file.path()))
        .forEach(
            file ->
                problems.add(
                    new Problem(
                        file.origin(),
                        0,
                        "Windows cannot unpack a file of this name",
                        "avoid < > : \" | ? *, a dot or a space at a name's end, and names such as con, aux and nul")));
    if (problems.isEmpty()) {
      // A name may stand in a comment, so each is put to the test.
      UndeclaredPacks.in(pack, catalog).stream()
          .filter(mention -> fails(pack, catalog.without(List.of(mention.pack()), pack), checkers))
          .forEach(mention -> problems.add(mention.problem()));
    }
    return problems.stream()
        .sorted(Comparator.comparing(Problem::file).thenComparingInt(Problem::line))
        .toList();
  }

  /** What the pack's author should know, though it is no problem. */
  public List<Problem> notes(Pack pack, List<ContentChecker> checkers) {
    Content trial = with(pack);
    var notes = new LinkedHashSet<>(WordsCheck.notes(pack.files()));
    for (ContentChecker checker : checkers) {
      notes.addAll(checker.notes(trial, pack.id()));
      for (String sample : checker.samples(pack.id()).keySet()) {
        pack.files().stream()
            .filter(file -> !file.path().contains("/") && isLike(file, sample))
            .map(file -> unread(file, "no game reads a file at the top of a pack", sample))
            .forEach(notes::add);
      }
    }
    return List.copyOf(notes);
  }

  /** The content as it would be with a pack installed. */
  public Content with(Pack pack) {
    return new Trial(installed.catalog().with(pack), installed);
  }

  private boolean fails(Pack pack, Catalog catalog, List<ContentChecker> checkers) {
    try {
      return checkers.stream()
          .anyMatch(checker -> !checker.check(new Trial(catalog, installed), pack.id()).isEmpty());
    } catch (ProblemException e) {
      return true;
    }
  }

  /** A file that looks like one of a game's samples, but that no game will look at. */
  private Optional<Problem> misplaced(PackFile file, Set<String> samples) {
    String path = file.path();
    String folder = path.substring(0, Math.max(0, path.indexOf('/')));
    boolean inGameFolder =
        samples.stream().anyMatch(sample -> sample.startsWith(folder + "/"))
            || installed.files(folder).stream()
                .anyMatch(
                    other ->
                        installed.catalog().pack(other.pack()).filter(Pack::builtIn).isPresent());
    for (String sample : samples) {
      String extension = extensionOf(sample);
      if (PackPaths.fold(path).endsWith(extension + ".txt")) {
        return Optional.of(
            new Problem(
                file.origin(),
                0,
                "no game reads this, since its name ends in .txt",
                "rename it so that it ends in " + extension));
      }
      if (!inGameFolder && isLike(file, sample)) {
        return Optional.of(unread(file, "no installed game reads this folder", sample));
      }
    }
    return Optional.empty();
  }

  private static boolean isLike(PackFile file, String sample) {
    return file.path().endsWith(extensionOf(sample))
        && !file.path().equalsIgnoreCase(PackPaths.MANIFEST);
  }

  private static String extensionOf(String sample) {
    return sample.substring(Math.max(0, sample.lastIndexOf('.')));
  }

  private static Problem unread(PackFile file, String cause, String sample) {
    return new Problem(
        file.origin(),
        0,
        cause,
        "move the file to " + sample.substring(0, sample.indexOf('/') + 1));
  }

  /** The content as it would be with the pack installed. */
  private record Trial(Catalog catalog, Content installed) implements Content {
    @Override
    public List<ContentFile> files(String folder) {
      return catalog.files(folder);
    }

    @Override
    public Optional<ContentFile> find(String id) {
      return catalog.find(id);
    }

    @Override
    public ContentFile open(Path file) {
      return installed.open(file);
    }

    @Override
    public String packName(String pack) {
      return catalog.packName(pack);
    }

    @Override
    public long revision() {
      return 0;
    }
  }
}
