package hotplate.bench.online;

import hotplate.api.game.GameInfo;
import hotplate.api.game.Launch;
import hotplate.api.input.Action;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * What is played.
 *
 * @param buttons the ids of the actions that the players press, each as often as it is listed
 * @param hasCrew whether the state says where Code Bread's crew stands, which some figures need
 */
record Subject(Launch launch, List<String> buttons, boolean hasCrew) {
  static Subject codeBread(int guests, long seed) {
    return new Subject(
        new Launch("codebread", Map.of("shift", "codebread:rush-hour"), 1, guests, seed),
        List.of(Action.USE.id(), Action.USE.id(), Action.USE.id(), "next", "drop"),
        true);
  }

  /** Any game, in its first mode. Nobody presses {@code back}, which may leave it. */
  static Subject of(GameInfo game, long seed) {
    var buttons = new ArrayList<>(List.of(Action.USE.id(), Action.USE.id()));
    game.controls().actions().stream()
        .filter(action -> !Action.STANDARD.contains(action))
        .forEach(action -> buttons.add(action.id()));
    Map<String, String> options =
        game.modes().stream().findFirst().map(GameInfo.Mode::options).orElse(Map.of());
    return new Subject(new Launch(game.id(), options, 1, 0, seed), buttons, false);
  }
}
