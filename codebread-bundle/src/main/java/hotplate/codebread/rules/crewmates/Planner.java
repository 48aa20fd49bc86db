package hotplate.codebread.rules.crewmates;

import hotplate.codebread.rules.shift.Lessons;
import hotplate.codebread.rules.state.Body;
import hotplate.codebread.rules.state.Duty;
import hotplate.codebread.rules.state.Errand;
import hotplate.codebread.rules.state.Item;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.ShiftState;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;

/** Chooses a crewmate's next errand: the first, in order of urgency, that there is call for. */
final class Planner {
  /** How far a crewmate with other work goes to set a door. */
  private static final int DOOR_COST = 12 * Routes.METRE;

  private static final float FOLLOW_METRES = 2;

  private final ShiftState state;
  private final Person me;
  private final Errands errands;
  private final Duty duty;
  private final Safety safety;
  private final Serving serving;
  private final Airing airing;
  private final Farming farming;

  Planner(ShiftState state, Person me) {
    this.state = state;
    this.me = me;
    errands = new Errands(state, me);
    duty = errands.stations().dutyOf(me);
    safety = new Safety(state, me, errands);
    serving = new Serving(state, me, errands);
    airing = new Airing(state, me, errands);
    farming = new Farming(state, me, errands, duty);
  }

  Errand plan() {
    if (duty != Duty.ANY) {
      me.claim = 0;
    }
    Errand chosen =
        safety
            .breathe()
            .or(safety::rescue)
            .or(
                () ->
                    Lessons.crewmatesStandBy(state) ? Optional.empty() : emergency().or(this::work))
            .orElseGet(() -> safety.rest(duty));
    return errands.throughDoors(safety.unlessThroughVentingAirlock(chosen));
  }

  /** A cook stays at the ovens while a mate with less to do can go, unless the kitchen burns. */
  private Optional<Errand> emergency() {
    Stations stations = errands.stations();
    boolean covered =
        duty == Duty.KITCHEN
            && !errands.wasOn(Errand.Purpose.PATCH)
            && !errands.wasOn(Errand.Purpose.FIGHT_FIRE)
            && state.world().crew.stream()
                .anyMatch(
                    mate ->
                        mate.isComputer()
                            && !mate.fainted
                            && stations.dutyOf(mate) != Duty.KITCHEN);
    if (covered) {
      return state.world().rooms.get(state.roomOf(me)).burning
          ? safety.fightFire()
          : Optional.empty();
    }
    return safety
        .patch()
        .or(() -> new Drying(state, me, errands).vent(Item::burning))
        .or(safety::fightFire);
  }

  private Optional<Errand> work() {
    return switch (duty) {
      case ANY -> doAnything();
      case GARDEN -> garden();
      case KITCHEN -> cook();
      case AIR -> airing.tend(duty, Routes.UNREACHABLE).or(safety::repair).or(farming::tend);
      case FOLLOW -> follow();
    };
  }

  private Optional<Errand> garden() {
    var supplying = new Supplying(state, me, errands, new Cooking(state, me, errands).tickets());
    return serving
        .deliver()
        .or(() -> airing.tend(duty, DOOR_COST))
        .or(
            () ->
                errands.wasOn(Errand.Purpose.FARM) || farming.isWilting()
                    ? farming.tend()
                    : Optional.empty())
        .or(supplying::supply)
        .or(farming::tend)
        .or(safety::repair);
  }

  private Optional<Errand> cook() {
    var cooking = new Cooking(state, me, errands);
    var gathering = new Gathering(state, me, errands, cooking.tickets());
    return inKitchen(cooking)
        .or(
            () ->
                nearer(
                    cooking.work(),
                    me.inventory.items.size() + 1 < me.inventory.pockets
                        ? gathering.forCook()
                        : Optional.empty()))
        .or(gathering::forCook)
        .or(gathering::clearWindow)
        .or(cooking::hurry)
        .or(farming::tend);
  }

  private Optional<Errand> doAnything() {
    var cooking = new Cooking(state, me, errands);
    var gathering = new Gathering(state, me, errands, cooking.tickets());
    Optional<Errand> work = cooking.work();
    return inKitchen(cooking)
        .or(
            () ->
                work.filter(
                    errand ->
                        errands.cost(errand) < Errands.NEAR
                            || errands.stations().servesKitchen(me)))
        .or(
            () ->
                errands.wasOn(Errand.Purpose.FARM) || (farming.isNeglected() && farming.isWilting())
                    ? farming.tend()
                    : Optional.empty())
        .or(() -> gathering.forOrder(false))
        .or(gathering::onTheWay)
        .or(() -> work)
        .or(cooking::hurry)
        .or(farming::tend)
        .or(() -> gathering.forOrder(true))
        .or(() -> airing.tend(duty, Routes.UNREACHABLE));
  }

  /** What cannot wait: the pizza in hand, the ovens, the air and repairs. */
  private Optional<Errand> inKitchen(Cooking cooking) {
    return serving
        .deliver()
        .or(cooking::carry)
        .or(
            () ->
                errands.wasOn(Errand.Purpose.AIR) ? airing.tend(duty, DOOR_COST) : Optional.empty())
        .or(
            () ->
                me.inventory.items.size() < me.inventory.pockets
                    ? Optional.empty()
                    : cooking.work().filter(errand -> errands.cost(errand) < Errands.NEAR))
        .or(serving::collect)
        .or(() -> airing.tend(duty, DOOR_COST))
        .or(safety::repair);
  }

  private Optional<Errand> follow() {
    if (!(state.body(me.leader) instanceof Person leader) || leader.isComputer()) {
      me.duty = Duty.ANY;
      return Optional.empty();
    }
    Body goal = me.distanceTo(leader.x, leader.y) < FOLLOW_METRES ? me : leader;
    return Optional.of(Errands.keeping(errands.go(Errand.Purpose.REST, 0, goal.x, goal.y)));
  }

  private Optional<Errand> nearer(Optional<Errand> one, Optional<Errand> other) {
    return Stream.concat(one.stream(), other.stream()).min(Comparator.comparingInt(errands::cost));
  }
}
