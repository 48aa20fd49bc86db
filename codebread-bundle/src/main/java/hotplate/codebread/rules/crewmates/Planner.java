package hotplate.codebread.rules.crewmates;

import hotplate.codebread.rules.state.Errand;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.ShiftState;
import java.util.Optional;

/** Chooses a crewmate's next errand: the first, in order of urgency, that there is call for. */
final class Planner {
  private final ShiftState state;
  private final Person me;
  private final Errands errands;

  Planner(ShiftState state, Person me) {
    this.state = state;
    this.me = me;
    errands = new Errands(state, me);
  }

  Errand plan() {
    var safety = new Safety(state, me, errands);
    var cooking = new Cooking(state, me, errands);
    var farming = new Farming(state, me, errands);
    Errand chosen =
        safety
            .breathe()
            .or(safety::rescue)
            .or(safety::patch)
            .or(safety::fightFire)
            .or(cooking::serve)
            .or(safety::repair)
            .or(
                () ->
                    errands.wasOn(Errand.Purpose.FARM)
                            || (!errands.wasOn(Errand.Purpose.COOK) && farming.isNeglected())
                        ? farming.tend()
                        : Optional.empty())
            .or(cooking::cook)
            .or(farming::tend)
            .or(cooking::stockUp)
            .orElseGet(safety::rest);
    return errands.throughDoors(chosen);
  }
}
