package hotplate.host.online;

import hotplate.api.input.Action;
import hotplate.api.input.Controls;
import hotplate.api.input.Key;
import hotplate.api.input.PadButton;
import hotplate.api.pause.PauseMenu;
import hotplate.api.seat.OnlineActions;
import hotplate.host.run.PauseControls;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Adds the {@link OnlineActions}, and sure ways to the pause menu, to a game's controls. */
public final class OnlineControls {
  private static final List<Key> MARKER_KEYS = List.of(Key.C, Key.M, Key.G, Key.F6);
  private static final List<Key> RIGHT_MARKER_KEYS = List.of(Key.PERIOD, Key.KP_0, Key.F7);

  private OnlineControls() {}

  /**
   * The marker takes the right stick's button, and the pause menu F1 and the left stick's, from the
   * game if need be, since a pad has no others.
   */
  public static Controls of(Controls game) {
    Action pause =
        find(game, PauseMenu.ACTION_ID)
            .orElse(Action.of(PauseMenu.ACTION_ID, PauseControls.OPEN.label()));
    var added = new ArrayList<Action>();
    added.add(
        new Action(
            OnlineActions.MARKER,
            "Over here",
            free(MARKER_KEYS, game),
            game.maxPlayers() == 1 ? List.of() : free(RIGHT_MARKER_KEYS, game),
            List.of(PadButton.RIGHT_THUMB)));
    added.removeIf(action -> find(game, action.id()).isPresent());
    added.add(
        0,
        new Action(
            pause.id(),
            pause.label(),
            with(pause.leftKeys(), Key.F1),
            pause.rightKeys(),
            with(pause.buttons(), PadButton.LEFT_THUMB)));
    List<PadButton> taken = added.stream().flatMap(action -> action.buttons().stream()).toList();
    Stream<Action> own =
        game.actions().stream()
            .filter(action -> !action.equals(pause))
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

  private static <T> List<T> with(List<T> list, T more) {
    return Stream.concat(list.stream(), Stream.of(more)).distinct().toList();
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
