package hotplate.codebread.rules.shift;

import hotplate.codebread.rules.breaches.Breaches;
import hotplate.codebread.rules.catalog.Knob;
import hotplate.codebread.rules.catalog.PropKind;
import hotplate.codebread.rules.catalog.Recipe;
import hotplate.codebread.rules.catalog.Room;
import hotplate.codebread.rules.catalog.Shift;
import hotplate.codebread.rules.catalog.Tuning;
import hotplate.codebread.rules.fire.Fires;
import hotplate.codebread.rules.mushrooms.Mushrooms;
import hotplate.codebread.rules.oven.Ovens;
import hotplate.codebread.rules.state.Prop;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.rules.state.World;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Brings about what the shift's file says, when it says. */
public final class Incidents {
  private Incidents() {}

  public static void tick(ShiftState state) {
    World world = state.world();
    for (Shift.Cue cue : state.shift().cues()) {
      if (Math.max(1, Tuning.ticks(cue.atSeconds())) == world.tick) {
        happen(state, cue.happening());
      }
    }
    List<Shift.Recurring> recurring = state.shift().recurring();
    for (int i = 0; i < recurring.size(); i++) {
      if (i == world.dueTicks.size()) {
        world.dueTicks.add(world.roughly(recurring.get(i).firstSeconds()));
      }
      if (recurring.get(i).happening().incident() == Shift.Incident.SPROUT
          && Mushrooms.pauses(state, rooms(state, recurring.get(i).happening()))) {
        world.dueTicks.set(i, world.dueTicks.get(i) + 1);
      }
      if (world.tick >= world.dueTicks.get(i)) {
        happen(state, recurring.get(i).happening());
        world.dueTicks.set(i, world.tick + world.roughly(interval(state, recurring.get(i))));
      }
    }
  }

  static void happen(ShiftState state, Shift.Happening happening) {
    List<Room> rooms = rooms(state, happening);
    switch (happening.incident()) {
      case ORDER -> Orders.place(state, recipe(state, happening));
      case SPROUT -> Mushrooms.sprout(state, rooms, happening.what());
      case METEOR -> Breaches.announce(state, rooms, happening.holeCells());
      case FIRE ->
          prop(state, rooms, prop -> Fires.canIgnite(state, prop))
              .ifPresent(prop -> Fires.ignite(state, prop));
      case BAKE ->
          prop(state, rooms, prop -> prop.is(PropKind.Role.OVEN) && prop.bake == null)
              .ifPresent(oven -> Ovens.start(state, null, oven, recipe(state, happening)));
    }
  }

  /** The rooms that it names, or else all. */
  private static List<Room> rooms(ShiftState state, Shift.Happening happening) {
    List<Room> named =
        happening.room().isEmpty()
            ? List.of()
            : state.ship().rooms().stream()
                .filter(room -> room.name().equalsIgnoreCase(happening.room()))
                .toList();
    return named.isEmpty() ? state.ship().rooms() : named;
  }

  /** One person cannot cook while they fight a fire or patch a hole, so they get fewer. */
  private static float interval(ShiftState state, Shift.Recurring recurring) {
    Shift.Incident incident = recurring.happening().incident();
    boolean spared =
        state.world().crew.size() == 1
            && (incident == Shift.Incident.FIRE || incident == Shift.Incident.METEOR);
    return recurring.everySeconds() * (spared ? state.knob(Knob.SOLO_DISASTER_SPACING) : 1);
  }

  private static Recipe recipe(ShiftState state, Shift.Happening happening) {
    return happening.what().isEmpty()
        ? Orders.draw(state)
        : state.catalog().recipe(happening.what());
  }

  private static Optional<Prop> prop(ShiftState state, List<Room> rooms, Predicate<Prop> suits) {
    List<Prop> props =
        state.world().props.stream()
            .filter(suits)
            .filter(prop -> rooms.stream().anyMatch(room -> room.index() == state.roomOf(prop)))
            .toList();
    return props.isEmpty() ? Optional.empty() : Optional.of(state.world().dice.pick(props));
  }
}
