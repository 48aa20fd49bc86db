package hotplate.host.bundle;

import hotplate.api.host.BundleInfo;
import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import hotplate.host.store.FileProblems;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.wiring.BundleRevision;
import org.osgi.framework.wiring.BundleWiring;
import org.osgi.framework.wiring.FrameworkWiring;
import org.osgi.service.component.runtime.ServiceComponentRuntime;
import org.slf4j.LoggerFactory;

/**
 * The bundles that the host has installed, one to a name, and the jars they run from. For the frame
 * thread, but for {@link #prepare} and for the thread that is changing them in the {@link
 * #background}.
 */
public final class Installation {
  private static final Set<String> RESIDENT = Set.of("hotplate.packs", "hotplate.console");

  private final BundleContext context;
  private final FrameworkWiring wiring;
  private final JarCopies jars;
  private final Registry registry;
  private final Diagnosis diagnosis;
  private final Lifecycle lifecycle;
  private final BackgroundChanges background = new BackgroundChanges();
  private final List<Bundle> launched;
  private final SortedMap<String, Candidate> installed = new ConcurrentSkipListMap<>();
  private final Map<String, Path> builtIn = new ConcurrentHashMap<>();

  /** By the file name of each private copy that a swappable bundle has run from. */
  private final Map<String, BundleInfo.Source> sources = new ConcurrentHashMap<>();

  public Installation(
      BundleContext context, JarCopies jars, Registry registry, Diagnosis diagnosis) {
    this.context = context;
    this.jars = jars;
    this.registry = registry;
    this.diagnosis = diagnosis;
    wiring = context.getBundle(0).adapt(FrameworkWiring.class);
    lifecycle = new Lifecycle(wiring, diagnosis);
    launched =
        Stream.of(context.getBundles())
            .filter(bundle -> bundle.getLocation().startsWith("file:"))
            .toList();
  }

  public Lifecycle lifecycle() {
    return lifecycle;
  }

  public BackgroundChanges background() {
    return background;
  }

