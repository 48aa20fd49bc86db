package hotplate.codebread;

import static java.util.Objects.requireNonNull;

import hotplate.api.game.GameContext;
import hotplate.api.words.Text;
import hotplate.codebread.rules.catalog.ShiftContent;
import hotplate.codebread.rules.screen.Best;
import hotplate.codebread.rules.screen.SeatState;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.rules.state.World;
import hotplate.codebread.rules.voyage.Voyage;
import hotplate.codebread.rules.voyage.VoyageState;
import hotplate.codebread.rules.voyage.catalog.VoyageContent;
import hotplate.codebread.save.Scores;
import hotplate.codebread.save.VoyageScores;
import java.util.Optional;

/** This machine's best scores, and which shifts count toward them. */
final class Records {
  private final GameContext context;
  private final SeatState seatState;
  private final Seating seating;
  private final ActiveShift active;
  private final ContentSource source;
  private final Scores scores;
  private final VoyageScores voyages;

  /** For the results of a game that has been online: the record that this machine had before. */
  private Optional<Best> ownBest = Optional.empty();

  Records(
      GameContext context,
      SeatState seatState,
      Seating seating,
      ActiveShift active,
      ContentSource source) {

    this.context = context;
    this.seatState = seatState;
    this.seating = seating;
    this.active = active;
    this.source = source;
    scores = new Scores(context);
    voyages = new VoyageScores(context);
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

  VoyageScores.Entry ofVoyage(String id, String date) {
    return voyages.of(id, date);
  }

  Best of(Voyage voyage) {
    return new Best(ofVoyage(voyage.content().id(), voyage.state().date).takings(), 0);
  }

  /** Keeps the legs that a voyage has flown so far, and its takings once it has arrived. */
  void recordVoyage(Voyage voyage) {
    VoyageState state = voyage.state();
    String id = voyage.content().id();
    ownBest = Optional.empty();
    if (!hasPlayers()) {
      return;
    }
    if (seatState.hasBeenOnline()) {
      ownBest = Optional.of(of(voyage));
    }
    int before = ofVoyage(id, state.date).legs();
    int takings = state.outcome == VoyageState.Outcome.ARRIVED ? state.takings() : 0;
    voyages.record(id, state.date, new VoyageScores.Entry(state.legsFlown(), takings));
    if (state.date.isEmpty() && state.legsFlown() > before) {
      for (VoyageContent other : source.voyages().values()) {
        int needed = other.plan().afterLegs();
        if (other.plan().after().equals(id) && before < needed && needed <= state.legsFlown()) {
          context.notice(
              Text.of("A new voyage is unlocked: {0}", Text.of(other.base().shift().name())));
        }
      }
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
    Voyage voyage = active.voyage();
    return ended
        ? ownBest.orElseGet(() -> voyage != null ? of(voyage) : of(shiftState.shiftContent()))
        : Best.NONE;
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
