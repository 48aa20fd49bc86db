package hotplate.codebread.rules.voyage;

import hotplate.api.fluid.AirSource;
import hotplate.codebread.rules.catalog.Room;
import hotplate.codebread.rules.catalog.Shift;
import hotplate.codebread.rules.fire.Fires;
import hotplate.codebread.rules.shift.Orders;
import hotplate.codebread.rules.ship.ShiftFactory;
import hotplate.codebread.rules.state.Breach;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.Prop;
import hotplate.codebread.rules.state.RoomState;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.rules.state.World;
import hotplate.codebread.rules.voyage.catalog.Upgrade;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Starts a voyage, and begins and ends its legs. A method that changes the content gives the shift
 * anew.
 */
public final class Legs {

  private Legs() {}

  /**
   * Sets a ship, just launched with the voyage's own shift, before its chart.
   *
   * @param voyage with a new state, of which the seed and the date are set
   */
  public static ShiftState start(Voyage voyage, ShiftState launched) {
    VoyageState state = voyage.state();

    state.chart = Charts.draw(voyage);
    state.credits = Dock.forCrew(launched, voyage.plan().credits());
    ShiftState shift = rebound(voyage, launched);
    for (String id : voyage.plan().upgrades()) {
      shift = Dock.install(voyage, shift, id);
    }
    return shift;
  }

  /**
   * Goes on in a ship that has been redrawn: its furniture starts over, with all that was bought.
   */
  public static ShiftState refit(Voyage voyage, AirSource airs, World world) {
    VoyageState state = voyage.state();
    state.fittings.clear();

    ShiftState shift = ShiftFactory.refit(LegContent.of(voyage), airs, world);
    for (Upgrade upgrade : voyage.upgrades()) {
      shift = Dock.unpack(voyage, shift, upgrade);
    }
    state.lifted = 0;
    return shift;
  }

  /** Ends the leg whose shift has ended, or that the crew has given up. */
  public static void end(Voyage voyage, ShiftState shift) {
    VoyageState state = voyage.state();
    World world = shift.world();
    int takings = Math.round(world.score * voyage.pay(voyage.route()));
    state.log.add(new VoyageState.LegResult(world.score, takings, world.stars, world.delivered));
    state.credits += takings;
    state.event = "";
    if (world.outcome != World.Outcome.TIME_UP) {
      state.lostInFlight = true;
      finish(state, VoyageState.Outcome.LOST);
    } else if (state.path.size() == voyage.legs()) {
      finish(state, VoyageState.Outcome.ARRIVED);
    } else {
      moor(shift);
      state.offers.clear();
      state.stage = VoyageState.Stage.REPORT;
    }
  }

  static void finish(VoyageState state, VoyageState.Outcome outcome) {
    state.outcome = outcome;
    state.stage = VoyageState.Stage.ENDING;
    state.givingUp = false;
    state.lifted = 0;
  }

  /** Begins the leg to a row of the chart's next column. */
  static ShiftState depart(Voyage voyage, ShiftState docked, int row) {
    VoyageState state = voyage.state();
    World world = docked.world();
    state.path.add(row);
    state.stage = VoyageState.Stage.LEG;
    state.legStartTick = world.tick;
    state.uses.clear();
    world.dice = voyage.dice(Voyage.Lot.WORLD);
    world.outcome = World.Outcome.PLAYING;
    world.score = 0;
    world.delivered = 0;
    world.missed = 0;
    world.stars = 0;
    world.orderBag.clear();
    world.nextOrderTick = world.tick;
    // The stars go by the crew's size over all ticks, which starts over as the size of this crew.
    world.handTicks = world.tick * world.crew.size();
    ShiftState shift = rebound(voyage, docked);
    world.dueTicks.clear();
    for (Shift.Recurring recurring : shift.shift().recurring()) {
      world.dueTicks.add(world.tick + world.roughly(recurring.firstSeconds()));
    }
    Orders.judge(shift);
    return shift;
  }

  /** Draws this dock's upgrades from those that the crew lacks and that suit the ship. */
  static void stockShop(Voyage voyage, ShiftState shift) {
    var pool = new ArrayList<>(voyage.content().upgrades().values());
    pool.removeIf(upgrade -> !voyage.draws(upgrade.id()));
    voyage.dice(Voyage.Lot.OFFERS).shuffle(pool);
    List<String> aboard = shift.world().props.stream().map(Prop::kindId).toList();
    pool.removeIf(
        upgrade ->
            voyage.state().upgrades.contains(upgrade.id()) || !aboard.containsAll(upgrade.needs()));
    voyage.state().offers =
        pool.stream()
            .limit(Decisions.SHELVES)
            .sorted(Comparator.comparingInt(Upgrade::price))
            .map(Upgrade::id)
            .collect(Collectors.toCollection(ArrayList::new));
  }

  /** The same world and air, with the content that the voyage now makes. */
  static ShiftState rebound(Voyage voyage, ShiftState shift) {
    return new ShiftState(LegContent.of(voyage), shift.world(), shift.air());
  }

  /**
   * The dock's hands put out the fires, and bring round and lead out whoever is in bad air. Holes,
   * broken things, plants and the air itself stay as they are.
   */
  private static void moor(ShiftState shift) {
    World world = shift.world();
    world.orders.clear();
    world.breaches.removeIf(breach -> breach.stage == Breach.Phase.INCOMING);
    shift.bodies().forEach(body -> Fires.putOut(shift, body));
    for (RoomState room : world.rooms) {
      room.burning = false;
      room.threatened = false;
    }
    Room best =
        Collections.max(
            shift.ship().rooms(),
            Comparator.comparing((Room room) -> !world.rooms.get(room.index()).breached)
                .thenComparingDouble(room -> world.rooms.get(room.index()).air.oxygen()));
    for (Person person : world.crew) {
      if (person.fainted || person.warned) {
        person.place(best.middle().x() + 0.1f * person.seat, best.middle().y());
        person.air = world.rooms.get(best.index()).air;
      }
      person.fainted = false;
      person.breathlessTicks = 0;
      person.harm = 0;
      person.dragging = 0;
      person.menuOwner = 0;
      person.claim = 0;
      person.task = null;
      person.errand = null;
      person.walking = false;
    }
  }
}
