package hotplate.qubi;

import hotplate.api.game.Rehearsal;
import hotplate.api.game.Snapshot;
import hotplate.api.game.StateCodec;
import hotplate.api.scene.Scene;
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
import hotplate.qubi.save.SnapshotParts;
import hotplate.qubi.tiles.LevelBuilder;
import hotplate.qubi.view.GameView;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Does what a restore does, on a small level of its own, before a swap. */
public final class WarmUp implements Rehearsal {
  private static final int ROUNDS = 5;

  /** Static, because a rehearsal runs before the bundle has a component to hand it to. */
  private static final AtomicReference<@Nullable StateCodec> PRACTISED = new AtomicReference<>();

  /** The codec that a rehearsal left, which knows the game's classes; or else a new one. */
  static StateCodec takeCodec() {
    return Objects.requireNonNullElseGet(PRACTISED.getAndSet(null), StateCodec::new);
  }

  @Override
  public void rehearse(Snapshot recent, Scene scene) {
    var codec = new StateCodec();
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
      var parts =
          new SnapshotParts(
              Snapshot.builder(1)
                  .state("game", codec.write(state))
                  .aside("origin", codec.write(new Origin()))
                  .build(),
              codec);
      RoundState read = parts.game().round;
      parts.origin();
      new Attempt(level, Moves.read(read.moves), read.trail, read.made).legs(0);
      GameView.rehearse(level);
    }
    PRACTISED.set(codec);
  }
}
