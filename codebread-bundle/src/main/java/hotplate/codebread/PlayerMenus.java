package hotplate.codebread;

import static java.util.Objects.requireNonNull;

import hotplate.api.input.PlayerInput;
import hotplate.api.input.Pointer;
import hotplate.api.ui.Focus;
import hotplate.api.ui.Item;
import hotplate.api.ui.ItemList;
import hotplate.api.ui.Response;
import hotplate.codebread.controls.Actions;
import hotplate.codebread.rules.screen.Audience;
import hotplate.codebread.rules.screen.PlayerMenu;
import hotplate.codebread.rules.screen.Row;
import hotplate.codebread.rules.screen.SeatState;
import hotplate.codebread.rules.state.Event;
import hotplate.codebread.rules.state.Person;
import java.util.List;
import java.util.Optional;

/**
 * The pause menus of an online game, one for each player. What would end the shift for everyone is
 * left to the first player who is present.
 */
final class PlayerMenus {
  private static final List<Row.Choice> CHOICES =
      List.of(Row.Choice.RESUME, Row.Choice.RESTART, Row.Choice.SELECT, Row.Choice.LEAVE);

  private final SeatState state;
  private final Seating seating;
  private final List<Event> events;

  /** The menus' sounds are added to {@code events}. */
  PlayerMenus(SeatState state, Seating seating, List<Event> events) {
    this.state = state;
    this.seating = seating;
    this.events = events;
  }

  boolean isOpen(Person person) {
    return state.menus.containsKey(person.player);
  }

  void open(Person person) {
    state.menus.put(person.player, new Focus());
    events.add(Event.of(Event.Kind.MENU_OPENED, person));
  }

  /**
   * Applies a tick's input to an open menu. A choice closes it, and is for the caller to act on.
   */
  Optional<Row.Choice> update(Person person, PlayerInput input, Pointer pointer) {
    Focus focus = requireNonNull(state.menus.get(person.player));
    Response.Kind response =
        input.wasPressed(Actions.PAUSE)
            ? Response.Kind.BACK
            : list(person.player).update(focus, input, pointer).kind();
    switch (response) {
      case MOVED -> events.add(Event.of(Event.Kind.MENU_MOVED, person));
      case REFUSED -> events.add(Event.of(Event.Kind.REFUSED, person));
      case BACK, CHOSEN -> {
        state.menus.remove(person.player);
        events.add(Event.of(Event.Kind.MENU_CLOSED, person));
        return Optional.of(
            response == Response.Kind.BACK ? Row.Choice.RESUME : CHOICES.get(focus.index()));
      }
      default -> {}
    }
    return Optional.empty();
  }

  /** The open menus of the players at this machine. */
  List<PlayerMenu> shownTo(Audience audience) {
    return state.menus.entrySet().stream()
        .filter(open -> audience.local().contains(open.getKey()))
        .map(open -> new PlayerMenu(open.getKey(), list(open.getKey()), open.getValue()))
        .toList();
  }

  private ItemList list(int player) {
    int first = seating.present().get(0);
    return ItemList.of(
        "menu-" + player, CHOICES.stream().map(choice -> item(choice, player, first)).toList());
  }

  private static Item item(Row.Choice choice, int player, int first) {
    Item item = Item.button("button", choice.label());
    return player == first || choice == Row.Choice.RESUME || choice == Row.Choice.LEAVE
        ? item
        : Item.of("button", choice.label(), new Item.Button("Player " + (first + 1) + " only"))
            .enabledIf(false);
  }
}
