package hotplate.codebread.rules;

import hotplate.codebread.extension.ShipSystem;
import hotplate.codebread.rules.air.Atmosphere;
import hotplate.codebread.rules.air.Wind;
import hotplate.codebread.rules.breaches.Breaches;
import hotplate.codebread.rules.crewmates.Crewmate;
import hotplate.codebread.rules.doors.Doors;
import hotplate.codebread.rules.fire.Fires;
import hotplate.codebread.rules.inventory.Dispensers;
import hotplate.codebread.rules.life.Life;
import hotplate.codebread.rules.oven.Ovens;
import hotplate.codebread.rules.plants.Plants;
import hotplate.codebread.rules.shift.Incidents;
import hotplate.codebread.rules.shift.Lessons;
import hotplate.codebread.rules.shift.Orders;
import hotplate.codebread.rules.state.Body;
import hotplate.codebread.rules.state.Command;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.Run;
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
  public static void tick(Run run, List<List<Command>> given, List<ShipSystem> extensions) {
    World world = run.world();
    world.tick++;
    for (Body body : run.bodies()) {
      body.place(body.x, body.y);
    }
    for (Person person : world.crew) {
      List<Command> commands =
          person.isComputer()
              ? Crewmate.commands(run, person)
              : person.player < given.size() ? given.get(person.player) : List.of();
      Commands.apply(run, person, commands);
    }
    Animals.tick(run);
    Wind.tick(run);
    Walking.settle(run);
    Doors.tick(run);
    Plants.tick(run);
    Ovens.tick(run);
    Dispensers.tick(run);
    Incidents.tick(run);
    Breaches.tick(run);
    Fires.tick(run);
    Life.tick(run);
    Orders.tick(run);
    for (ShipSystem extension : extensions) {
      extension.tick(new ExtensionAccess(run, extension.id()));
    }
    Lessons.tick(run);
    Atmosphere.tick(run);
    Orders.judge(run);
    refresh(run);
  }

  /** Works out each person's menu and offer, which depend on the state alone. */
  public static void refresh(Run run) {
    for (Person person : run.world().crew) {
      person.menu = Menus.of(run, person);
      person.offer = Offers.to(run, person);
    }
  }
}
