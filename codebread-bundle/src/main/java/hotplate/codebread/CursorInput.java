package hotplate.codebread;

import hotplate.api.input.Input;
import hotplate.api.input.PlayerInput;
import hotplate.api.input.Pointer;
import hotplate.api.seat.Seats;
import hotplate.codebread.controls.InputMapper;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * What moves the cursor that all players share, in one tick.
 *
 * @param local whether it comes from a player at this machine
 */
record CursorInput(PlayerInput buttons, Pointer pointer, boolean local) {
  /**
   * At one screen the players act as one. Online they act one after another, each with their own
   * pointer. The press with which a player has just {@code arrived} was to join, and moves nothing.
   */
  static List<CursorInput> of(Input input, Seats seats, Seating seating, List<Integer> arrived) {
    PlayerInput everyone = InputMapper.together(input.players());
    if (!seats.isOnline()) {
      return arrived.isEmpty()
          ? List.of(new CursorInput(everyone, input.pointer(), true))
          : List.of();
    }
    var all = new ArrayList<CursorInput>();
    for (int player : seating.present()) {
      List<String> pressed = input.player(player).pressed();
      Pointer pointer = seats.pointer(input, player);
      if (!arrived.contains(player) && (!pressed.isEmpty() || InputMapper.isInUse(pointer))) {
        var buttons = new PlayerInput(everyone.held(), pressed, Map.of());
        all.add(new CursorInput(buttons, pointer, seats.isLocal(player)));
      }
    }
    if (all.isEmpty()) {
      var held = new PlayerInput(everyone.held(), List.of(), Map.of());
      all.add(new CursorInput(held, Pointer.NONE, false));
    }
    return all;
  }
}
