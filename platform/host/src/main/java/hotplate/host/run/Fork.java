package hotplate.host.run;

import hotplate.host.simulation.Effect;
import hotplate.host.simulation.Simulation;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * A copy of the running game that is played ahead, with no solver, and shown in its place. Of its
 * effects only sounds happen. It may meet input that the real game never will, so a failure only
 * closes it. It is closed whenever the running game is.
 */
public final class Fork {
  private final Supplier<Optional<Simulation>> copier;
  private final Effects effects;
  private @Nullable Simulation simulation;
  private boolean failed;

  /** Takes a way to copy the running game as it is now. */
  Fork(Supplier<Optional<Simulation>> copier, Effects effects) {
    this.copier = copier;
    this.effects = effects;
  }

  public Optional<Simulation> simulation() {
    return Optional.ofNullable(simulation);
  }

  /** Starts again from the running game. */
  public void renew() {
    Supervisor.Outcome<Optional<Simulation>> copied = Supervisor.call(copier);
    // Closed only now, so that what the two share is not let go of in between.
    close();
    copied.failure().ifPresent(this::noteFailure);
    simulation = copied.value().flatMap(Function.identity()).orElse(null);
    simulation().ifPresent(Simulation::takeEffects);
  }

  /** Does something with the copy, if there is one. */
  public void play(Consumer<Simulation> work) {
    simulation()
        .flatMap(copy -> Supervisor.failureOf(() -> work.accept(copy)))
        .ifPresent(this::noteFailure);
  }

  /** Queues the sounds among some effects. */
  public void sound(List<Effect> some) {
    effects.add(some.stream().filter(Effect::isSound).toList());
  }

  private void noteFailure(Throwable failure) {
    close();
    if (!failed) {
      LoggerFactory.getLogger(Fork.class).info("The game failed on a prediction", failure);
    }
    failed = true;
  }

  public void close() {
    Simulation open = simulation;
    simulation = null;
    if (open != null) {
      Supervisor.failureOf(open::discard);
    }
  }
}
