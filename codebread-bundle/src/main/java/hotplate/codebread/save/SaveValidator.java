package hotplate.codebread.save;

import hotplate.api.fluid.Air;
import hotplate.api.input.Controls;
import hotplate.api.problem.ProblemException;
import hotplate.codebread.rules.air.Atmosphere;
import hotplate.codebread.rules.catalog.Deck;
import hotplate.codebread.rules.catalog.Placement;
import hotplate.codebread.rules.catalog.PropKind;
import hotplate.codebread.rules.catalog.ShiftContent;
import hotplate.codebread.rules.catalog.Ship;
import hotplate.codebread.rules.screen.ScreenState;
import hotplate.codebread.rules.screen.SeatState;
import hotplate.codebread.rules.state.AirSample;
import hotplate.codebread.rules.state.Animal;
import hotplate.codebread.rules.state.Body;
import hotplate.codebread.rules.state.Breach;
import hotplate.codebread.rules.state.Door;
import hotplate.codebread.rules.state.Dough;
import hotplate.codebread.rules.state.Errand;
import hotplate.codebread.rules.state.Inventory;
import hotplate.codebread.rules.state.Item;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.Plant;
import hotplate.codebread.rules.state.Prop;
import hotplate.codebread.rules.state.RoomState;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.rules.state.World;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Checks that what was read from a save can be played, so that a damaged one is refused and throws
 * nothing later. The bounds lie far beyond anything that play can reach.
 */
public final class SaveValidator {
  /** Of metres, seconds, densities and the like: sums and squares of these stay finite. */
  private static final double LARGEST = 1e15;

  private SaveValidator() {}

  /**
   * Binds a saved world to the ship that it was built on.
   *
   * @throws ProblemException if it does not fit
   */
  public static ShiftState bind(ShiftContent content, World world, Air air) {
    Ship ship = content.ship();
    require(
        world.doors.size() == ship.doorways().size()
            && world.rooms.size() == ship.rooms().size()
            && air.view().width() >= ship.deck().columns() * Atmosphere.CELLS_PER_TILE
            && air.view().height() >= ship.deck().rows() * Atmosphere.CELLS_PER_TILE);
    for (Prop prop : world.props) {
      require(
          at(ship.placements(), prop.placement) instanceof Placement.OfProp placed
              && placed.spot().x() == prop.x
              && placed.spot().y() == prop.y);
    }
    for (Animal animal : world.animals) {
      require(at(ship.placements(), animal.placement) instanceof Placement.OfAnimal);
    }
    for (Breach breach : world.breaches) {
      require(
          at(ship.rooms(), breach.room).hull().stream()
              .anyMatch(hull -> hull.wall().equals(breach.wall) && hull.inward() == breach.inward));
    }
    var state = new ShiftState(content, world, air);
    for (Body body : state.bodies()) {
      boolean fixed = body instanceof Prop || (body instanceof Item item && item.counter != 0);
      require(state.roomOf(body) != Deck.NONE || (fixed && !body.burning()));
      if (body instanceof Item item && item.counter != 0) {
        require(
            state.body(item.counter) instanceof Prop counter
                && counter.x == item.x
                && counter.y == item.y);
      } else if (body instanceof Item item && item.flight != null) {
        require(ship.roomAt(item.flight.clearX, item.flight.clearY) != Deck.NONE);
      } else if (body instanceof Prop prop) {
        require(prop.cycle == null || prop.is(PropKind.Role.AIRLOCK));
        require(prop.bake == null || prop.is(PropKind.Role.OVEN));
      }
    }
    return state;
  }

  static ScreenState checked(ScreenState screens) {
    require(
        within(screens.players, 0, Controls.MAX_PLAYERS)
            && within(screens.crewmates, 0, Controls.MAX_PLAYERS)
            && screens.screenTick >= 0
            && screens.ticks >= screens.screenTick
            && tame((float) screens.ticks));
    return screens;
  }

