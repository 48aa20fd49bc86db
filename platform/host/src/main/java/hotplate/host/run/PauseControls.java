package hotplate.host.run;

import hotplate.api.game.GameInfo;
import hotplate.api.game.GameProvider;
import hotplate.api.input.Action;
import hotplate.api.input.Controls;
import hotplate.api.input.Key;
import hotplate.api.input.PadButton;
import hotplate.api.pause.PauseMenu;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Adds to a game's controls the action that opens the pause menu, and that menu's entries. */
public final class PauseControls {
  /** With every key and button that it can have. */
  public static final Action OPEN =
      new Action(
          PauseMenu.ACTION_ID,
          "Pause menu",
          List.of(Key.ESCAPE, Key.F1),
          List.of(),
          List.of(PadButton.START));

  private PauseControls() {}

  /** What a provider says of its game, with those actions unless it is a menu. */
  static GameInfo infoOf(GameProvider provider) {
    return provider.isMenu() ? provider.info() : addTo(provider.info(), provider.pauseMenu());
  }

  private static GameInfo addTo(GameInfo game, Optional<PauseMenu> menu) {
    Controls own = game.controls();
    // Esc is shared with "back", in a game that says when it is in a menu of its own.
    Predicate<Key> free =
        key ->
            key == Key.ESCAPE
                ? menu.isPresent()
                : own.actions().stream()
                    .noneMatch(
                        action ->
                            action.leftKeys().contains(key) || action.rightKeys().contains(key));
    var open =
        new Action(
            OPEN.id(),
            OPEN.label(),
            OPEN.leftKeys().stream().filter(free).toList(),
            List.of(),
            OPEN.buttons().stream()
                .filter(
                    button ->
                        own.actions().stream()
                            .noneMatch(action -> action.buttons().contains(button)))
                .toList());
    var actions = new LinkedHashMap<String, Action>();
    Stream.of(own.actions(), menu.orElse(PauseMenu.STANDARD).entries(), List.of(open))
        .flatMap(List::stream)
        .forEach(action -> actions.putIfAbsent(action.id(), action));
    return new GameInfo(
        game.id(),
        game.title(),
        game.tagline(),
        new Controls(List.copyOf(actions.values()), own.axes(), own.maxPlayers()),
        game.options(),
        game.modes());
  }
}
