package hotplate.codebread.rules.crewmates;

import hotplate.codebread.rules.state.Errand;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.Run;
import java.util.Optional;

/** Chooses a crewmate's next errand: the first, in order of urgency, that there is call for. */
final class Planner {
  private final Run run;
  private final Person me;
  private final Errands errands;

  Planner(Run run, Person me) {
    this.run = run;
    this.me = me;
    errands = new Errands(run, me);
  }

  Errand plan() {
    var safety = new Safety(run, me, errands);
    var cooking = new Cooking(run, me, errands);
    var farming = new Farming(run, me, errands);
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
