package hotplate.codebread.rules.use;

import hotplate.api.words.Text;
import hotplate.codebread.rules.air.Ventilation;
import hotplate.codebread.rules.catalog.ItemKind;
import hotplate.codebread.rules.catalog.Nouns;
import hotplate.codebread.rules.catalog.PropKind;
import hotplate.codebread.rules.catalog.Recipe;
import hotplate.codebread.rules.inventory.Dispensers;
import hotplate.codebread.rules.oven.Ovens;
import hotplate.codebread.rules.state.Bake;
import hotplate.codebread.rules.state.Door;
import hotplate.codebread.rules.state.Duty;
import hotplate.codebread.rules.state.Event;
import hotplate.codebread.rules.state.Menu;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.Prop;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.rules.state.VentMode;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The menus of doors, props and crewmates. A menu is made afresh from its owner's state, so one
 * person's choice shows to all who have it open; only the cursor is a person's own.
 */
public final class Menus {
  /** How far the wind or a shove may carry someone before their menu closes. */
  private static final float LEASH_METRES = 2.2f;

  private Menus() {}

  /** The menu that a person has open. */
  public static @Nullable Menu of(ShiftState state, Person person) {
    if (person.menuOwner == 0) {
      return null;
    }
    Door door = state.door(person.menuOwner);
    if (door != null) {
      return door.way.distance(person.x, person.y) > LEASH_METRES
          ? null
          : AirMenus.ofDoor(state, door);
    }
    if (state.body(person.menuOwner) instanceof Person mate) {
      return ofCrewmate(mate);
    }
    if (!(state.body(person.menuOwner) instanceof Prop prop)
        || prop.burning()
        || prop.ruined()
        || person.distanceTo(prop.x, prop.y) > LEASH_METRES) {
      return null;
    }
    Menu menu =
        switch (prop.kind.role()) {
          case OVEN -> ofOven(state, person, prop);
          case VENT -> AirMenus.ofVent(prop);
          case CONSOLE -> AirMenus.ofConsole(state, prop);
          default -> ofDispenser(state, person, prop);
        };
    return menu.entries().isEmpty() ? null : menu;
  }

  /** Opens a menu with the cursor on the likeliest choice. */
  static void open(ShiftState state, Person person, int owner) {
    person.menuOwner = owner;
    person.cursor = 0;
    Menu menu = of(state, person);
    if (menu != null) {
      List<Menu.Entry> entries = menu.entries();
      Stream<Menu.Entry> ordered =
          state.world().orders.stream()
              .flatMap(
                  order -> entries.stream().filter(entry -> entry.key().equals(order.recipeId)));
      Stream.of(entries.stream().filter(Menu.Entry::current), ordered, entries.stream())
          .flatMap(some -> some)
          .filter(Menu.Entry::possible)
          .findFirst()
          .ifPresent(entry -> person.cursor = entries.indexOf(entry));
    }
    state.tell(Event.Kind.MENU_OPENED, person);
  }

  /**
   * Opens the orders of the first crewmate, from anywhere aboard; asked again, those of the next.
   */
  public static void openForNextCrewmate(ShiftState state, Person person) {
    int seat = state.body(person.menuOwner) instanceof Person mate ? mate.seat : -1;
    Optional<Person> next =
        state.world().crew.stream()
            .filter(mate -> mate.isComputer() && mate.seat > seat)
            .findFirst();
    if (next.isPresent() && person.task == null) {
      open(state, person, next.get().id);
    } else if (seat >= 0) {
      close(state, person);
    } else {
      state.tell(Event.Kind.REFUSED, person);
    }
  }

  public static void close(ShiftState state, Person person) {
    if (person.menuOwner != 0) {
      person.menuOwner = 0;
      person.cursor = 0;
      state.tell(Event.Kind.MENU_CLOSED, person);
    }
  }

  /**
   * Closes a menu that is out of reach or out of order, and keeps the cursor inside one that has
   * shrunk.
   */
  public static void closeIfGone(ShiftState state, Person person) {
    Menu menu = of(state, person);
    if (menu == null
        || (state.body(person.menuOwner) instanceof Person mate && !mate.isComputer())) {
      close(state, person);
    } else {
      person.cursor = Math.min(person.cursor, menu.entries().size() - 1);
    }
  }

