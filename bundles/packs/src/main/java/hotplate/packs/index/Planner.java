package hotplate.packs.index;

import static java.util.Objects.requireNonNull;

import hotplate.api.problem.ProblemException;
import hotplate.api.toml.Spelling;
import hotplate.api.words.Text;
import hotplate.packs.Requirement;
import java.net.URI;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.osgi.framework.Version;
import org.osgi.framework.VersionRange;
import org.osgi.service.resolver.Resolver;

/** Chooses what to download, so that what is asked for and all that is installed can run. */
final class Planner {
  private static final int MOST_IDS = 500;

  private final VersionSolver solver;
  private final Machine machine;

  /** In the player's order, which decides between two that offer one id. */
  private final Map<URI, Index> indexes;

  Planner(Resolver resolver, Machine machine, Map<URI, Index> indexes) {
    solver = new VersionSolver(resolver);
    this.machine = machine;
    this.indexes = indexes;
  }

  /**
   * The releases to download, each after those that it needs.
   *
   * @param wanted ids, each as new as can be; or {@code ID@VERSION}
   * @throws ProblemException if one is not offered, or they do not fit together
   */
  List<Choice.Source> plan(List<String> wanted) {
    var choices = new LinkedHashMap<String, List<Choice>>();
    for (String typed : wanted) {
      String[] parts = typed.strip().toLowerCase(Locale.ROOT).split("@", 2);
      choices.put(
          parts[0], wanted(parts[0], Optional.ofNullable(parts.length > 1 ? parts[1] : null)));
    }
    var roots = new LinkedHashSet<>(choices.keySet());
    // What cannot run now is no reason to refuse anything else.
    for (Described own : machine.users().values()) {
      if (!roots.contains(own.id()) && canRun(own, new HashSet<>())) {
        roots.add(own.id());
        choices.put(own.id(), required(own.id(), Optional.empty()));
      }
    }
    addRequired(choices);
    Map<String, Choice> chosen =
        solver.solve(choices, roots).orElseThrow(() -> Conflicts.explain(choices, roots));
    return chosen.values().stream().flatMap(choice -> choice.source().stream()).toList();
  }

  /** Why the newest version of an id cannot be had, if it cannot. */
  Optional<String> obstacle(String id, String version) {
    try {
      plan(List.of(id + "@" + version));
      return Optional.empty();
    } catch (ProblemException e) {
      return Optional.of(e.problems().get(0).cause());
    }
  }

  private boolean canRun(Described own, Set<String> assumed) {
    return !assumed.add(own.id())
        || installed(own).needs().entrySet().stream()
            .allMatch(
                need ->
                    present(need.getKey()).filter(need.getValue().admits()).isPresent()
                        && Optional.ofNullable(machine.users().get(need.getKey()))
                            .map(other -> canRun(other, assumed))
                            .orElse(true));
  }

  private void addRequired(Map<String, List<Choice>> choices) {
    var next = new ArrayDeque<Choice>();
    choices.values().forEach(next::addAll);
    while (!next.isEmpty()) {
      Choice choice = next.remove();
      for (String id : choice.needs().keySet()) {
        if (!choices.containsKey(id)) {
          List<Choice> found = required(id, choice.source().map(Choice.Source::index));
          choices.put(id, found);
          next.addAll(found);
        }
      }
      if (choices.size() > MOST_IDS + machine.users().size()) {
        throw new ProblemException(
            "this would take more than " + MOST_IDS + " packs", "tell the index's publisher");
      }
    }
  }

  private List<Choice> wanted(String id, Optional<String> version) {
    List<Choice> offered = offered(id, Optional.empty());
    if (offered.isEmpty()) {
      throw notOffered(id);
    }
    Optional<Choice> present = present(id);
    if (version.isPresent()) {
      List<Choice> exact =
          offered.stream()
              .filter(
                  choice ->
                      (choice.version() + ".").equals(version.get() + ".")
                          || choice.version().toString().equals(version.get() + ".0")
                          || choice.version().toString().equals(version.get() + ".0.0"))
              .toList();
      if (exact.isEmpty()) {
        throw new ProblemException(
            "the index has no " + id + " " + Index.plain(version.get()),
            Spelling.remedy(
                "", offered.stream().map(choice -> choice.version().toString()).toList()));
      }
      return present
          .filter(own -> own.version().equals(exact.get(0).version()))
          .map(List::of)
          .orElse(exact);
    }
    return Stream.concat(newer(offered, present), present.stream()).toList();
  }

