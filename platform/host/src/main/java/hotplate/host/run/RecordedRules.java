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
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.slf4j.LoggerFactory;

/** Runs the bundles that made a replay, in place of today's, until the program ends. */
public final class RecordedRules {
  private final HostServices services;
  private final Installation installation;

  public RecordedRules(HostServices services) {
    this.services = services;
    installation = services.installation();
  }

  /**
   * Brings in each of a take's bundles that can be found, and stops the game's other extensions. No
   * game may be open. Where a jar is missing today's stays, and the replay says if it diverges.
   */
  public void install(Replay replay, Replay.Take take) {
    List<BundleId> wanted =
        take.start().rules().isEmpty() ? byVersion(replay, take) : take.start().rules();
    List<String> names = wanted.stream().map(BundleId::name).toList();
    // An extension of today's may not resolve against an older game, so it is stopped first.
    for (Jar jar : rulesOf(take)) {
      if (installation.isExtension(jar.name())
          && wanted.stream().noneMatch(jar::is)
          && !gameBundle(take).equals(Optional.of(jar.name()))) {
        Installation.stop(installation.find(jar.name()).orElseThrow().bundle());
      }
    }
    for (BundleId id : wanted) {
      boolean running =
          installation.find(id.name()).filter(now -> madeIt(now.jar(), id)).isPresent();
      if (!running && !installation.isResident(id.name())) {
        services.recordedJars().find(id).ifPresent(this::replace);
      }
    }
    for (String name : names) {
      installation
          .find(name)
          .flatMap(found -> Supervisor.failureOf(() -> installation.start(found.bundle())))
          .ifPresent(failure -> services.notices().warn(Failures.describe(failure) + "."));
    }
  }

  /** A built-in jar may bear an old version's number, and have other rules all the same. */
  private static boolean madeIt(Jar jar, BundleId id) {
    return jar.is(id) && !(id.sha256().isEmpty() && jar.source() == BundleInfo.Source.BUILT_IN);
  }

  /** Format 1 names every bundle, by its version alone. */
  private List<BundleId> byVersion(Replay replay, Replay.Take take) {
    return rulesOf(take).stream()
        .filter(jar -> replay.bundles().containsKey(jar.name()))
        .map(jar -> new BundleId(jar.name(), requireNonNull(replay.bundles().get(jar.name())), ""))
        .toList();
  }

  private Optional<String> gameBundle(Replay.Take take) {
    return services.games().find(take.launch().game()).map(Games.Entry::bundle);
  }

  private List<Jar> rulesOf(Replay.Take take) {
    return gameBundle(take).map(installation::wiredTo).orElse(List.of());
  }

  private void replace(Jar jar) {
    Optional<Jar> today = installation.find(jar.name()).map(Candidate::jar);
    Set<String> running = installation.running();
    try {
      Candidate candidate = installation.prepare(jar);
      services.trials().cancel(jar.name());
      Optional<Throwable> failure = Supervisor.failureOf(() -> installation.replace(candidate));
      if (failure.isPresent()) {
        installation.putBack(jar.name(), today, running);
        services
            .notices()
            .warn(
                jar
                    + " made this replay, and no longer runs ("
                    + Failures.describe(failure.get())
                    + ").");
      } else {
        LoggerFactory.getLogger(RecordedRules.class).info("The replay runs on {}", jar.origin());
      }
    } catch (RefusedJar refusal) {
      services.notices().warn(refusal.problem().sentence());
    }
  }
}
