package hotplate.codebread.rules.breaches;

import hotplate.api.fluid.Cell;
import hotplate.api.fluid.Disc;
import hotplate.api.game.Game;
import hotplate.codebread.rules.air.Atmosphere;
import hotplate.codebread.rules.catalog.Knob;
import hotplate.codebread.rules.catalog.Room;
import hotplate.codebread.rules.catalog.Spot;
import hotplate.codebread.rules.life.Life;
import hotplate.codebread.rules.state.Body;
import hotplate.codebread.rules.state.Breach;
import hotplate.codebread.rules.state.Event;
import hotplate.codebread.rules.state.Item;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.RoomState;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.rules.state.World;
import java.util.List;

/** A meteor is announced and hits; its hole vents until patched; the tank then refills the room. */
public final class Breaches {
  private static final float SWALLOW_METRES = 0.35f;

  /** Below this density, the wind at a hole is too weak to pull anything through. */
  private static final float SWALLOW_DENSITY = 0.1f;

  private static final double TANK_OUTLET_METRES = 2.5;

  private Breaches() {}

  /** Aims a meteor at a whole wall of one of the rooms, if they have one. */
  public static void announce(ShiftState shiftState, List<Room> rooms, int holeCells) {
    World world = shiftState.world();
    List<Room> holed = rooms.stream().filter(room -> !wholeWalls(world, room).isEmpty()).toList();
    List<Room> outer =
        holed.stream().filter(room -> wholeWalls(world, room).get(0).outer()).toList();
    List<Room> exposed = outer.isEmpty() ? holed : outer;
    if (exposed.isEmpty()) {
      return;
    }
    Room room = world.dice.pick(exposed);
    Room.Hull hull = world.dice.pick(wholeWalls(world, room));
    var breach = new Breach();
    breach.id = world.nextId();
    breach.room = room.index();
    breach.wall = hull.wall();
    breach.inward = hull.inward();
    breach.cells = holeCells;
    breach.announcedTick = world.tick;
    breach.impactTick = world.tick + shiftState.tuning().ticks(Knob.METEOR_WARNING_SECONDS);
    world.breaches.removeIf(old -> old.wall.equals(hull.wall()));
    world.breaches.add(breach);
    tell(shiftState, Event.Kind.METEOR_ANNOUNCED, breach, -1);
  }

  public static void tick(ShiftState shiftState) {
    World world = shiftState.world();
    for (RoomState room : world.rooms) {
      room.breached = false;
      room.threatened = false;
    }
    for (Breach breach : world.breaches) {
      if (breach.stage == Breach.Phase.INCOMING && world.tick >= breach.impactTick) {
        hit(shiftState, breach);
      }
      RoomState room = world.rooms.get(breach.room);
      room.threatened |= breach.stage == Breach.Phase.INCOMING;
      if (breach.stage == Breach.Phase.OPEN) {
        room.breached = true;
        swallow(shiftState, breach);
      }
    }
    for (Room room : shiftState.ship().rooms()) {
      RoomState state = world.rooms.get(room.index());
      if (state.refilling && !state.breached && !state.venting) {
        refill(shiftState, room, state);
      }
    }
  }

  /** The density to which the tank fills a room. */
  public static float fullDensity(ShiftState shiftState) {
    return shiftState.knob(Knob.TANK_FULL_DENSITY)
        * (shiftState.knob(Knob.START_OXYGEN) + shiftState.knob(Knob.START_CARBON_DIOXIDE));
  }

  public static void patch(ShiftState shiftState, Person person, Breach breach, Item patch) {
    seal(shiftState, breach);
    shiftState.useUp(patch, Event.Kind.PATCHED, person);
  }

  /** Closes a hole, and has the tank refill its room. */
  public static void seal(ShiftState shiftState, Breach breach) {
    breach.stage = Breach.Phase.PATCHED;
    setHole(shiftState, breach, Cell.SOLID);
    shiftState.world().rooms.get(breach.room).refilling = shiftState.tankLeft() > 0;
  }

  /** A room's walls with no hole: those that face open space, or failing that the rest. */
  private static List<Room.Hull> wholeWalls(World world, Room room) {
    List<Room.Hull> whole =
        room.hull().stream()
            .filter(
                hull ->
                    world.breaches.stream()
                        .noneMatch(
                            breach ->
                                breach.stage != Breach.Phase.PATCHED
                                    && breach.wall.equals(hull.wall())))
            .toList();
    List<Room.Hull> outer = whole.stream().filter(Room.Hull::outer).toList();
    return outer.isEmpty() ? whole : outer;
  }

  private static void hit(ShiftState shiftState, Breach breach) {
    breach.stage = Breach.Phase.OPEN;
    setHole(shiftState, breach, Cell.SPACE);
    tell(shiftState, Event.Kind.METEOR_HIT, breach, -1);
    for (Body body : shiftState.bodies()) {
      if (body.traits().breathRate() != 0
          && shiftState.roomOf(body) == breach.room
          && body.distanceTo(breach.x(), breach.y()) <= shiftState.knob(Knob.BLAST_METRES)) {
        Life.harm(shiftState, body, shiftState.knob(Knob.BLAST_HARM));
      }
    }
  }

  /** Sets a channel of cells through the middle of the wall. */
  private static void setHole(ShiftState shiftState, Breach breach, Cell cell) {
    int side = Atmosphere.CELLS_PER_TILE;
    boolean alongX = breach.inward.dx() != 0;
    for (int depth = 0; depth < side; depth++) {
      for (int across = (side - breach.cells) / 2; across < (side + breach.cells) / 2; across++) {
        shiftState
            .air()
            .setCell(
                breach.wall.column() * side + (alongX ? depth : across),
                breach.wall.row() * side + (alongX ? across : depth),
                cell);
      }
    }
  }

  /** Small items go through; large ones stay at the hole, so the ship never loses its tools. */
  private static void swallow(ShiftState shiftState, Breach breach) {
    List<Item> items = shiftState.world().items;
    for (int i = items.size() - 1; i >= 0; i--) {
      Item item = items.get(i);
      if (!item.kind.large()
          && item.distanceTo(breach.x(), breach.y()) < SWALLOW_METRES
          && item.air.density() > SWALLOW_DENSITY) {
        shiftState.useUp(item, Event.Kind.LOST_TO_SPACE, null);
      }
    }
  }

  private static void refill(ShiftState shiftState, Room room, RoomState state) {
    Spot outlet = room.middle();

    float amount =
        Math.min(shiftState.tankLeft(), shiftState.knob(Knob.TANK_RATE) * Game.TICK_SECONDS);
    if (state.air.density() >= fullDensity(shiftState) || amount <= 0) {
      state.refilling = false;
      shiftState
          .events()
          .add(
              new Event(
                  amount <= 0 ? Event.Kind.TANK_EMPTY : Event.Kind.REFILLED,
                  outlet.x(),
                  outlet.y(),
                  -1,
                  0,
                  "",
                  0));
      return;
    }
    shiftState.world().tankUsed += amount;
    shiftState.air().add(new Disc(outlet.x(), outlet.y(), TANK_OUTLET_METRES), amount, 0);
  }

  private static void tell(ShiftState shiftState, Event.Kind kind, Breach breach, int seat) {
    shiftState.events().add(new Event(kind, breach.x(), breach.y(), seat, breach.id, "", 0));
  }
}
