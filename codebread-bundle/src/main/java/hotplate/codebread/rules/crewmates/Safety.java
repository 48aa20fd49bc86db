package hotplate.codebread.rules.crewmates;

import hotplate.codebread.rules.catalog.Deck;
import hotplate.codebread.rules.catalog.ItemKind;
import hotplate.codebread.rules.catalog.Knob;
import hotplate.codebread.rules.catalog.PropKind;
import hotplate.codebread.rules.catalog.Room;
import hotplate.codebread.rules.catalog.Spot;
import hotplate.codebread.rules.life.Life;
import hotplate.codebread.rules.state.Breach;
import hotplate.codebread.rules.state.Duty;
import hotplate.codebread.rules.state.Errand;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.RoomState;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.rules.state.Verb;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Errands that keep the crew and the ship alive. A crewmate with no caution ignores the air. */
final class Safety {
  private static final float MARGIN = 0.04f;
  private static final float FRESH_MARGIN = 0.1f;

  private final ShiftState shiftState;
  private final Person me;
  private final Errands errands;

  Safety(ShiftState shiftState, Person me, Errands errands) {
    this.shiftState = shiftState;
    this.me = me;
    this.errands = errands;
  }

  static boolean mindsAir(ShiftState shiftState) {
    return shiftState.knob(Knob.CREWMATE_CAUTION) > 0;
  }

  /** Whether a careful crewmate would rather walk round a room. */
  static boolean isStifling(ShiftState shiftState, int room) {
    RoomState state = shiftState.world().rooms.get(room);
    return mindsAir(shiftState)
        && (state.breached
            || state.venting
            || state.air.oxygen()
                < shiftState.knob(Knob.FAINT_OXYGEN)
                    + MARGIN * shiftState.knob(Knob.CREWMATE_CAUTION));
  }

  /** Whether a careful crewmate would do no ordinary work in a room. */
  static boolean isDeadly(ShiftState shiftState, int room) {
    if (room == Deck.NONE) {
      return false;
    }
    RoomState state = shiftState.world().rooms.get(room);
    return state.venting
        || (mindsAir(shiftState) && state.air.oxygen() < shiftState.knob(Knob.FAINT_OXYGEN) / 2);
  }

  /** Leaves bad air while there is time, and stays out until recovered. */
  Optional<Errand> breathe() {
    if (shiftState.world().rooms.get(shiftState.roomOf(me)).venting) {
      return freshAir(Errand.Purpose.BREATHE, me.dragging);
    }
    Errand last = me.errand;
    boolean nearlyThere = last != null && last.verb == Verb.PATCH && last.route.size() < 4;
    float patience = errands.wasOn(Errand.Purpose.BREATHE) ? 0 : nearlyThere ? 0.6f : 0.35f;
    if (!mindsAir(shiftState)
        || me.breathlessTicks <= patience * shiftState.tuning().ticks(Knob.FAINT_SECONDS)) {
      return Optional.empty();
    }
    return freshAir(Errand.Purpose.BREATHE, me.dragging);
  }

  /** An errand whose way leads through an airlock that is venting waits, clear of its doors. */
  Errand unlessThroughVentingAirlock(Errand errand) {
    Deck deck = shiftState.ship().deck();
    int here = shiftState.roomOf(me);
    boolean crosses =
        errand.route.stream()
            .map(tile -> deck.room(tile % deck.columns(), tile / deck.columns()))
            .anyMatch(
                room ->
                    room != Deck.NONE
                        && room != here
                        && shiftState.world().rooms.get(room).venting);
    Spot middle = shiftState.ship().rooms().get(here).middle();
    return crosses
        ? Errands.keeping(errands.go(errand.purpose, errand.cause, middle.x(), middle.y()))
        : errand;
  }

  Optional<Errand> rescue() {
    if (me.dragging != 0) {
      return freshAir(Errand.Purpose.RESCUE, me.dragging);
    }
    boolean anyFresh = freshRoom().isPresent();
    return errands
        .nearest(
            shiftState.world().crew,
            other ->
                other.fainted
                    && !errands.isTaken(other.id)
                    && (Life.canRevive(shiftState, other)
                        || (anyFresh
                            && !shiftState.world().rooms.get(shiftState.roomOf(other)).breached)))
        .filter(
            other ->
                shiftState.world().crew.stream().noneMatch(helper -> helper.dragging == other.id))
        .map(
            other ->
                Errands.keeping(
                    errands.act(
                        Errand.Purpose.RESCUE,
                        other.id,
                        Life.canRevive(shiftState, other) ? Verb.REVIVE : Verb.DRAG,
                        other)));
  }

