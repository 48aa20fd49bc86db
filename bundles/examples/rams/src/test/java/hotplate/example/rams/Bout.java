package hotplate.example.rams;

import hotplate.api.game.Launch;
import hotplate.api.input.Action;
import hotplate.api.input.Axis;
import hotplate.api.input.Input;
import hotplate.api.input.PlayerInput;
import hotplate.testkit.FolderContent;
import hotplate.testkit.TestContext;
import hotplate.testkit.physics.TestPhysics;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A game whose fight on one island has just begun, with its state open to a test. */
final class Bout {
  static final FolderContent CONTENT =
      new FolderContent().add("rams", Path.of("src/main/resources/pack"));

  final TestContext context;
  final Match match;
  final Rams game;

  Bout(int round, Rival rivals, long seed) {
    context = new TestContext(Launch.of("rams", Map.of()), CONTENT);
    match = new Match(seed, rivals);
    match.round = round;
    match.build();
    match.phase = Match.Phase.FIGHT;
    game = new Rams(context, TestPhysics.load(), match);
  }

  void play(int ticks, Input input) {
    for (int tick = 0; tick < ticks; tick++) {
      game.tick(input);
    }
  }

  /** Plays the round out with a computer's hands on the first player's gamepad. */
  int winnerAgainst(Rival first) {
    while (match.phase == Match.Phase.FIGHT) {
      Ram.Wish wish = first.decide(match.rams.get(0), match);
      game.tick(
          Input.of(
              new PlayerInput(
                  wish.windUp() ? Set.of(Action.USE.id()) : Set.of(),
                  wish.jump() ? List.of(Rams.JUMP.id()) : List.of(),
                  Map.of(Axis.X.id(), wish.way().x, Axis.Y.id(), wish.way().z))));
    }
    return match.winner;
  }
}
