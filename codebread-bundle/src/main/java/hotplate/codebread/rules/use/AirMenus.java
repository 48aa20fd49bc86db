package hotplate.codebread.rules.use;

import hotplate.api.words.Text;
import hotplate.codebread.rules.breaches.Airlocks;
import hotplate.codebread.rules.catalog.DoorMode;
import hotplate.codebread.rules.catalog.Nouns;
import hotplate.codebread.rules.catalog.PropKind;
import hotplate.codebread.rules.catalog.Room;
import hotplate.codebread.rules.doors.Doors;
import hotplate.codebread.rules.state.Door;
import hotplate.codebread.rules.state.Menu;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.Prop;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.rules.state.VentMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The menus that steer the air: a door's, a vent's, and the console's for every door. */
public final class AirMenus {
  private static final String ALL_SHUT = "all-shut";

  private AirMenus() {}

  /** The key of the entry that vents an airlock. */
  public static String ventKey(Prop airlock) {
    return "airlock:" + airlock.id;
  }

  static Menu ofDoor(ShiftState state, Door door) {
    var entries = new ArrayList<Menu.Entry>();
    for (DoorMode mode : DoorMode.values()) {
      entries.add(Menu.Entry.plain(mode.name(), label(mode), Text.EMPTY, true, mode == door.mode));
    }
    Airlocks.behind(state, door.way).ifPresent(airlock -> entries.add(entry(airlock)));
    return new Menu(Text.of("Door"), entries, null);
  }

  static Menu ofVent(Prop vent) {
    var entries = new ArrayList<Menu.Entry>();
    for (VentMode mode : VentMode.values()) {
      Text label =
          switch (mode) {
            case BLOW -> Text.of("Blow fresh air");
            case EXTRACT -> Text.of("Pump the air out");
            case OFF -> Text.of("Off").inContext("vent");
          };
      entries.add(Menu.Entry.plain(mode.name(), label, Text.EMPTY, true, mode == vent.vent));
    }
    return new Menu(Nouns.name(vent.name()), entries, null);
  }

  static Menu ofConsole(ShiftState state, Prop console) {
    var entries = new ArrayList<Menu.Entry>();
    entries.add(Menu.Entry.plain(ALL_SHUT, Text.of("Shut every door"), Text.EMPTY, true, false));
    List<Room> rooms = state.ship().rooms();
    for (Door door : state.world().doors) {
      // Translators: the door between two rooms.
      Text between =
          Text.of(
              "{0} – {1}",
              Nouns.name(rooms.get(door.way.roomBefore()).name()),
              Nouns.name(rooms.get(door.way.roomAfter()).name()));
      entries.add(Menu.Entry.plain(key(door), between, label(door.mode), true, false));
    }
    state.world().props.stream()
        .filter(prop -> prop.is(PropKind.Role.AIRLOCK))
        .forEach(airlock -> entries.add(entry(airlock)));
    return new Menu(Nouns.name(console.name()), entries, null);
  }

  /** Acts on an entry of a door's menu. */
  static void choose(ShiftState state, Person person, Door door, String key) {
    if (!vents(state, person, key)) {
      Doors.set(state, person, door, DoorMode.valueOf(key));
    }
  }

  /** Acts on an entry of the console's menu. A door's entry steps through its settings. */
  static void chooseAtConsole(ShiftState state, Person person, String key) {
    if (vents(state, person, key)) {
      return;
    }
    for (Door door : state.world().doors) {
      if (key.equals(key(door))) {
        Doors.set(
            state,
            person,
            door,
            switch (door.mode) {
              case AUTOMATIC -> DoorMode.OPEN;
              case OPEN -> DoorMode.CLOSED;
              case CLOSED -> DoorMode.AUTOMATIC;
            });
      } else if (key.equals(ALL_SHUT) && door.mode == DoorMode.OPEN) {
        Doors.set(state, person, door, DoorMode.AUTOMATIC);
      }
    }
  }

  private static boolean vents(ShiftState state, Person person, String key) {
    Optional<Prop> airlock =
        state.world().props.stream().filter(prop -> ventKey(prop).equals(key)).findFirst();
    airlock.ifPresent(found -> Airlocks.vent(state, person, found));
    return airlock.isPresent();
  }

  private static Menu.Entry entry(Prop airlock) {
    boolean idle = airlock.cycle == null;
    return Menu.Entry.plain(
        ventKey(airlock),
        Text.of("Vent the airlock"),
        idle ? Text.EMPTY : Text.of("Venting"),
        idle,
        false);
  }

  private static String key(Door door) {
    return "door:" + door.id;
  }

  private static Text label(DoorMode mode) {
    return switch (mode) {
      case AUTOMATIC -> Text.of("Automatic");
      case OPEN -> Text.of("Locked open");
      case CLOSED -> Text.of("Locked closed");
    };
  }
}