  Optional<Errand> patch() {
    for (Breach breach : shiftState.world().breaches) {
      if (breach.stage == Breach.Phase.PATCHED
          || errands.isTaken(breach.id)
          || !mindsAir(shiftState)) {
        continue;
      }
      if (me.inventory.tool(ItemKind.Tool.PATCH) == null) {
        return errands.fetch(
            Errand.Purpose.PATCH, breach.id, kind -> kind.tool() == ItemKind.Tool.PATCH, List.of());
      }
      Spot waiting =
          breach.stage == Breach.Phase.OPEN
              ? breach.wall.step(breach.inward)
              : shiftState.ship().rooms().get(breach.room).middle();
      Errand errand =
          Errands.keeping(errands.go(Errand.Purpose.PATCH, breach.id, waiting.x(), waiting.y()));
      if (breach.stage == Breach.Phase.OPEN) {
        errand.verb = Verb.PATCH;
        errand.target = breach.id;
      }
      return Optional.of(errand);
    }
    return Optional.empty();
  }

  Optional<Errand> fightFire() {
    boolean equipped = me.inventory.tool(ItemKind.Tool.EXTINGUISHER) != null;
    if (!equipped
        && !shiftState.world().rooms.get(shiftState.roomOf(me)).burning
        && errands.another(errand -> errand.purpose == Errand.Purpose.FIGHT_FIRE)) {
      return Optional.empty();
    }
    return errands
        .nearest(shiftState.bodies(), body -> body.burning() && !(body instanceof Person))
        .flatMap(
            fire ->
                equipped
                    ? Optional.of(
                        Errands.keeping(
                            errands.act(Errand.Purpose.FIGHT_FIRE, fire.id, Verb.EXTINGUISH, fire)))
                    : errands.fetch(
                        Errand.Purpose.FIGHT_FIRE,
                        fire.id,
                        kind -> kind.tool() == ItemKind.Tool.EXTINGUISHER,
                        List.of()));
  }

  Optional<Errand> repair() {
    return errands
        .nearest(
            shiftState.world().props,
            prop ->
                prop.ruined()
                    && !prop.is(PropKind.Role.NONE)
                    && !prop.is(PropKind.Role.CONSOLE)
                    && shiftState.roomOf(prop) != Deck.NONE
                    && !shiftState.world().rooms.get(shiftState.roomOf(prop)).burning
                    && !errands.isTaken(prop.id))
        .map(prop -> errands.act(Errand.Purpose.TIDY, prop.id, Verb.REPAIR, prop));
  }

  /** Waits at its post, or if the air there is bad, in good air. */
  Errand rest(Duty duty) {
    Spot middle =
        shiftState.ship().rooms().stream()
            .filter(
                room ->
                    errands.stations().isPost(duty, room.index())
                        && !isStifling(shiftState, room.index()))
            .min(
                Comparator.comparingInt(room -> errands.cost(room.middle().x(), room.middle().y())))
            .or(this::freshRoom)
            .orElse(shiftState.ship().rooms().get(shiftState.roomOf(me)))
            .middle();
    return errands.go(Errand.Purpose.REST, 0, middle.x(), middle.y());
  }

  private Optional<Errand> freshAir(Errand.Purpose purpose, int cause) {
    return freshRoom()
        .map(
            room ->
                Errands.keeping(errands.go(purpose, cause, room.middle().x(), room.middle().y())));
  }

  private Optional<Room> freshRoom() {
    float enough = shiftState.knob(Knob.REVIVE_OXYGEN) + FRESH_MARGIN;
    Room best = null;
    double least = Double.MAX_VALUE;
    for (Room room : shiftState.ship().rooms()) {
      RoomState state = shiftState.world().rooms.get(room.index());
      int cost = errands.cost(room.middle().x(), room.middle().y());
      // Each hundredth of oxygen short of enough is worth a metre's walk.
      double worth = cost + Math.max(0, enough - state.air.oxygen()) * 100 * Routes.METRE;
      if (cost != Routes.UNREACHABLE
          && !state.breached
          && !state.burning
          && !state.venting
          && state.air.smoke() < 2 * shiftState.knob(Knob.CHOKE_SMOKE)
          && state.air.oxygen() > shiftState.knob(Knob.FAINT_OXYGEN) + MARGIN
          && worth < least) {
        best = room;
        least = worth;
      }
    }
    return Optional.ofNullable(best);
  }
}
