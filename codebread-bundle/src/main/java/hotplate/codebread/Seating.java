package hotplate.codebread;

import hotplate.api.input.Controls;
import hotplate.api.input.Input;
import hotplate.api.input.PlayerInput;
import hotplate.api.seat.Seats;
import hotplate.codebread.rules.screen.Audience;
import hotplate.codebread.rules.screen.ScreenState;
import hotplate.codebread.rules.screen.SeatState;
import hotplate.codebread.rules.ship.ShiftFactory;
import hotplate.codebread.rules.state.Event;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.rules.use.Menus;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Follows the players' coming and going, and has the computer stand in for those who are away. */
final class Seating {
  private final ScreenState screens;
  private final SeatState state;

  Seating(ScreenState screens, SeatState state) {
    this.screens = screens;
    this.state = state;
  }

  /**
   * Takes in who has come or gone, aboard if there is a shift, and returns the players who have
   * come.
   */
  List<Integer> seat(Input input, Seats seats, @Nullable ShiftState shiftState) {
    List<Integer> arrived = update(input, seats);
    if (shiftState == null) {
      screens.players = playersOfNextShift();
    } else {
      shiftState.events().clear();
      board(shiftState, arrived);
    }
    return arrived;
  }

  private List<Integer> update(Input input, Seats seats) {
    List<Integer> before = present();
    if (seats.isOnline() || state.hasBeenOnline()) {
      findVacancies(input, seats);
      screens.players = Math.max(screens.players, seatsInUse());
    } else {
      screens.players =
          Math.min(Controls.MAX_PLAYERS, Math.max(screens.players, input.players().size()));
    }
    List<Integer> arrived = present();
    arrived.removeAll(before);
    return arrived;
  }

  /** Gives each player who has come a person, and hands over those whose player came or went. */
  private void board(ShiftState shiftState, List<Integer> arrived) {
    arrived.forEach(player -> ShiftFactory.join(shiftState, player));
    for (Person person : shiftState.world().crew) {
      if (person.playerAway != state.vacant.contains(person.player)) {
        person.playerAway = !person.playerAway;
        person.errand = null;
        Menus.close(shiftState, person);
        shiftState.tell(person.playerAway ? Event.Kind.LEFT : Event.Kind.JOINED, person);
      }
    }
  }

  /** Marks the people whose player is away, in a shift that has just been begun or restored. */
  void bind(ShiftState shiftState) {
    for (Person person : shiftState.world().crew) {
      person.playerAway = state.vacant.contains(person.player);
    }
  }

  /** The players whom someone steers, in order. */
  List<Integer> present() {
    var present = new ArrayList<Integer>();
    for (int player = 0; player < screens.players; player++) {
      if (!state.vacant.contains(player)) {
        present.add(player);
      }
    }
    return present;
  }

  /** How many players a new shift has: those after the last who is present lose their place. */
  int playersOfNextShift() {
    return state.hasBeenOnline() ? seatsInUse() : screens.players;
  }

  Audience audience(Seats seats) {
    List<Integer> present = present();
    return new Audience(
        state.isOnline(), present, present.stream().filter(seats::isLocal).toList());
  }

  private void findVacancies(Input input, Seats seats) {
    boolean wasOnline = state.isOnline();
    state.mode = seats.isOnline() ? SeatState.Mode.ONLINE : SeatState.Mode.AFTER_ONLINE;
    for (int player = 0; player < Controls.MAX_PLAYERS; player++) {
      // A save does not say who has come to the screen, so all but the first must show themselves.
      boolean unheard =
          !state.isOnline()
              && player > 0
              && (wasOnline || state.vacant.contains(player))
              && input.player(player).equals(PlayerInput.NONE);
      boolean vacant = player >= input.players().size() || seats.isVacant(player) || unheard;
      if (vacant) {
        state.vacant.add(player);
      } else {
        state.vacant.remove(player);
      }
      if (vacant || !state.isOnline()) {

        state.flows.remove(player);
      }
    }
  }

  private int seatsInUse() {
    int count = Controls.MAX_PLAYERS;
    while (count > 0 && state.vacant.contains(count - 1)) {
      count--;
    }
    return count;
  }
}