  public static void move(ShiftState state, Person person, int step) {
    Menu menu = of(state, person);
    if (menu != null) {
      person.cursor = Math.floorMod(person.cursor + step, menu.entries().size());
      state.tell(Event.Kind.MENU_MOVED, person);
    }
  }

  public static void choose(ShiftState state, Person person) {
    Menu menu = of(state, person);
    if (menu == null) {
      return;
    }
    Menu.Entry entry = menu.entries().get(Math.min(person.cursor, menu.entries().size() - 1));
    if (!entry.possible()) {
      state.tell(Event.Kind.REFUSED, person);
      return;
    }
    state.tell(Event.Kind.MENU_CHOSE, person);
    Door door = state.door(person.menuOwner);
    if (door != null) {
      AirMenus.choose(state, person, door, entry.key());
      close(state, person);
    } else if (state.body(person.menuOwner) instanceof Person mate) {
      mate.duty = Duty.valueOf(entry.key());
      mate.leader = person.id;
      state.tell(Event.Kind.DUTY_SET, mate, person, entry.key().toLowerCase(Locale.ROOT));
      close(state, person);
    } else if (state.body(person.menuOwner) instanceof Prop prop) {
      if (prop.is(PropKind.Role.CONSOLE)) {
        AirMenus.chooseAtConsole(state, person, entry.key());
      } else if (prop.is(PropKind.Role.VENT)) {
        Ventilation.set(state, person, prop, VentMode.valueOf(entry.key()));
        close(state, person);
      } else if (!prop.is(PropKind.Role.OVEN)) {
        Dispensers.take(state, person, prop, entry.key());
        close(state, person);
      } else if (prop.bake != null) {
        Ovens.takeOut(state, person, prop);
        close(state, person);
      } else {
        Ovens.load(state, person, prop, state.catalog().recipe(entry.key()));
        state.world().crew.stream()
            .filter(other -> other.menuOwner == prop.id)
            .forEach(other -> other.cursor = 0);
      }
    }
  }

  private static Menu ofCrewmate(Person mate) {
    return new Menu(
        Text.of("Orders for {0}", mate.name()),
        Stream.of(Duty.values())
            .map(
                duty ->
                    Menu.Entry.plain(
                        duty.name(), duty.label(), Text.EMPTY, true, duty == mate.duty))
            .toList(),
        null);
  }

  private static Menu ofOven(ShiftState state, Person person, Prop oven) {
    Bake bake = oven.bake;
    if (bake != null) {
      ItemKind product = Ovens.product(state, bake);
      return new Menu(
          Nouns.name(bake.recipe.name()),
          List.of(entry(product, Text.of("Take it out"), Ovens.refusal(state, person, bake))),
          bake);
    }
    var entries = new ArrayList<Menu.Entry>();
    for (String id : new LinkedHashSet<>(state.shift().recipes())) {
      Recipe recipe = state.catalog().recipe(id);
      if (state.needsDough(recipe)) {
        continue;
      }
      List<String> lacking = person.inventory.lacking(recipe.ingredients());
      boolean ordered = state.world().orders.stream().anyMatch(order -> order.recipeId.equals(id));
      entries.add(
          new Menu.Entry(
              id,
              Nouns.name(recipe.name()),
              id,
              recipe.ingredients(),
              lacking,
              ordered ? Text.of("Ordered") : Text.EMPTY,
              lacking.isEmpty(),
              false));
    }
    return new Menu(Nouns.name(oven.name()), entries, null);
  }

  private static Menu ofDispenser(ShiftState state, Person person, Prop dispenser) {
    var entries = new ArrayList<Menu.Entry>();
    for (String id : dispenser.kind.gives()) {
      ItemKind kind = state.catalog().item(id);
      entries.add(
          entry(kind, Nouns.name(kind.name()), Dispensers.refusal(state, person, dispenser, id)));
    }
    return new Menu(Nouns.name(dispenser.name()), entries, null);
  }

  private static Menu.Entry entry(ItemKind kind, Text label, Text refusal) {
    return new Menu.Entry(
        kind.id(),
        label,
        kind.id(),
        List.of(),
        List.of(),
        refusal,
        refusal.equals(Text.EMPTY),
        false);
  }
}
