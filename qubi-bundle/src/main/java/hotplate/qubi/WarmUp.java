package hotplate.qubi;

import hotplate.api.game.Rehearsal;
import hotplate.api.game.Snapshot;
import hotplate.api.scene.Scene;
import hotplate.kit.save.StateFormat;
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
  private static final AtomicReference<@Nullable StateFormat<GameState>> PRACTISED =
      new AtomicReference<>();

  /** The format that a rehearsal left, which knows the game's classes; or else a new one. */
  static StateFormat<GameState> takeFormat() {
    return Objects.requireNonNullElseGet(PRACTISED.getAndSet(null), SnapshotParts::newFormat);
  }

  @Override
  public void rehearse(Snapshot recent, Scene scene) {
    StateFormat<GameState> format = SnapshotParts.newFormat();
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
      Snapshot.Builder snapshot = format.builder(state);
      SnapshotParts.add(new Origin(), snapshot, format.codec());
      var parts = new SnapshotParts(snapshot.build(), format);
      RoundState read = parts.game().round;
      parts.origin();
      new Attempt(level, Moves.read(read.moves), read.trail, read.made).legs(0);
      GameView.rehearse(level);
    }
    PRACTISED.set(format);
  }
}
