package hotplate.codebread.save;

import hotplate.api.game.Snapshot;
import hotplate.api.game.StateCodec;
import hotplate.codebread.rules.screen.Session;
import hotplate.codebread.rules.state.Run;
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
  private @Nullable Voyage written;
  private byte[] writtenBytes = {};

  public Snapshots(StateCodec codec) {
    this.codec = codec;
  }

  public Snapshot between(Session session) {
    return Snapshot.builder(VERSION).state(SESSION, codec.write(session)).build();
  }

  public Snapshot during(Session session, Voyage voyage, Run run) {
    if (!voyage.equals(written)) {
      written = voyage;
      writtenBytes = codec.write(voyage);
    }
    return Snapshot.builder(VERSION)
        .state(SESSION, codec.write(session))
        .state(WORLD, codec.write(run.world()))
        .state(AIR, run.air().snapshot())
        .aside(VOYAGE, writtenBytes)
        .build();
  }

  public Session session(Snapshot snapshot) {
    snapshot.requireAtMost(VERSION);
    return Soundness.checked(codec.read(snapshot.part(SESSION), Session.class));
  }

  public Voyage voyage(Snapshot snapshot) {
    return codec.read(snapshot.part(VOYAGE), Voyage.class);
  }

  public World world(Snapshot snapshot) {
    return Soundness.checked(codec.read(snapshot.part(WORLD), World.class));
  }

  public byte[] air(Snapshot snapshot) {
    return snapshot.part(AIR);
  }
}
