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
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeSet;
import java.util.WeakHashMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.FrameworkEvent;
import org.osgi.framework.wiring.BundleRevision;
import org.osgi.framework.wiring.BundleWiring;
import org.osgi.framework.wiring.FrameworkWiring;
import org.osgi.service.component.runtime.ServiceComponentRuntime;
import org.slf4j.LoggerFactory;

/**
 * The bundles that the host has installed, one to a name, and the jars they run from. For the frame
 * thread, but for {@link #prepare} and for the thread that is {@link #changing} them.
 */
public final class Installation {
  private static final Set<String> RESIDENT = Set.of("hotplate.packs", "hotplate.console");
  private static final long RETIREMENT_DELAY_MILLIS = 100;

  private final BundleContext context;
  private final FrameworkWiring wiring;
  private final JarCopies jars;
  private final Registry registry;
  private final Diagnosis diagnosis;
  private final List<Bundle> launched;
  private final SortedMap<String, Candidate> installed = new ConcurrentSkipListMap<>();
  private final Map<String, Path> builtIn = new ConcurrentHashMap<>();

  private final Set<ClassLoader> departed =
      Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

  /** By the file name of each private copy that a swappable bundle has run from. */
  private final Map<String, BundleInfo.Source> sources = new ConcurrentHashMap<>();

  private final AtomicReference<@Nullable Runnable> cancelChange = new AtomicReference<>();
  private volatile CompletableFuture<Boolean> retirementDue =
      CompletableFuture.completedFuture(true);
  private volatile CompletableFuture<?> retirement = retirementDue;

  public Installation(
      BundleContext context, JarCopies jars, Registry registry, Diagnosis diagnosis) {
    this.context = context;
    this.jars = jars;
    this.registry = registry;
    this.diagnosis = diagnosis;
    wiring = context.getBundle(0).adapt(FrameworkWiring.class);
    launched =
        Stream.of(context.getBundles())
            .filter(bundle -> bundle.getLocation().startsWith("file:"))
            .toList();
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
    installed.values().forEach(each -> start(each.bundle()));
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

  /** Notes that another thread is starting bundles, and what makes it take them out again. */
  public void changing(Runnable cancel) {
    cancelChange.set(cancel);
  }

  /** Notes that the change with this way to cancel it is over. */
  public void changed(Runnable cancel) {
    cancelChange.compareAndSet(cancel, null);
  }

  /**
   * Has another thread uninstall bundles which have been replaced: once the new ones' first frames
   * have had the cores to themselves, or as soon as somebody waits for it.
   */
  public void retireSoon(Runnable work, Executor elsewhere) {
    retirementDue =
        new CompletableFuture<Boolean>()
            .completeOnTimeout(true, RETIREMENT_DELAY_MILLIS, TimeUnit.MILLISECONDS);
    retirement = retirementDue.thenRunAsync(work, elsewhere);
  }

  /** Any thread may wait. */
  public void awaitRetirement() {
    retirementDue.complete(true);
    retirement.join();
  }

  /** Cancels a swap that is being prepared, and waits until no other thread changes a bundle. */
  public void settle() {
    Runnable cancel = cancelChange.getAndSet(null);
    if (cancel != null) {
      cancel.run();
    }
    awaitRetirement();
  }

  /**
   * Puts a candidate in the place of its namesake, and restarts whatever was wired to that. It is
   * in place even if this throws.
   */
  public void replace(Candidate candidate) {
    List<Bundle> dependents = uninstall(candidate.jar().name());
    installed.put(candidate.jar().name(), candidate);
    start(candidate.bundle());
    dependents.forEach(this::start);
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
        find(each).ifPresent(found -> start(found.bundle()));
      } catch (ProblemException e) {
        LoggerFactory.getLogger(Installation.class).warn(e.getMessage());
      }
    }
  }

  /** Returns the bundles that had to stop with it. */
  private List<Bundle> uninstall(String name) {
    settle();
    Candidate old = installed.remove(name);
    if (old == null) {
      return List.of();
    }
    List<Bundle> dependents =
        wiring.getDependencyClosure(List.of(old.bundle())).stream()
            .filter(bundle -> !bundle.equals(old.bundle()) && bundle.getState() == Bundle.ACTIVE)
            .toList();
    dependents.forEach(this::noteDeparture);
    // Stopped here, since a refresh would stop and start them on a thread of its own.
    dependents.forEach(Installation::stop);
    remove(List.of(old.bundle()));
    return dependents;
  }

  /** Stops and uninstalls bundles, the last first. */
  void remove(List<Bundle> bundles) {
    bundles.forEach(this::noteDeparture);
    for (int at = bundles.size() - 1; at >= 0; at--) {
      stop(bundles.get(at));
    }
    for (Bundle bundle : bundles) {
      try {
        bundle.uninstall();
      } catch (BundleException e) {
        throw new IllegalStateException("Felix cannot uninstall " + Diagnosis.title(bundle), e);
      }
    }
    var refreshed = new CompletableFuture<FrameworkEvent>();
    wiring.refreshBundles(bundles, refreshed::complete);
    refreshed.join();
  }

  private void noteDeparture(Bundle leaving) {
    BundleWiring wired = leaving.adapt(BundleWiring.class);
    if (wired != null) {
      departed.add(wired.getClassLoader());
    }
  }

  /** Starts a bundle, or says in words why it cannot. */
  public void start(Bundle bundle) {
    try {
      // Transient, or Felix would write the new state to its cache on disk.
      bundle.start(Bundle.START_TRANSIENT);
    } catch (BundleException e) {
      LoggerFactory.getLogger(Installation.class).info("{} did not start", bundle, e);
      throw new ProblemException(
          diagnosis
              .unresolved(bundle)
              .orElseGet(
                  () ->
                      Problem.of(
                          Diagnosis.title(bundle)
                              + " failed to start ("
                              + Failures.describe(e)
                              + ")",
                          "mend it and try again")));
    }
  }

  /** Stops a bundle, even one whose activator throws. */
  public static void stop(Bundle bundle) {
    try {
      bundle.stop(Bundle.STOP_TRANSIENT);
    } catch (BundleException e) {
      LoggerFactory.getLogger(Installation.class)
          .warn("{} failed while stopping ({}).", Diagnosis.title(bundle), Failures.describe(e), e);
    }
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

  /** How many class loaders of replaced bundles the collector has not freed. */
  public int departedLoaders() {
    // Counted by walking, which passes over the entries that are cleared but not yet queued.
    return List.copyOf(departed).size();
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
