package hotplate.codebread;

import hotplate.api.game.GameContext;
import hotplate.api.input.Input;
import hotplate.api.input.PlayerInput;
import hotplate.api.words.Text;
import hotplate.codebread.controls.Actions;
import hotplate.codebread.controls.InputMapper;
import hotplate.codebread.extension.ShipSystem;
import hotplate.codebread.rules.Rules;
import hotplate.codebread.rules.screen.ScreenState;
import hotplate.codebread.rules.screen.SeatState;
import hotplate.codebread.rules.state.Command;
import hotplate.codebread.rules.state.Event;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.rules.state.World;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Passes the players' input to the shift that is under way. */
final class PlayScreen {
  /** What a tick came to. */
  enum Result {
    GOES_ON,
    PAUSED,
    /** A player chose to restart, in the pause menu. */
    RESTART,
    /** A player chose the shift select or to give up the voyage, in the pause menu. */
    SELECT,
    ENDED
  }

  private final GameContext context;
  private final ScreenState screens;
  private final SeatState seatState;
  private final Seating seating;
  private final List<Event> events;

  PlayScreen(
      GameContext context,
      ScreenState screens,
      SeatState seatState,
      Seating seating,
      List<Event> events) {
    this.context = context;
    this.screens = screens;
    this.seatState = seatState;
    this.seating = seating;
    this.events = events;
  }

  /**
   * Plays a tick. The input of a player who came in this tick is ignored: that press was to join.
   */
  Result tick(
      ShiftState shiftState,
      boolean onVoyage,
      Input input,
      List<Integer> arrived,
      List<ShipSystem> systems) {
    var commands = new ArrayList<List<Command>>(Collections.nCopies(screens.players, List.of()));
    for (Person person : shiftState.world().crew) {
      if (person.isComputer()
          || person.player >= screens.players
          || arrived.contains(person.player)) {
        continue;
      }
      PlayerInput pressed = input.player(person.player);
      if (asksToEnd(pressed, onVoyage) && mayEndShift(person.player)) {
        return pressed.wasPressed(Actions.RESTART) ? Result.RESTART : Result.SELECT;
      }
      if (!seatState.isOnline() && InputMapper.pauses(pressed, person)) {
        Rules.refresh(shiftState);
        return Result.PAUSED;
      }
      commands.set(person.player, InputMapper.commands(pressed, person));
      if (pressed.wasPressed(Actions.MARKER)) {
        events.add(Event.of(Event.Kind.MARKED, person));
      }
    }
    Rules.tick(shiftState, commands, systems);
    return shiftState.world().outcome == World.Outcome.PLAYING ? Result.GOES_ON : Result.ENDED;
  }

  /** Between legs, whether a player who may do so has chosen one of the pause menu's ways out. */
  boolean asksToEnd(Input input) {
    return seating.present().stream()
        .filter(player -> asksToEnd(input.player(player), true))
        .anyMatch(this::mayEndShift);
  }

  private static boolean asksToEnd(PlayerInput pressed, boolean onVoyage) {
    return pressed.wasPressed(Actions.RESTART)
        || pressed.wasPressed(Actions.SELECT)
        || (onVoyage && pressed.wasPressed(Actions.GIVE_UP));
  }

  void toggleFlow(Input input) {
    if (!seatState.isOnline()) {
      screens.flow ^= InputMapper.together(input.players()).wasPressed(Actions.FLOW);
      return;
    }
    for (int player : seating.present()) {
      if (input.player(player).wasPressed(Actions.FLOW) && !seatState.flows.remove(player)) {
        seatState.flows.add(player);
      }
    }
  }

  /** Online, that is left to the first player who is present. Any other is told so. */
  private boolean mayEndShift(int player) {
    if (!seatState.isOnline() || player == seating.present().get(0)) {
      return true;
    }
    if (context.seats().isLocal(player)) {
      context.notice(Text.of("Only player {0} can end the shift.", seating.present().get(0) + 1));
    }
    return false;
  }
}
