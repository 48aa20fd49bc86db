package hotplate.host.simulation;

import hotplate.api.game.Snapshot;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A simulation's whole state: the game's snapshot, and the airs that the placeholders in it stand
 * for. Immutable.
 */
public record GameState(Snapshot snapshot, List<AirPart> airs) {
  public GameState {
    airs = List.copyOf(airs);
  }

  /** A snapshot that holds no air, or holds the air's own bytes as those of 1.0.0 do. */
  public static GameState of(Snapshot snapshot) {
    return new GameState(snapshot, List.of());
  }

  /** This state as a replay or another machine gets it. */
  public GameState withoutLocal() {
    return new GameState(snapshot.withoutLocal(), airs);
  }

  public long byteCount() {
    return snapshot.byteCount() + airs.stream().mapToLong(air -> air.solverState().length).sum();
  }

  /** Whether every part and every air has the same bytes as another state's. */
  public boolean sameBytes(GameState other) {
    return snapshot.names().equals(other.snapshot.names())
        && snapshot.names().stream()
            .allMatch(name -> Arrays.equals(snapshot.part(name), other.snapshot.part(name)))
        && airs.size() == other.airs.size()
        && IntStream.range(0, airs.size())
            .allMatch(
                at -> Arrays.equals(airs.get(at).solverState(), other.airs.get(at).solverState()));
  }
}
