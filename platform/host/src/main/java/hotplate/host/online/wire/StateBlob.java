package hotplate.host.online.wire;

import hotplate.api.fluid.Air;
import hotplate.api.fluid.AirGrid;
import hotplate.api.fluid.solver.AllReadings;
import hotplate.api.game.Snapshot;
import hotplate.api.problem.ProblemException;
import hotplate.host.simulation.AirPart;
import hotplate.host.simulation.GameState;

/** A game's state as it travels: packed, and never with its local parts. */
public final class StateBlob {
  private static final int MAX_BYTES = 64 << 20;
  private static final int MAX_PARTS = 4096;
  private static final int MAX_AIRS = 16;
  private static final int MAX_NAME_BYTES = 1024;

  private StateBlob() {}

  /** The salt gives each blob a name of its own, even where the state has not changed. */
  public static byte[] write(GameState state, long salt) {
    Snapshot snapshot = state.snapshot().withoutLocal();
    var out = new WireWriter().number(salt).number(snapshot.version());
    out.list(
        snapshot.names(),
        name -> out.text(name).octet(snapshot.isAside(name) ? 1 : 0).bytes(snapshot.part(name)));
    out.list(
        state.airs(),
        air ->
            out.number(air.width())
                .number(air.height())
                .number(air.stepsSinceSync())
                .bytes(air.readings().toBytes())
                .bytes(air.solverState()));
    return Blobs.deflate(out.toBytes());
  }

  public static GameState read(byte[] blob) {
    var in = new WireReader(Blobs.inflate(blob, MAX_BYTES));
    in.number();
    Snapshot.Builder snapshot = Snapshot.builder(in.count(Integer.MAX_VALUE));
    try {
      for (int left = in.count(MAX_PARTS); left > 0; left--) {
        String name = in.text(MAX_NAME_BYTES);
        if (in.octet() == 0) {
          snapshot.state(name, in.bytes(MAX_BYTES));
        } else {
          snapshot.aside(name, in.bytes(MAX_BYTES));
        }
      }
      return new GameState(
          snapshot.build(),
          in.list(
              MAX_AIRS,
              () ->
                  new AirPart(
                      in.count(AirGrid.MAX_SIDE),
                      in.count(AirGrid.MAX_SIDE),
                      in.count(Air.SYNC_STEPS - 1),
                      readings(in.bytes(MAX_BYTES)),
                      in.bytes(MAX_BYTES))));
    } catch (IllegalArgumentException e) {
      throw new MalformedException(e);
    }
  }

  static AllReadings readings(byte[] bytes) {
    try {
      return AllReadings.fromBytes(bytes);
    } catch (ProblemException e) {
      throw new MalformedException(e);
    }
  }
}
