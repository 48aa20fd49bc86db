package hotplate.host.time;

import hotplate.api.problem.ProblemException;
import hotplate.host.history.History;
import hotplate.host.run.Engine;
import hotplate.host.run.TimeTravel;
import hotplate.host.simulation.TickRecord;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/**
 * Where the running game stands in its time, and how it gets elsewhere. Ticks count from the game's
 * start or load, or from the beginning of the replay that is being watched.
 */
public final class Playhead {
  private final Engine engine;
  private Optional<ReplayTrack> playback = Optional.empty();

  Playhead(Engine engine) {
    this.engine = engine;
  }

  void follow(Optional<ReplayTrack> replay) {
    playback = replay;
  }

  public Optional<ReplayTrack> playback() {
    return playback;
  }

  /** Whether there is a game with a history, which the menu has not. */
  public boolean exists() {
    return engine.travel().isPresent();
  }

  public TimeTravel travel() {
    return engine
        .travel()
        .orElseThrow(() -> new ProblemException("the menu has no past", "start a game first"));
  }

  /** What to add to a tick of the history. */
  public long offset() {
    return playback.map(ReplayTrack::openedTick).orElse(0L);
  }

  public long firstTick() {
    return playback.map(ReplayTrack::firstTick).orElseGet(() -> history().firstTick());
  }

  public long tick() {
    return offset() + history().lastTick();
  }

  /** Up to here the game's states are known, and from here on only its input. */
  public long knownTick() {
    return offset() + history().knownTick();
  }

  public long endTick() {
    return playback.map(ReplayTrack::endTick).orElseGet(() -> history().endTick());
  }

  /** Where a loop up to the present ends: after a crash, it takes in the tick that fails. */
  public long loopEndTick() {
    return travel().hasCrashed() && !atEnd() ? tick() + 1 : tick();
  }

  public boolean atEnd() {
    return tick() >= endTick();
  }

  /** The nearest tick to another that is quick to reach, for scrubbing. */
  public long quickTickNear(long tick) {
    if (tick >= offset() + history().firstTick() && tick <= knownTick()) {
      return offset() + travel().quickTickNear(tick - offset());
    }
    return playback
        .filter(replay -> needsEntry(replay, tick))
        .map(replay -> replay.entryBefore(tick))
        .orElse(tick);
  }

  private boolean needsEntry(ReplayTrack replay, long tick) {
    return tick < offset() + history().firstTick() || replay.entryBefore(tick) > knownTick();
  }

  /**
   * Goes to a tick, with no effects. What lies beyond the known ticks has to be played, which ends
   * early if the game halts.
   *
   * @param patient is asked after each of those ticks whether to go on
   * @return whether it has come as far as it can
   */
  boolean approach(long tick, BooleanSupplier patient) {
    playback
        .filter(replay -> needsEntry(replay, tick))
        .ifPresent(replay -> replay.enterBefore(tick));
    long known = Math.min(tick, knownTick());
    if (known != tick()) {
      travel().seek(known - offset());
      playback.ifPresent(replay -> replay.movedTo(known));
    }
    return playTo(tick, patient);
  }

  /** Plays each tick of recorded input up to one, on today's code and with no effects. */
  void playTo(long tick) {
    playTo(tick, () -> true);
  }

  private boolean playTo(long tick, BooleanSupplier patient) {
    while (tick() < tick && playRecorded(TimeTravel.Admitted.NONE).isPresent()) {
      if (!patient.getAsBoolean()) {
        return tick() >= tick;
      }
    }
    return true;
  }

  /**
   * Plays the next tick of recorded input, and returns it; empty if there is none, or the game
   * halts.
   */
  Optional<TickRecord> playRecorded(TimeTravel.Admitted effects) {
    if (atEnd() || engine.halt().isPresent()) {
      return Optional.empty();
    }
    TickRecord next =
        playback.map(ReplayTrack::next).orElseGet(() -> history().next().orElseThrow());
    travel().admit(effects);
    Optional<TickRecord> played = engine.tick(next);
    travel().admit(TimeTravel.Admitted.ALL);
    played.ifPresentOrElse(
        outcome -> playback.ifPresent(replay -> replay.played(outcome)),
        () -> history().expect(next));
    return played;
  }

  private History history() {
    return travel().history();
  }
}
