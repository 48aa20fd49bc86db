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
import hotplate.codebread.rules.state.Run;
import hotplate.codebread.rules.state.World;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Brings about what the shift's file says, when it says. */
public final class Incidents {
  private Incidents() {}

  public static void tick(Run run) {
    World world = run.world();
    for (Shift.Cue cue : run.shift().cues()) {
      if (Math.max(1, Tuning.ticks(cue.atSeconds())) == world.tick) {
        happen(run, cue.happening());
      }
    }
    List<Shift.Recurring> recurring = run.shift().recurring();
    for (int i = 0; i < recurring.size(); i++) {
      if (i == world.dueTicks.size()) {
        world.dueTicks.add(world.dice.roughly(recurring.get(i).firstSeconds()));
      }
      if (world.tick >= world.dueTicks.get(i)) {
        happen(run, recurring.get(i).happening());
        world.dueTicks.set(i, world.tick + world.dice.roughly(interval(run, recurring.get(i))));
      }
    }
  }

  static void happen(Run run, Shift.Happening happening) {
    List<Room> named =
        run.ship().rooms().stream()
            .filter(room -> room.name().equalsIgnoreCase(happening.room()))
            .toList();
    List<Room> rooms = named.isEmpty() ? run.ship().rooms() : named;
    switch (happening.incident()) {
      case ORDER -> Orders.place(run, recipe(run, happening));
      case SPROUT -> Mushrooms.sprout(run, rooms, happening.what());
      case METEOR -> Breaches.announce(run, rooms, happening.holeCells());
      case FIRE ->
          prop(run, rooms, prop -> Fires.canIgnite(run, prop))
              .ifPresent(prop -> Fires.ignite(run, prop));
      case BAKE ->
          prop(run, rooms, prop -> prop.is(PropKind.Role.OVEN) && prop.bake == null)
              .ifPresent(oven -> Ovens.start(run, null, oven, recipe(run, happening)));
    }
  }

  /** One person cannot cook while they fight a fire or patch a hole, so they get fewer. */
  private static float interval(Run run, Shift.Recurring recurring) {
    Shift.Incident incident = recurring.happening().incident();
    boolean spared =
        run.world().crew.size() == 1
            && (incident == Shift.Incident.FIRE || incident == Shift.Incident.METEOR);
    return recurring.everySeconds() * (spared ? run.knob(Knob.SOLO_DISASTER_SPACING) : 1);
  }

  private static Recipe recipe(Run run, Shift.Happening happening) {
    return happening.what().isEmpty() ? Orders.draw(run) : run.catalog().recipe(happening.what());
  }

  private static Optional<Prop> prop(Run run, List<Room> rooms, Predicate<Prop> suits) {
    List<Prop> props =
        run.world().props.stream()
            .filter(suits)
            .filter(prop -> rooms.stream().anyMatch(room -> room.index() == run.roomOf(prop)))
            .toList();
    return props.isEmpty() ? Optional.empty() : Optional.of(run.world().dice.pick(props));
  }
}
