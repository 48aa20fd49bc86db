package hotplate.host.run;

import hotplate.host.simulation.GameCalls;
import hotplate.host.watchdog.HeapGuard;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** The one place where a failing bundle is caught. It knows whether the game can be played. */
public final class Supervisor {
  /** Whether ticks can be played. */
  sealed interface State {}

  record Running() implements State {}

  /** A service is missing. Any change of bundles ends the wait. */
  record Waiting(String why) implements State {}

  /** A bundle has thrown, and no rollback mends that. A swap or another game ends it. */
  record Crashed(String why) implements State {}

  /** How a call into a bundle ended. */
  public sealed interface Outcome<T> {
    default Optional<T> value() {
      return this instanceof Returned<T> returned
          ? Optional.of(returned.result())
          : Optional.empty();
    }

    default Optional<Throwable> failure() {
      return this instanceof Threw<T> threw ? Optional.of(threw.thrown()) : Optional.empty();
    }
  }

  public record Returned<T>(T result) implements Outcome<T> {}

  public record Threw<T>(Throwable thrown) implements Outcome<T> {}

  private final Function<Throwable, State> recovery;
  private State state = new Running();

  /** Takes what to do about a failure, which answers with the state that follows it. */
  Supervisor(Function<Throwable, State> recovery) {
    this.recovery = recovery;
  }

  /** Calls into a bundle once, and leaves a failure to the caller. */
  public static <T> Outcome<T> call(Supplier<T> work) {
    try {
      return new Returned<>(GameCalls.watched(work));
    } catch (OutOfMemoryError full) {
      HeapGuard.releaseReserve();
      return new Threw<>(full);
    } catch (RuntimeException | Error failure) {
      return new Threw<>(failure);
    }
  }

  /** The same, for work with no result. */
  public static Optional<Throwable> failureOf(Runnable work) {
    return call(() -> {
          work.run();
          return work;
        })
        .failure();
  }

  State state() {
    return state;
  }

  void enter(State next) {
    state = next;
  }

  /** Why no tick can be played, if none can. */
  Optional<String> halt() {
    if (state instanceof Waiting waiting) {
      return Optional.of(waiting.why());
    }
    return state instanceof Crashed crashed ? Optional.of(crashed.why()) : Optional.empty();
  }

  /** Calls into the game, and again after each failure that is mended; empty once it is halted. */
  <T> Optional<T> attempt(Supplier<T> work) {
    while (state instanceof Running) {
      Outcome<T> outcome = call(work);
      if (outcome instanceof Threw<T> threw) {
        state = recovery.apply(threw.thrown());
      } else {
        return outcome.value();
      }
    }
    return Optional.empty();
  }

  /** Calls into another bundle once, even while the game is halted. */
  void guard(Runnable work) {
    Optional<Throwable> failure = failureOf(work);
    if (failure.isPresent() && state instanceof Running) {
      state = recovery.apply(failure.get());
    }
  }
}
