package hotplate.codebread;

import static java.util.Objects.requireNonNull;

import hotplate.api.game.GameContext;
import hotplate.codebread.rules.catalog.ShiftContent;
import hotplate.codebread.rules.screen.Best;
import hotplate.codebread.rules.screen.SeatState;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.rules.state.World;
import hotplate.codebread.save.Scores;
import java.util.Optional;

/** This machine's best scores, and which shifts count toward them. */
final class Records {
  private final GameContext context;
  private final SeatState seatState;
  private final Seating seating;
  private final ActiveShift active;
  private final Scores scores;

  /** For the results of a game that has been online: the record that this machine had before. */
  private Optional<Best> ownBest = Optional.empty();

  Records(GameContext context, SeatState seatState, Seating seating, ActiveShift active) {
    this.context = context;
    this.seatState = seatState;
    this.seating = seating;
    this.active = active;
    scores = new Scores(context);
  }

  Best of(ShiftContent content) {
    return scores.of(content);
  }

  /** Each machine keeps the scores of the shifts that its own players finished on their feet. */
  void recordShift() {
    ShiftState shiftState = requireNonNull(active.shiftState());
    World world = shiftState.world();
    ownBest = Optional.empty();
    if (hasPlayers() && world.outcome != World.Outcome.CREW_FAINTED) {
      if (seatState.hasBeenOnline()) {
        ownBest = Optional.of(scores.of(shiftState.shiftContent()));
      }
      scores.record(shiftState.shiftContent(), world.score, world.stars);
    }
  }

  /** Whether the shift that has ended was counted toward this machine's record. */
  boolean counts() {
    ShiftState shiftState = active.shiftState();
    if (seatState.hasBeenOnline()) {
      return ownBest.isPresent();
    }
    return shiftState != null
        && shiftState.world().outcome != World.Outcome.CREW_FAINTED
        && hasPlayers();
  }

  /** The record that the results compare with. That in the shift's origin may be another's. */
  Best best(boolean ended) {
    ShiftState shiftState = active.shiftState();
    if (shiftState == null) {
      return Best.NONE;
    }
    if (!seatState.hasBeenOnline()) {
      return active.shiftOrigin().best();
    }
    return ended ? ownBest.orElseGet(() -> scores.of(shiftState.shiftContent())) : Best.NONE;
  }

  /** For a snapshot's local part. */
  Optional<Best> ownBest() {
    return ownBest;
  }

  void restore(Optional<Best> saved) {
    ownBest = saved;
  }

  private boolean hasPlayers() {
    return !seating.audience(context.seats()).local().isEmpty();
  }
}