  /** Starts the jars of a folder that the launcher has not. */
  public void startBuiltIn(Path folder) {
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.filter(each -> each.toString().endsWith(".jar")).sorted().toList()) {
        if (context.getBundle(file.toUri().toString()) == null) {
          Jar jar = jars.take(file, BundleInfo.Source.BUILT_IN);
          installed.put(jar.name(), install(jar));
          builtIn.put(jar.name(), file);
        }
      }
    } catch (IOException e) {
      throw FileProblems.unreadable(folder, e);
    } catch (RefusedJar e) {
      throw new ProblemException(e.problem());
    }
    wiring.resolveBundles(null);
    installed.values().forEach(each -> lifecycle.start(each.bundle()));
  }

  /** Installs a jar beside the running version. The jar is discarded if that is refused. */
  public Candidate prepare(Jar jar) throws RefusedJar {
    try {
      if (isResident(jar.name())) {
        throw new RefusedJar(
            jar.name(),
            jar.origin(),
            jar.name() + " is part of the platform, and cannot be swapped",
            "rebuild Hotplate and start it again");
      }
      return install(jar);
    } catch (RefusedJar e) {
      jar.discard();
      throw e;
    }
  }

  private Candidate install(Jar jar) throws RefusedJar {
    if (!RESIDENT.contains(jar.name())) {
      sources.put(String.valueOf(jar.copy().getFileName()), jar.source());
    }
    return Candidate.install(context, jar);
  }

  /** Where a bundle came from; empty for one that cannot be swapped. Any thread may ask. */
  public Optional<BundleInfo.Source> sourceOf(Bundle bundle) {
    String location = bundle.getLocation();
    return Optional.ofNullable(sources.get(location.substring(location.lastIndexOf('/') + 1)));
  }

  /**
   * Plans to start a candidate beside its namesake, which must be running.
   *
   * @param others the names of bundles to start afresh with it, besides those that depend on it
   */
  public Replacement beside(Candidate candidate, List<String> others) {
    List<Candidate> roots =
        Stream.concat(Stream.of(candidate.jar().name()), others.stream())
            .distinct()
            .flatMap(name -> find(name).stream())
            .toList();
    List<Candidate> swappable =
        running().stream()
            .filter(name -> !isResident(name))
            .flatMap(name -> find(name).stream())
            .toList();
    return new Replacement(
        context,
        this,
        registry,
        diagnosis,
        candidate,
        Dependents.closure(roots, swappable, registry.resident(ServiceComponentRuntime.class)));
  }

  void put(Candidate candidate) {
    installed.put(candidate.jar().name(), candidate);
  }

  /**
   * Puts a candidate in the place of its namesake, and restarts whatever was wired to that. It is
   * in place even if this throws.
   */
  public void replace(Candidate candidate) {
    List<Bundle> dependents = uninstall(candidate.jar().name());
    installed.put(candidate.jar().name(), candidate);
    lifecycle.start(candidate.bundle());
    dependents.forEach(lifecycle::start);
  }

  /** Runs an earlier jar again, or with none just takes the name's bundle out. */
  public void putBack(String name, Optional<Jar> earlier, Set<String> running) {
    uninstall(name);
    try {
      if (earlier.isPresent()) {
        installed.put(name, install(earlier.get()));
      }
    } catch (RefusedJar e) {
      throw new IllegalStateException("a jar that ran no longer installs", e);
    }
    startAll(running);
  }

  /** Starts the bundles of these names, and names those that fail in the log. */
  public void startAll(Set<String> names) {
    for (String each : names) {
      try {
        find(each).ifPresent(found -> lifecycle.start(found.bundle()));
      } catch (ProblemException e) {
        LoggerFactory.getLogger(Installation.class).warn(e.getMessage());
      }
    }
  }

  /** Returns the bundles that had to stop with it. */
  private List<Bundle> uninstall(String name) {
    background.settle();
    Candidate old = installed.remove(name);
    if (old == null) {
      return List.of();
    }
    return lifecycle.removeInUse(old.bundle());
  }

  public Optional<Candidate> find(String name) {
    return Optional.ofNullable(installed.get(name));
  }

  /**
   * The swappable bundle that a user means by a name in any letter case, with or without {@code
   * hotplate.} before it.
   */
  public Candidate named(String typed) {
    Predicate<String> meant =
        name -> name.equalsIgnoreCase(typed) || name.equalsIgnoreCase("hotplate." + typed);
    String name =
        list().stream()
            .map(BundleInfo::name)
            .filter(meant)
            .findFirst()
            .orElseThrow(
                () ->
                    new ProblemException(
                        "no bundle is called " + typed, "the command 'bundles' lists them"));
    if (isResident(name)) {
      throw new ProblemException(
          name + " is part of the platform, and cannot be stopped or swapped",
          "rebuild Hotplate and start it again");
    }
    return find(name).orElseThrow();
  }

  /**
   * The jars that make a bundle's rules, in an order in which they can start: the swappable ones
   * whose packages it uses, its own, and the running ones that use its packages.
   */
  public List<Jar> wiredTo(String name) {
    Candidate own = installed.get(name);
    if (own == null) {
      return List.of();
    }
    Collection<Bundle> users = wiring.getDependencyClosure(List.of(own.bundle()));
    return Stream.of(
            providersOf(own),
            Stream.of(own),
            installed.values().stream()
                .filter(each -> users.contains(each.bundle()))
                .filter(each -> each.bundle().getState() == Bundle.ACTIVE))
        .flatMap(Function.identity())
        .map(Candidate::jar)
        .distinct()
        .toList();
  }

  /** Whether a bundle uses the packages of a swappable one. */
  public boolean isExtension(String name) {
    return find(name).stream().flatMap(this::providersOf).findAny().isPresent();
  }

  private Stream<Candidate> providersOf(Candidate user) {
    Set<Bundle> providers =
        Stream.ofNullable(user.bundle().adapt(BundleWiring.class))
            .flatMap(wired -> wired.getRequiredWires(BundleRevision.PACKAGE_NAMESPACE).stream())
            .map(wire -> wire.getProvider().getBundle())
            .collect(Collectors.toSet());
    return installed.values().stream()
        .filter(each -> providers.contains(each.bundle()) && !isResident(each.jar().name()));
  }

  /** The jar of this name that ships with Hotplate. */
  public Optional<Path> builtIn(String name) {
    return Optional.ofNullable(builtIn.get(name));
  }

  public boolean isResident(String name) {
    return RESIDENT.contains(name)
        || launched.stream().anyMatch(bundle -> bundle.getSymbolicName().equals(name));
  }

  /** The names of the bundles that are started. */
  public Set<String> running() {
    return installed.values().stream()
        .filter(each -> each.bundle().getState() == Bundle.ACTIVE)
        .map(each -> each.jar().name())
        .collect(Collectors.toCollection(TreeSet::new));
  }

  /** The bundles whose code is in a failure's stack trace, innermost first. */
  public List<Jar> suspects(Throwable failure) {
    return Failures.chain(failure)
        .flatMap(each -> Stream.of(each.getStackTrace()))
        .map(frame -> frame.getClassName().replace('.', '/') + ".class")
        .distinct()
        .flatMap(
            entry ->
                installed.values().stream().filter(each -> each.bundle().getEntry(entry) != null))
        .map(Candidate::jar)
        .distinct()
        .toList();
  }

  /** A clause that names the likeliest bundle, and what it threw. */
  public String blame(Throwable failure) {
    String culprit = suspects(failure).stream().findFirst().map(Jar::toString).orElse("The game");
    return culprit + " failed (" + Failures.describe(failure) + ")";
  }

  /** Every bundle with code, by name. */
  public List<BundleInfo> list() {
    return Stream.concat(
            launched.stream()
                .map(
                    bundle ->
                        info(
                            bundle,
                            Path.of(URI.create(bundle.getLocation())),
                            BundleInfo.Source.BUILT_IN)),
            installed.values().stream()
                .map(each -> info(each.bundle(), each.jar().origin(), each.jar().source())))
        .sorted(Comparator.comparing(BundleInfo::name))
        .toList();
  }

  private BundleInfo info(Bundle bundle, Path file, BundleInfo.Source source) {
    String state =
        switch (bundle.getState()) {
          case Bundle.ACTIVE -> "ACTIVE";
          case Bundle.RESOLVED -> "RESOLVED";
          case Bundle.STARTING -> "STARTING";
          case Bundle.STOPPING -> "STOPPING";
          default -> "INSTALLED";
        };
    return new BundleInfo(
        bundle.getSymbolicName(),
        bundle.getVersion().toString(),
        state,
        file,
        source,
        diagnosis.trouble(bundle).map(Problem::sentence).orElse(""));
  }
}
