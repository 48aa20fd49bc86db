package hotplate.packs.index;

import static java.util.Objects.requireNonNull;

import hotplate.api.problem.ProblemException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.namespace.PackageNamespace;
import org.osgi.resource.Capability;
import org.osgi.resource.Namespace;
import org.osgi.resource.Requirement;
import org.osgi.resource.Resource;
import org.osgi.resource.Wire;
import org.osgi.resource.Wiring;
import org.osgi.service.resolver.HostedCapability;
import org.osgi.service.resolver.ResolutionException;
import org.osgi.service.resolver.ResolveContext;
import org.osgi.service.resolver.Resolver;

/**
 * Has the framework's resolver choose one version of each id, so that every range is met.
 *
 * <p>That resolver lets two versions of a bundle stand side by side, but never two of a Java
 * package in one class space. So each id is put to it as a package, which <i>uses</i> the ids that
 * it needs, and one root imports them all. An id that may be left out has a further exporter, for
 * its absence.
 */
final class VersionSolver {
  private static final String NAMESPACE = PackageNamespace.PACKAGE_NAMESPACE;
  private static final long PATIENCE_SECONDS = 10;

  private final Resolver resolver;

  VersionSolver(Resolver resolver) {
    this.resolver = resolver;
  }

  /**
   * The choice for each id that is needed; empty if none fit together.
   *
   * @param choices for each id that could matter, the most wanted first
   * @param roots the ids that must be there
   */
  Optional<Map<String, Choice>> solve(Map<String, List<Choice>> choices, Set<String> roots) {
    long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
    Optional<Map<String, Choice>> found = resolvePatiently(choices, roots, deadline);
    var settled = new LinkedHashMap<>(choices);
    // The resolver stops at any versions that fit, so each id in turn is offered its more wanted
    // ones.
    for (var id : choices.entrySet()) {
      Choice chosen = found.map(all -> all.get(id.getKey())).orElse(null);
      for (int at = 0; chosen != null && at <= id.getValue().indexOf(chosen); at++) {
        settled.put(id.getKey(), List.of(id.getValue().get(at)));
        Optional<Map<String, Choice>> better =
            id.getValue().get(at).equals(chosen) ? found : resolve(settled, roots, deadline);
        if (better.isPresent()) {
          found = better;
          break;
        }
      }
    }
    return found;
  }

  /** The resolver's search can miss a solution, and seldom does once any one version is given. */
  private Optional<Map<String, Choice>> resolvePatiently(
      Map<String, List<Choice>> choices, Set<String> roots, long deadline) {
    Optional<Map<String, Choice>> found = resolve(choices, roots, deadline);
    for (var id : choices.entrySet()) {
      for (int at = 0;
          found.isEmpty() && id.getValue().size() > 1 && at < id.getValue().size();
          at++) {
        var narrowed = new LinkedHashMap<>(choices);
        narrowed.put(id.getKey(), List.of(id.getValue().get(at)));
        found = resolve(narrowed, roots, deadline);
      }
    }
    return found;
  }

  private Optional<Map<String, Choice>> resolve(
      Map<String, List<Choice>> choices, Set<String> roots, long deadline) {
    var root = new Node(null);
    var nodes = new LinkedHashMap<String, List<Node>>();
    choices.forEach((id, all) -> nodes.put(id, all.stream().map(Node::new).toList()));
    nodes.forEach(
        (id, all) -> {
          for (Node node : all) {
            Choice choice = requireNonNull(node.choice);
            node.export(id, choice.needs().keySet());
            choice
                .needs()
                .forEach(
                    (other, need) ->
                        node.require(
                            nodes.getOrDefault(other, List.of()).stream()
                                .filter(each -> need.admits().test(each.choice))
                                .toList()));
          }
          var absent = new Node(null);
          absent.export(id, Set.of());
          root.require(
              roots.contains(id) ? all : Stream.concat(all.stream(), Stream.of(absent)).toList());
        });
    try {
      var chosen = new HashMap<String, Choice>();
      for (Wire wire :
          resolver.resolve(new Context(root, deadline)).getOrDefault(root, List.of())) {
        Choice choice = ((Node) wire.getProvider()).choice;
        if (choice != null) {
          chosen.put(choice.id(), choice);
        }
      }
      return Optional.of(needed(chosen, roots));
    } catch (ResolutionException e) {
      if (System.nanoTime() - deadline >= 0) {
        throw new ProblemException(
            "no versions that fit together were found in " + PATIENCE_SECONDS + " s",
            "install fewer packs at once");
      }
      return Optional.empty();
    }
  }

