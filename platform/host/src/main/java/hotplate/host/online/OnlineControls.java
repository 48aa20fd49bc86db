package hotplate.host.online;

import hotplate.api.input.Action;
import hotplate.api.input.Controls;
import hotplate.api.input.Key;
import hotplate.api.input.PadButton;
import hotplate.api.seat.OnlineActions;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Adds the {@link OnlineActions} to a game's controls. */
public final class OnlineControls {
  private static final List<Key> MARKER_KEYS = List.of(Key.C, Key.M, Key.G, Key.F6);
  private static final List<Key> RIGHT_MARKER_KEYS = List.of(Key.PERIOD, Key.KP_0, Key.F7);

  private OnlineControls() {}

  /** They take F1 and the sticks' buttons, from the game if need be, since a pad has no others. */
  public static Controls of(Controls game) {
    var added = new ArrayList<Action>();
    added.add(
        new Action(
            OnlineActions.SESSION_MENU,
            "Online menu",
            List.of(Key.F1),
            List.of(),
            List.of(PadButton.LEFT_THUMB)));
    added.add(
        new Action(
            OnlineActions.MARKER,
            "Over here",
            free(MARKER_KEYS, game),
            game.maxPlayers() == 1 ? List.of() : free(RIGHT_MARKER_KEYS, game),
            List.of(PadButton.RIGHT_THUMB)));
    added.removeIf(action -> find(game, action.id()).isPresent());
    List<PadButton> taken = added.stream().flatMap(action -> action.buttons().stream()).toList();
    Stream<Action> own =
        game.actions().stream()
            .map(
                action ->
                    new Action(
                        action.id(),
                        action.label(),
                        action.leftKeys().stream().filter(key -> key != Key.F1).toList(),
                        action.rightKeys().stream().filter(key -> key != Key.F1).toList(),
                        action.buttons().stream()
                            .filter(button -> !taken.contains(button))
                            .toList()));
    return new Controls(
        Stream.concat(own, added.stream()).toList(), game.axes(), game.maxPlayers());
  }

  public static Optional<Action> find(Controls controls, String id) {
    return controls.actions().stream().filter(action -> action.id().equals(id)).findFirst();
  }

  private static List<Key> free(List<Key> wishes, Controls game) {
    return wishes.stream()
        .filter(
            key ->
                game.actions().stream()
                    .noneMatch(
                        action ->
                            action.leftKeys().contains(key) || action.rightKeys().contains(key)))
        .limit(1)
        .toList();
  }
}
