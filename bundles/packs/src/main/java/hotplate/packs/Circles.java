package hotplate.packs;

import static java.util.Objects.requireNonNull;

import hotplate.api.command.ShellWords;
import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Notices that a pack and the one beside it need each other, so that neither can go first. */
final class Circles {
  private static final int MOST_NEIGHBOURS = 200;

  private Circles() {}

  /** The problem of an unmet requirement, with a remedy that works for a circle too. */
  static Problem explain(Pack pack, Problem unmet) {
    Optional<String> missing =
        pack.manifest().requires().stream()
            .filter(need -> need.line() == unmet.line())
            .map(Requirement::id)
            .findFirst();
    if (missing.isEmpty() || !unmet.cause().endsWith(Requirement.ABSENT)) {
      return unmet;
    }
    Map<String, Pack> neighbours = neighbours(pack);
    var circle = new LinkedHashMap<String, Pack>();
    for (var next = new ArrayDeque<>(List.of(missing.get())); !next.isEmpty(); ) {
      Pack found = neighbours.get(next.remove());
      if (found != null && circle.putIfAbsent(found.id(), found) == null) {
        found.manifest().requires().forEach(need -> next.add(need.id()));
      }
    }
    if (!circle.containsKey(pack.id())) {
      return unmet;
    }
    return new Problem(
        unmet.file(),
        unmet.line(),
        String.join(" and ", new TreeSet<>(circle.keySet())) + " need each other, in a circle",
        "run hotplate pack install "
            + circle.values().stream()
                .map(each -> ShellWords.quote(each.place()))
                .sorted()
                .collect(Collectors.joining(" "))
            + " to install them together");
  }

  /** The packs in its folder whose names suggest an id that is needed, and itself. */
  private static Map<String, Pack> neighbours(Pack pack) {
    var found = new HashMap<>(Map.of(pack.id(), pack));
    Path own = Path.of(pack.place());
    File[] beside = requireNonNull(own.toAbsolutePath().getParent()).toFile().listFiles();
    List<String> names =
        Stream.ofNullable(beside)
            .flatMap(Stream::of)
            .map(File::getName)
            .sorted()
            .limit(MOST_NEIGHBOURS)
            .toList();
    for (var next = new ArrayDeque<>(List.of(pack)); !next.isEmpty(); ) {
      for (Requirement need : next.remove().manifest().requires()) {
        names.stream()
            .filter(name -> PackPaths.fold(name).startsWith(need.id()))
            .flatMap(name -> read(own.resolveSibling(name)).stream())
            .filter(
                other ->
                    other.id().equals(need.id()) && found.putIfAbsent(other.id(), other) == null)
            .forEach(next::add);
      }
    }
    return found;
  }

  private static Optional<Pack> read(Path file) {
    try {
      return Optional.of(Pack.read(file));
    } catch (ProblemException noPack) {
      return Optional.empty();
    }
  }
}