  static SeatState checked(SeatState seats) {
    for (int player : seats.vacant) {
      require(seats.hasBeenOnline() && within(player, 0, Controls.MAX_PLAYERS - 1));
    }

    return seats;
  }

  /** All that can be checked without the ship. */
  static World checked(World world) {
    require(
        counts(world.tick, world.lastId, world.score, world.stars)
            && world.crew.size() <= Controls.MAX_PLAYERS
            && tame(world.tankUsed));
    var bodies = new ArrayList<Body>(world.crew);
    bodies.addAll(world.animals);
    bodies.addAll(world.props);
    bodies.addAll(world.items);
    for (int seat = 0; seat < world.crew.size(); seat++) {
      check(world.crew.get(seat), seat);
      bodies.addAll(world.crew.get(seat).inventory.items);
    }
    Set<Integer> ids = new HashSet<>();
    for (Body body : bodies) {
      require(isNew(body.id, ids, world));
      check(body);
    }
    for (Door door : world.doors) {
      require(isNew(door.id, ids, world) && within(door.opening, 0, 1));
    }
    for (Breach breach : world.breaches) {
      require(isNew(breach.id, ids, world) && within(breach.cells, 1, Atmosphere.CELLS_PER_TILE));
    }
    for (RoomState room : world.rooms) {
      require(tame(room.air));
    }
    return world;
  }

  private static void check(Person person, int seat) {
    Errand errand = person.errand;
    require(
        person.seat == seat
            && within(person.player, Person.COMPUTER, Controls.MAX_PLAYERS - 1)
            && counts(person.cursor, person.inventory.selected)
            && person.inventory.items.size() <= Inventory.SLOTS
            && tame(person.facingX, person.facingY, person.walkedMetres)
            && (errand == null || tame(errand.x, errand.y)));
  }

  private static void check(Body body) {
    require(tame(body.x, body.y, body.harm, body.heatSeconds) && tame(body.air));
    if (body instanceof Animal animal) {
      require(
          tame(animal.facingX, animal.facingY, animal.goalX, animal.goalY, animal.walkedMetres));
    } else if (body instanceof Item item) {
      Plant plant = item.plant;
      require(
          tame(item.waterSeconds)
              && within(item.blowX, -2, 2)
              && within(item.blowY, -2, 2)
              && sound(item.dough)
              && (item.flight == null
                  || (within(item.flight.speedX, -1e3, 1e3)
                      && within(item.flight.speedY, -1e3, 1e3)))
              && (plant == null
                  || (counts(plant.grownTicks, plant.regrownTicks)
                      && within(plant.partTick, 0, 1))));
    } else if (body instanceof Prop prop && prop.bake != null) {
      require(within(prop.bake.partTick, 0, 1) && sound(prop.bake.dough));
    }
  }

  private static boolean sound(@Nullable Dough dough) {
    return dough == null || within(dough.risen, 0, 1);
  }

  private static boolean isNew(int id, Set<Integer> ids, World world) {
    return within(id, 1, world.lastId) && ids.add(id);
  }

  private static <T> T at(List<T> list, int index) {
    require(within(index, 0, list.size() - 1));
    return list.get(index);
  }

  /** Whether each is 0 or more, with room to go on counting. */
  private static boolean counts(int... numbers) {
    for (int number : numbers) {
      if (!within(number, 0, 2e9)) {
        return false;
      }
    }
    return true;
  }

  private static boolean tame(AirSample air) {
    return within(air.oxygen(), 0, LARGEST)
        && within(air.carbonDioxide(), 0, LARGEST)
        && tame(air.windX(), air.windY(), air.heat(), air.smoke());
  }

  private static boolean tame(float... numbers) {
    for (float number : numbers) {
      if (!within(number, -LARGEST, LARGEST)) {
        return false;
      }
    }
    return true;
  }

  private static boolean within(double number, double least, double most) {
    return number >= least && number <= most;
  }

  private static void require(boolean sound) {
    if (!sound) {
      throw new ProblemException("the saved shift is damaged", "load an earlier save");
    }
  }
}
