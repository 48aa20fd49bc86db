package hotplate.codebread.rules.breaches;

import hotplate.api.fluid.Cell;
import hotplate.codebread.rules.air.Atmosphere;
import hotplate.codebread.rules.catalog.DoorMode;
import hotplate.codebread.rules.catalog.Doorway;
import hotplate.codebread.rules.catalog.ItemKind;
import hotplate.codebread.rules.catalog.Knob;
import hotplate.codebread.rules.catalog.PropKind;
import hotplate.codebread.rules.state.AirlockCycle;
import hotplate.codebread.rules.state.Event;
import hotplate.codebread.rules.state.Item;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.Prop;
import hotplate.codebread.rules.state.RoomState;
import hotplate.codebread.rules.state.ShiftState;
import java.util.List;
import java.util.Optional;

/**
 * An airlock warns, shuts its automatic doors, and opens its chamber to space for a moment. A door
 * that is locked open stays so, and the room behind it is emptied too.
 */
public final class Airlocks {
  private static final float SWALLOW_METRES = 0.9f;

  private Airlocks() {}

  /** The index of the room that an airlock's outer hatch opens. */
  public static int chamber(ShiftState state, Prop airlock) {
    return state.ship().roomAt(airlock.x + airlock.front.dx(), airlock.y + airlock.front.dy());
  }

  /** The airlock whose chamber is on one side of a door, if any. */
  public static Optional<Prop> behind(ShiftState state, Doorway way) {
    return state.world().props.stream()
        .filter(prop -> prop.is(PropKind.Role.AIRLOCK) && way.borders(chamber(state, prop)))
        .findFirst();
  }

  /** Whether a door is held shut by an airlock whose warning has run out. */
  public static boolean seals(ShiftState state, Doorway way) {
    List<RoomState> rooms = state.world().rooms;
    return (rooms.get(way.roomBefore()).venting || rooms.get(way.roomAfter()).venting)
        && behind(state, way)
            .map(airlock -> airlock.cycle)
            .filter(cycle -> cycle.open || cycle.ticksLeft == 0)
            .isPresent();
  }

  public static void vent(ShiftState state, Person person, Prop airlock) {
    var cycle = new AirlockCycle();
    cycle.ticksLeft = state.tuning().ticks(Knob.AIRLOCK_WARNING_SECONDS);
    airlock.cycle = cycle;
    state.tell(Event.Kind.AIRLOCK_WARNING, airlock, person, airlock.kindId());
  }

  public static void tick(ShiftState state) {
    for (RoomState room : state.world().rooms) {
      room.venting = false;
    }
    for (Prop airlock : state.world().props) {
      if (airlock.cycle != null) {
        advance(state, airlock, airlock.cycle);
      }
    }
  }

  private static void advance(ShiftState state, Prop airlock, AirlockCycle cycle) {
    int chamber = chamber(state, airlock);
    RoomState room = state.world().rooms.get(chamber);
    room.venting = true;
    if (cycle.open) {
      swallow(state, airlock);
    }
    if (cycle.ticksLeft > 0) {
      cycle.ticksLeft--;
    } else if (cycle.open) {
      airlock.cycle = null;
      room.refilling = state.tankLeft() > 0;
      setHatch(state, airlock, Cell.SOLID, Event.Kind.AIRLOCK_CLOSED);
    } else if (state.world().doors.stream()
        .allMatch(
            door -> !door.way.borders(chamber) || door.mode == DoorMode.OPEN || door.shut())) {
      cycle.open = true;
      cycle.ticksLeft = state.tuning().ticks(Knob.AIRLOCK_OPEN_SECONDS);
      setHatch(state, airlock, Cell.SPACE, Event.Kind.AIRLOCK_OPENED);
    }
  }

  /**
   * Takes what is blown to the hatch, and all that is still loose in the chamber once the air has
   * gone. Large tools stay, so that the ship never loses them.
   */
  private static void swallow(ShiftState state, Prop airlock) {
    int chamber = chamber(state, airlock);
    boolean emptied = state.airIn(chamber).density() < state.knob(Knob.VACUUM_DENSITY);
    for (Item item : List.copyOf(state.world().items)) {
      if (item.counter == 0
          && !(item.kind.large() && item.kind.tool() != ItemKind.Tool.NONE)
          && state.roomOf(item) == chamber
          && (emptied || item.distanceTo(airlock.x, airlock.y) < SWALLOW_METRES)) {
        state.useUp(item, Event.Kind.LOST_TO_SPACE, null);
      }
    }
  }

  private static void setHatch(ShiftState state, Prop airlock, Cell cell, Event.Kind event) {
    Atmosphere.setTile(state.air(), (int) airlock.x, (int) airlock.y, cell);
    state.tell(event, airlock, null, airlock.kindId());
  }
}
