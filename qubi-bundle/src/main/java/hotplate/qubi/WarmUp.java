package hotplate.qubi;

import hotplate.api.game.StateCodec;
import hotplate.qubi.format.LevelReader;
import hotplate.qubi.format.LevelWriter;
import hotplate.qubi.rules.Attempt;
import hotplate.qubi.rules.Command;
import hotplate.qubi.rules.Level;
import hotplate.qubi.rules.Moves;
import hotplate.qubi.rules.Search;
import hotplate.qubi.rules.TileKinds;
import hotplate.qubi.save.GameState;
import hotplate.qubi.save.Origin;
import hotplate.qubi.save.RoundState;
import hotplate.qubi.tiles.LevelBuilder;
import hotplate.qubi.view.GameView;

/**
 * Does what a restore does, and keeps nothing. The manifest names it, and the host runs it on
 * another thread before it swaps this bundle in, so that Java links this code outside the pause.
 */
public final class WarmUp implements Runnable {
  private static final int ROUNDS = 5;

  @Override
  public void run() {
    String text = new LevelBuilder("warm-up").dry(3, 0).dry(3, 4).obstacle(0, 2).text();
    for (int round = 0; round < ROUNDS; round++) {
      Level listed = LevelReader.read("", text, TileKinds.NONE);
      Level level = LevelReader.read("", LevelWriter.write(listed), TileKinds.NONE);
      var attempt = new Attempt(level);
      Search.solve(level).orElseThrow().forEach(attempt::move);
      var state = new GameState();
      state.round.moves = Moves.spell(attempt.moves());
      state.round.trail = attempt.trail();
      state.round.buffer.add(Command.UNDO);
      var codec = new StateCodec();
      RoundState read = codec.read(codec.write(state), GameState.class).round;
      codec.read(codec.write(new Origin()), Origin.class);
      new Attempt(level, Moves.read(read.moves), read.trail, read.made).legs(0);
      GameView.rehearse(level);
    }
  }
}