  private ProblemException notOffered(String id) {
    if (machine.fixed().containsKey(id) || Machine.isHotplates(id)) {
      return new ProblemException(
          Text.format("{0} is part of Hotplate or of a game, and no index can replace it", id), "");
    }
    String origin = machine.origins().get(id);
    if (origin != null && !indexes.containsKey(URI.create(origin))) {
      return new ProblemException(
          Text.format("{0} came from {1}, and stays with that index", id, origin),
          Text.mark("update it from there, or remove it first"));
    }
    List<String> ids =
        indexes.values().stream()
            .flatMap(index -> index.entries().stream())
            .map(Index.Entry::id)
            .toList();
    return new ProblemException(
        "no index offers \"" + Index.plain(id) + "\"",
        ids.isEmpty() ? "add another index" : Spelling.remedy(id, ids));
  }

  /** What is installed if that will do; else newer, but only if it came from an index. */
  private List<Choice> required(String id, Optional<URI> preferred) {
    Optional<Choice> present = present(id);
    boolean replaceable = present.isEmpty() || machine.origins().containsKey(id);
    return Stream.concat(
            present.stream(), replaceable ? newer(offered(id, preferred), present) : Stream.empty())
        .toList();
  }

  private static Stream<Choice> newer(List<Choice> offered, Optional<Choice> present) {
    return offered.stream()
        .filter(
            choice ->
                present.map(own -> choice.version().compareTo(own.version()) > 0).orElse(true));
  }

  private Optional<Choice> present(String id) {
    return Optional.ofNullable(machine.users().get(id))
        .map(this::installed)
        .or(
            () ->
                Optional.ofNullable(machine.fixed().get(id))
                    .map(version -> new Choice(id, version, Map.of(), Optional.empty())));
  }

  private Choice installed(Described own) {
    return new Choice(
        own.id(), own.version(), needs(own.id(), own.requires(), own.imports()), Optional.empty());
  }

  /** An id's releases in the one index that supplies it. */
  private List<Choice> offered(String id, Optional<URI> preferred) {
    for (URI address : Stream.concat(preferred.stream(), indexes.keySet().stream()).toList()) {
      for (Index.Entry entry : requireNonNull(indexes.get(address)).entries()) {
        if (entry.id().equals(id) && machine.takes(id, address)) {
          return entry.versions().stream()
              .map(
                  release ->
                      new Choice(
                          id,
                          release.parsed(),
                          needs(id, release.requires(), release.imports()),
                          Optional.of(new Choice.Source(address, entry, release))))
              .toList();
        }
      }
    }
    return List.of();
  }

  private Map<String, Choice.Need> needs(
      String self, Map<String, String> requires, Map<String, String> imports) {
    var needs = new TreeMap<String, Choice.Need>();
    BinaryOperator<Choice.Need> both =
        (one, other) ->
            new Choice.Need(
                one.admits().and(other.admits()), one.words() + " and " + other.words());
    requires.forEach(
        (name, text) -> {
          var need = new Requirement(name.toLowerCase(Locale.ROOT), new VersionRange(text), 0);
          needs.merge(
              need.id(),
              new Choice.Need(choice -> need.range().includes(choice.version()), need.inWords()),
              both);
        });
    imports.forEach(
        (name, text) -> {
          var need = new Requirement(name, new VersionRange(text), 0);
          if (machine.packages().getOrDefault(name, List.of()).stream()
              .noneMatch(need.range()::includes)) {
            Predicate<Choice> exports =
                choice ->
                    Optional.ofNullable(exportsOf(choice).get(name))
                        .map(Version::new)
                        .filter(need.range()::includes)
                        .isPresent();
            needs.merge(
                exporter(name),
                new Choice.Need(exports, "the package " + name + " " + need.rangeInWords()),
                both);
          }
        });
    needs.remove(self);
    return needs;
  }

  private Map<String, String> exportsOf(Choice choice) {
    return choice
        .source()
        .map(source -> source.release().exports())
        .or(() -> Optional.ofNullable(machine.users().get(choice.id())).map(Described::exports))
        .orElseGet(TreeMap::new);
  }

  /** The id that offers a Java package at some version, or else a name that no id has. */
  private String exporter(String name) {
    return Stream.concat(
            machine.users().values().stream()
                .filter(own -> own.exports().containsKey(name))
                .map(Described::id),
            indexes.values().stream()
                .flatMap(index -> index.entries().stream())
                .filter(
                    entry ->
                        entry.versions().stream()
                            .anyMatch(release -> release.exports().containsKey(name)))
                .map(Index.Entry::id))
        .findFirst()
        .orElse(":" + name);
  }
}
