package hotplate.host.run;

import static java.util.Objects.requireNonNull;

import hotplate.api.host.BundleInfo;
import hotplate.host.bundle.Candidate;
import hotplate.host.bundle.Failures;
import hotplate.host.bundle.Installation;
import hotplate.host.bundle.Jar;
import hotplate.host.bundle.RefusedJar;
import hotplate.host.history.BundleId;
import hotplate.host.store.Replay;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.slf4j.LoggerFactory;

/** Runs the bundles that made a replay, or that a host runs, in place of this machine's own. */
public final class RecordedRules {
  private final HostServices services;
  private final Installation installation;

  /** By name, the jar that ran before the first replacement; empty if none did. */
  private final Map<String, Optional<Jar>> own = new LinkedHashMap<>();

  private Set<String> runningBefore = Set.of();

  public RecordedRules(HostServices services) {
    this.services = services;
    installation = services.installation();
  }

  /**
   * Brings in each of a take's bundles that can be found. Where a jar is missing today's stays, and
   * the replay says if it diverges. No game may be open.
   */
  public void install(Replay replay, Replay.Take take) {
    String game = take.launch().game();
    // Format 1 names every bundle, by its version alone.
    List<BundleId> wanted =
        !take.start().rules().isEmpty()
            ? take.start().rules()
            : rulesOf(game).stream()
                .filter(jar -> replay.bundles().containsKey(jar.name()))
                .map(
                    jar ->
                        new BundleId(
                            jar.name(), requireNonNull(replay.bundles().get(jar.name())), ""))
                .toList();
    install(game, wanted, id -> Optional.empty()).forEach(services.notices()::warn);
  }

  /** Whether a jar is installed, or is among those that replays run on. */
  public boolean isAtHand(BundleId id) {
    if (installation.find(id.name()).filter(now -> now.jar().is(id)).isPresent()) {
      return true;
    }
    Optional<Jar> found = services.recordedJars().find(id);
    found.ifPresent(Jar::discard);
    return found.isPresent();
  }

  /**
   * Runs these bundles, and stops the game's other extensions. No game may be open.
   *
   * @param further where to find a jar that is not {@linkplain #isAtHand at hand}
   * @return a sentence for each that does not run
   */
  public List<String> install(
      String game, List<BundleId> wanted, Function<BundleId, Optional<Path>> further) {
    runningBefore = runningBefore.isEmpty() ? installation.running() : runningBefore;
    // An extension of today's may not resolve against another game, so it is stopped first.
    for (Jar jar : rulesOf(game)) {
      if (installation.isExtension(jar.name())
          && wanted.stream().noneMatch(jar::is)
          && !gameBundle(game).equals(Optional.of(jar.name()))) {
        installation.lifecycle().stop(installation.find(jar.name()).orElseThrow().bundle());
      }
    }
    var problems = new ArrayList<String>();
    for (BundleId id : wanted) {
      if (installation.find(id.name()).filter(now -> madeIt(now.jar(), id)).isEmpty()) {
        try {
          Optional<Jar> jar = find(id, further);
          if (jar.isPresent()) {
            replace(jar.get()).ifPresent(problems::add);
          }
        } catch (RefusedJar refusal) {
          problems.add(refusal.problem().sentence());
        }
      }
    }
    for (BundleId id : wanted) {
      installation
          .find(id.name())
          .flatMap(
              found -> Supervisor.failureOf(() -> installation.lifecycle().start(found.bundle())))
          .ifPresent(failure -> problems.add(Failures.describe(failure) + "."));
    }
    return problems;
  }

  private Optional<Jar> find(BundleId id, Function<BundleId, Optional<Path>> further)
      throws RefusedJar {
    Optional<Jar> replaced =
        own.getOrDefault(id.name(), Optional.empty()).filter(jar -> madeIt(jar, id));
    Optional<Path> file = further.apply(id);
    if (replaced.isPresent() || file.isEmpty()) {
      return replaced.or(() -> services.recordedJars().find(id));
    }
    Jar jar = services.jars().take(file.get(), BundleInfo.Source.SWAPPED);
    if (!jar.is(id)) {
      jar.discard();
      throw new RefusedJar(
          id.name(), file.get(), "this is the bundle " + jar.name() + ", not " + id.name(), "");
    }
    return Optional.of(jar);
  }

  /** A built-in jar may bear an old version's number, and have other rules all the same. */
  private static boolean madeIt(Jar jar, BundleId id) {
    return jar.is(id) && !(id.sha256().isEmpty() && jar.source() == BundleInfo.Source.BUILT_IN);
  }

  private Optional<String> gameBundle(String game) {
    return services.games().find(game).map(Games.Entry::bundle);
  }

  private List<Jar> rulesOf(String game) {
    return gameBundle(game).map(installation::wiredTo).orElse(List.of());
  }

  /** Returns a sentence if the jar does not run. */
  private Optional<String> replace(Jar jar) throws RefusedJar {
    Optional<Jar> before = installation.find(jar.name()).map(Candidate::jar);
    Set<String> running = installation.running();
    Candidate candidate = installation.prepare(jar);
    services.trials().cancel(jar.name());
    own.putIfAbsent(jar.name(), before);
    Optional<Throwable> failure = Supervisor.failureOf(() -> installation.replace(candidate));
    if (failure.isPresent()) {
      installation.putBack(jar.name(), before, running);
    } else {
      LoggerFactory.getLogger(RecordedRules.class).info("The game runs on {}", jar.origin());
    }
    SwapTrials.releaseClasses();
    return failure.map(thrown -> jar + " does not run here (" + Failures.describe(thrown) + ").");
  }

  /** Runs this machine's own bundles again. No game may be open. */
  public void restore() {
    own.forEach((name, jar) -> installation.putBack(name, jar, Set.of()));
    own.clear();
    installation.startAll(runningBefore);
    runningBefore = Set.of();
    SwapTrials.releaseClasses();
  }
}
