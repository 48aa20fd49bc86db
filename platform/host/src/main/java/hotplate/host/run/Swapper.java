package hotplate.host.run;

import hotplate.api.game.Snapshot;
import hotplate.api.host.BundleInfo;
import hotplate.host.bundle.Candidate;
import hotplate.host.bundle.Diagnosis;
import hotplate.host.bundle.Failures;
import hotplate.host.bundle.Installation;
import hotplate.host.bundle.Jar;
import hotplate.host.bundle.RefusedJar;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.slf4j.LoggerFactory;

/** Changes bundles under a running game. */
public final class Swapper {
  private final Residents residents;
  private final Installation installation;
  private final Probations probations;
  private final Interlude game;

  /** The game, as a swap sees it. */
  public interface Interlude {
    /** With no game running, a swap has nothing to put away or bring back. */
    Interlude NONE =
        new Interlude() {
          @Override
          public void park() {}

          @Override
          public void resume() {}

          @Override
          public void unresume() {}
        };

    /** The last checkpoint, if the game is this bundle's. Any thread may ask. */
    default Optional<Snapshot> recentStateIn(String bundle) {
      return Optional.empty();
    }

    /** Waits for the GPU, takes the snapshot and closes the game. */
    void park();

    /** Reopens and draws the game, or throws what stops that. */
    void resume();

    /** Closes what a failed {@link #resume} opened. The snapshot stays. */
    void unresume();
  }

  public Swapper(Residents residents, Interlude game) {
    this.residents = residents;
    this.game = game;
    installation = residents.installation();
    probations = residents.probations();
  }

  /**
   * Copies, checks, installs and warms a jar while the game plays on. Any thread may call it.
   *
   * @param expected the name that the bundle must have, if it is to update one
   * @return the rest of the swap, for the frame thread between two ticks
   */
  public Supplier<SwapRecord> prepare(
      Path file, BundleInfo.Source source, Optional<String> expected) {
    try {
      Jar jar = residents.shelf().take(file, source);
      if (expected.isPresent() && !expected.get().equals(jar.name())) {
        jar.discard();
        throw new RefusedJar(
            expected.get(),
            file,
            "this is the bundle " + jar.name() + ", not " + expected.get(),
            "name the right jar");
      }
      return prepare(jar);
    } catch (RefusedJar refusal) {
      return () -> refuse(refusal);
    }
  }

  /** The same, for a jar that is copied and checked already. */
  public Supplier<SwapRecord> prepare(Jar jar) {
    try {
      Candidate candidate = installation.prepare(jar);
      candidate.warm();
      game.recentStateIn(jar.name()).ifPresent(candidate::rehearse);
      return () -> commit(candidate);
    } catch (RefusedJar refusal) {
      return () -> refuse(refusal);
    }
  }

  public SwapRecord refuse(RefusedJar refusal) {
    String running =
        installation.list().stream()
            .filter(each -> each.name().equals(refusal.bundle()))
            .map(BundleInfo::version)
            .findFirst()
            .orElse("");
    return probations.note(
        new SwapRecord(
            refusal.bundle(),
            running,
            SwapRecord.Outcome.REFUSED,
            0,
            refusal.problem().sentence()));
  }

  private SwapRecord commit(Candidate candidate) {
    long began = System.nanoTime();
    Jar jar = candidate.jar();
    game.park();
    Optional<Jar> earlier = installation.find(jar.name()).map(Candidate::jar);
    Set<String> running = installation.running();
    Set<Diagnosis.Offered> expected = residents.diagnosis().services();
    boolean started = false;
    try {
      installation.replace(candidate);
      residents.diagnosis().checkHealth(candidate.bundle(), expected);
      started = true;
      game.resume();
    } catch (RuntimeException | Error failure) {
      game.unresume();
      String cause = Failures.describe(failure);
      String reason =
          started ? "the game cannot go on with " + jar + " (" + cause + ")." : cause + ".";
      return probations.note(probations.undo(jar, earlier, running, reason, failure, began));
    }
    Probations.releaseClasses();
    SwapRecord record =
        probations.note(
            new SwapRecord(
                jar.name(),
                jar.version(),
                SwapRecord.Outcome.SWAPPED,
                Probations.millisSince(began),
                ""));
    probations.begin(jar, earlier);
    LoggerFactory.getLogger(Swapper.class).info(record.sentence());
    return record;
  }

  public String stop(String name) {
    Candidate found = installation.named(name);
    game.park();
    residents.diagnosis().services();
    Installation.stop(found.bundle());
    return "Stopped " + found.jar() + ".";
  }

  public String start(String name) {
    Candidate found = installation.named(name);
    game.park();
    installation.start(found.bundle());
    return "Started " + found.jar() + ".";
  }

  /** Takes a bundle out, and runs the built-in one of that name, if any. */
  public void withdraw(String name) {
    Optional<Path> builtIn = installation.builtIn(name);
    if (builtIn.isPresent()) {
      var unused = prepare(builtIn.get(), BundleInfo.Source.BUILT_IN, Optional.of(name)).get();
      return;
    }
    game.park();
    probations.cancel(name);
    Optional<Jar> leaving = installation.find(name).map(Candidate::jar);
    installation.putBack(name, Optional.empty(), installation.running());
    leaving.ifPresent(Jar::discard);
    Probations.releaseClasses();
  }
}
