package hotplate.codebread.rules.ship;

import hotplate.api.fluid.AirSource;
import hotplate.api.input.Controls;
import hotplate.codebread.rules.air.Atmosphere;
import hotplate.codebread.rules.catalog.Deck;
import hotplate.codebread.rules.catalog.DoorMode;
import hotplate.codebread.rules.catalog.Doorway;
import hotplate.codebread.rules.catalog.Placement;
import hotplate.codebread.rules.catalog.Room;
import hotplate.codebread.rules.catalog.ShiftContent;
import hotplate.codebread.rules.catalog.Ship;
import hotplate.codebread.rules.catalog.Spot;
import hotplate.codebread.rules.plants.Plants;
import hotplate.codebread.rules.state.Animal;
import hotplate.codebread.rules.state.Body;
import hotplate.codebread.rules.state.Door;
import hotplate.codebread.rules.state.Event;
import hotplate.codebread.rules.state.Item;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.Prop;
import hotplate.codebread.rules.state.RoomState;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.rules.state.World;
import hotplate.codebread.rules.walking.Collisions;
import hotplate.kit.random.Dice;
import java.util.List;
import java.util.Optional;

/** Makes the world and the air that a shift starts with. */
public final class ShiftFactory {
  private ShiftFactory() {}

  /** A new shift, with people in the first seats and crewmates in as many of the rest as asked. */
  public static ShiftState launch(
      ShiftContent content, AirSource airs, long seed, int players, int crewmates) {
    var world = new World();
    world.dice = new Dice(seed);
    world.followsUpdates = true;
    ShiftState shiftState = fitOut(content, airs, world);
    for (int player = 0; player < players; player++) {
      board(shiftState, player);
    }
    for (int i = 0; i < Math.min(crewmates, Controls.MAX_PLAYERS - players); i++) {
      board(shiftState, Person.COMPUTER);
    }
    world.lesson = players > 0 && !content.shift().lessons().isEmpty() ? 0 : -1;
    return shiftState;
  }

  /**
   * Goes on with a shift on a redrawn ship: the clock, score, orders and crew stay, and all else is
   * new.
   */
  public static ShiftState refit(ShiftContent content, AirSource airs, World world) {
    world.props.clear();
    world.animals.clear();
    world.items.clear();
    world.doors.clear();
    world.rooms.clear();
    world.breaches.clear();
    ShiftState shiftState = fitOut(content, airs, world);
    for (Person person : world.crew) {
      if (content.ship().deck().room((int) person.x, (int) person.y) == Deck.NONE
          || !Collisions.isClear(shiftState, person.x, person.y, Person.RADIUS_METRES)) {
        Spot start = startOf(shiftState, person.seat);
        person.place(start.x(), start.y());
      }
      person.menuOwner = 0;
      person.task = null;
      person.errand = null;
    }
    return shiftState;
  }

  /** Gives a player who has just joined a seat: a free one, or else a crewmate's. */
  public static void join(ShiftState shiftState, int player) {
    List<Person> crew = shiftState.world().crew;
    if (crew.stream().anyMatch(person -> person.player == player)) {
      return;
    }
    Optional<Person> seated =
        crew.size() < Controls.MAX_PLAYERS
            ? Optional.of(board(shiftState, player))
            : crew.stream().filter(person -> person.player == Person.COMPUTER).findFirst();
    seated.ifPresent(
        person -> {
          person.player = player;
          person.errand = null;
          shiftState.tell(Event.Kind.JOINED, person);
        });
  }

  /** Brings a computer crewmate aboard in mid-shift, if a seat is free. */
  public static void addCrewmate(ShiftState shiftState) {
    if (shiftState.world().crew.size() < Controls.MAX_PLAYERS) {
      shiftState.tell(Event.Kind.JOINED, board(shiftState, Person.COMPUTER));
    }
  }

  private static Person board(ShiftState shiftState, int player) {
    World world = shiftState.world();
    var person = new Person();
    person.id = world.nextId();
    person.seat = world.crew.size();
    person.player = player;
    shiftState.equip(person);
    Spot start = startOf(shiftState, person.seat);
    person.place(start.x(), start.y());
    person.air = world.rooms.get(shiftState.roomOf(person)).air;
    world.crew.add(person);
    shiftState.bodiesChanged();
    return person;
  }

  private static Spot startOf(ShiftState shiftState, int seat) {
    return shiftState.ship().starts().get(seat % shiftState.ship().starts().size());
  }

  private static ShiftState fitOut(ShiftContent content, AirSource airs, World world) {
    Ship ship = content.ship();
    world.layout = ship.layout();
    for (Doorway way : ship.doorways()) {
      var door = new Door();
      door.id = world.nextId();
      door.mode = Atmosphere.startMode(content, way);
      door.opens = door.mode == DoorMode.OPEN;
      door.opening = door.opens ? 1 : 0;
      world.doors.add(door);
    }
    for (Room room : ship.rooms()) {
      var state = new RoomState();
      state.air = Atmosphere.atStart(content, room.index());
      world.rooms.add(state);
    }
    for (int i = 0; i < ship.placements().size(); i++) {
      Placement placement = ship.placements().get(i);
      Body body = add(content, world, placement, i);
      body.id = world.nextId();
      body.place(placement.spot().x(), placement.spot().y());
      body.air = Atmosphere.atStart(content, ship.roomAt(body.x, body.y));
    }
    return new ShiftState(
        content, world, airs.open(Atmosphere.grid(content), Atmosphere.setup(content)));
  }

  private static Body add(ShiftContent content, World world, Placement placement, int index) {
    if (placement instanceof Placement.OfItem placed) {
      var item = new Item();
      item.kindId = placed.item();
      if (!placed.plant().isEmpty()) {
        item.plant = Plants.planted(content.catalog().plant(placed.plant()), placed.grown());
        item.waterSeconds = content.catalog().item(placed.item()).waterSeconds();
      }
      world.items.add(item);
      return item;
    }
    if (placement instanceof Placement.OfAnimal) {
      var animal = new Animal();
      animal.placement = index;
      world.animals.add(animal);
      return animal;
    }
    var prop = new Prop();
    prop.placement = index;
    world.props.add(prop);
    return prop;
  }
}
