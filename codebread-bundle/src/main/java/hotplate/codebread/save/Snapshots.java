package hotplate.codebread.save;

import hotplate.api.game.Snapshot;
import hotplate.api.game.StateCodec;
import hotplate.codebread.rules.screen.ScreenState;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.rules.state.World;
import org.jspecify.annotations.Nullable;

/** The parts of a snapshot. Between shifts there is only the session. */
public final class Snapshots {
  private static final int VERSION = 1;
  private static final String SESSION = "session";
  private static final String WORLD = "world";
  private static final String AIR = "air";
  private static final String VOYAGE = "voyage";

  private final StateCodec codec;
  private @Nullable ShiftOrigin written;
  private byte[] writtenBytes = {};

  public Snapshots(StateCodec codec) {
    this.codec = codec;
  }

  public Snapshot between(ScreenState screens) {
    return Snapshot.builder(VERSION).state(SESSION, codec.write(screens)).build();
  }

  public Snapshot during(ScreenState screens, ShiftOrigin origin, ShiftState shiftState) {
    if (!origin.equals(written)) {
      written = origin;
      writtenBytes = codec.write(origin);
    }
    return Snapshot.builder(VERSION)
        .state(SESSION, codec.write(screens))
        .state(WORLD, codec.write(shiftState.world()))
        .state(AIR, shiftState.air().snapshot())
        .aside(VOYAGE, writtenBytes)
        .build();
  }

  public ScreenState screenState(Snapshot snapshot) {
    snapshot.requireAtMost(VERSION);
    return SaveValidator.checked(codec.read(snapshot.part(SESSION), ScreenState.class));
  }

  public ShiftOrigin shiftOrigin(Snapshot snapshot) {
    return codec.read(snapshot.part(VOYAGE), ShiftOrigin.class);
  }

  public World world(Snapshot snapshot) {
    return SaveValidator.checked(codec.read(snapshot.part(WORLD), World.class));
  }

  public byte[] air(Snapshot snapshot) {
    return snapshot.part(AIR);
  }
}
