package hotplate.codebread.rules;

import hotplate.codebread.extension.ShipSystem;
import hotplate.codebread.rules.air.Atmosphere;
import hotplate.codebread.rules.air.Fans;
import hotplate.codebread.rules.air.Ventilation;
import hotplate.codebread.rules.air.Wind;
import hotplate.codebread.rules.breaches.Airlocks;
import hotplate.codebread.rules.breaches.Breaches;
import hotplate.codebread.rules.crewmates.Crewmate;
import hotplate.codebread.rules.doors.Doors;
import hotplate.codebread.rules.fire.Fires;
import hotplate.codebread.rules.inventory.Dispensers;
import hotplate.codebread.rules.inventory.Throwing;
import hotplate.codebread.rules.kitchen.FreezeDrying;
import hotplate.codebread.rules.kitchen.Kneading;
import hotplate.codebread.rules.life.Life;
import hotplate.codebread.rules.oven.Ovens;
import hotplate.codebread.rules.plants.Plants;
import hotplate.codebread.rules.shift.Incidents;
import hotplate.codebread.rules.shift.Lessons;
import hotplate.codebread.rules.shift.Orders;
import hotplate.codebread.rules.state.Body;
import hotplate.codebread.rules.state.Command;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.rules.state.World;
import hotplate.codebread.rules.use.Menus;
import hotplate.codebread.rules.use.Offers;
import hotplate.codebread.rules.walking.Animals;
import hotplate.codebread.rules.walking.Walking;
import java.util.List;

/** One tick of a shift. */
public final class Rules {
  private Rules() {}

  /**
   * Advances the shift, its air included.
   *
   * @param given each player's commands, by player
   */
  public static void tick(
      ShiftState state, List<List<Command>> given, List<ShipSystem> extensions) {
    World world = state.world();
    world.tick++;
    for (Body body : state.bodies()) {
      body.place(body.x, body.y);
    }
    for (Person person : world.crew) {
      List<Command> commands =
          person.isComputer()
              ? Crewmate.commands(state, person)
              : person.player < given.size() ? given.get(person.player) : List.of();
      Commands.apply(state, person, commands);
    }
    Animals.tick(state);
    Wind.tick(state);
    Throwing.tick(state);
    Walking.settle(state);
    Fans.tick(state);
    Airlocks.tick(state);
    Doors.tick(state);
    Plants.tick(state);
    Kneading.tick(state);
    FreezeDrying.tick(state);
    Ovens.tick(state);
    Dispensers.tick(state);
    Incidents.tick(state);
    Breaches.tick(state);
    Fires.tick(state);
    Life.tick(state);
    Orders.tick(state);
    for (ShipSystem extension : extensions) {
      extension.tick(new ExtensionAccess(state, extension.id()));
    }
    Lessons.tick(state);
    Ventilation.tick(state);
    Atmosphere.tick(state);
    Orders.judge(state);
    refresh(state);
  }

  /** Works out each person's menu and offer, which depend on the state alone. */
  public static void refresh(ShiftState state) {
    for (Person person : state.world().crew) {
      person.menu = Menus.of(state, person);
      person.offer = Offers.to(state, person);
    }
  }
}