  /** The roots and all that they need, each after what it needs unless those need it in turn. */
  private static Map<String, Choice> needed(Map<String, Choice> chosen, Set<String> roots) {
    var ordered = new LinkedHashMap<String, Choice>();
    var seen = new HashSet<String>();
    roots.forEach(id -> visit(id, chosen, seen, ordered));
    return ordered;
  }

  private static void visit(
      String id, Map<String, Choice> chosen, Set<String> seen, Map<String, Choice> ordered) {
    if (seen.add(id)) {
      Choice choice = requireNonNull(chosen.get(id), id);
      choice.needs().keySet().forEach(other -> visit(other, chosen, seen, ordered));
      ordered.put(id, choice);
    }
  }

  private static final class Node implements Resource {
    final @Nullable Choice choice;
    private final List<Capability> exports = new ArrayList<>();
    private final List<Requirement> imports = new ArrayList<>();

    Node(@Nullable Choice choice) {
      this.choice = choice;
    }

    void export(String id, Set<String> uses) {
      exports.add(
          new Clause(
              this,
              Map.of(NAMESPACE, id),
              uses.isEmpty()
                  ? Map.of()
                  : Map.of(Namespace.CAPABILITY_USES_DIRECTIVE, String.join(",", uses)),
              List.of()));
    }

    void require(List<Node> providers) {
      imports.add(new Clause(this, Map.of(), Map.of(), providers));
    }

    @Override
    public List<Capability> getCapabilities(@Nullable String namespace) {
      return namespace == null || namespace.equals(NAMESPACE) ? exports : List.of();
    }

    @Override
    public List<Requirement> getRequirements(@Nullable String namespace) {
      return namespace == null || namespace.equals(NAMESPACE) ? imports : List.of();
    }
  }

  /** An export, or an import with the exporters that will do. */
  private static final class Clause implements Capability, Requirement {
    private final Node node;
    private final Map<String, Object> attributes;
    private final Map<String, String> directives;
    private final List<Node> providers;

    Clause(
        Node node,
        Map<String, Object> attributes,
        Map<String, String> directives,
        List<Node> providers) {
      this.node = node;
      this.attributes = attributes;
      this.directives = directives;
      this.providers = providers;
    }

    @Override
    public String getNamespace() {
      return NAMESPACE;
    }

    @Override
    public Map<String, String> getDirectives() {
      return directives;
    }

    @Override
    public Map<String, Object> getAttributes() {
      return attributes;
    }

    @Override
    public Resource getResource() {
      return node;
    }
  }

  private static final class Context extends ResolveContext {
    private final Node root;

    private final long deadline;

    Context(Node root, long deadline) {
      this.root = root;
      this.deadline = deadline;
    }

    @Override
    public Collection<Resource> getMandatoryResources() {
      return List.of(root);
    }

    @Override
    public List<Capability> findProviders(Requirement requirement) {
      return ((Clause) requirement)
          .providers.stream()
              .flatMap(node -> node.exports.stream())
              .collect(Collectors.toCollection(ArrayList::new));
    }

    @Override
    public int insertHostedCapability(List<Capability> capabilities, HostedCapability hosted) {
      throw new UnsupportedOperationException("there are no fragments");
    }

    @Override
    public boolean isEffective(Requirement requirement) {
      return true;
    }

    @Override
    public Map<Resource, Wiring> getWirings() {
      return Map.of();
    }

    @Override
    public void onCancel(Runnable cancel) {
      CompletableFuture.delayedExecutor(
              deadline - System.nanoTime(), TimeUnit.NANOSECONDS, Runnable::run)
          .execute(cancel);
    }
  }
}
