package hotplate.host.time;

import hotplate.api.game.Game;
import hotplate.api.game.Snapshot;
import hotplate.host.history.Deflate;
import hotplate.host.run.TimeTravel;
import hotplate.host.simulation.AirPart;
import hotplate.host.simulation.GameState;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** A stretch that is played again and again, and how it went when it was marked: the old run. */
public final class Loop {
  /** The old run holds a snapshot for each tick. */
  public static final long MOST_TICKS = 120L * Game.TICKS_PER_SECOND;

  private final long fromTick;
  private final long toTick;
  private final List<Packed> oldRun = new ArrayList<>();

  private record Packed(
      int version, Map<String, byte[]> parts, Set<String> aside, List<AirPart> airs) {}

  /**
   * Takes the ticks of the history at which it begins, the old run ends and it ends, and what to
   * add to them.
   */
  Loop(TimeTravel travel, long from, long oldEnd, long to, long offset) {
    fromTick = from + offset;
    toTick = to + offset;
    Map<String, byte[]> plain = new HashMap<>();
    Map<String, byte[]> packed = new HashMap<>();
    travel.scan(
        from,
        oldEnd,
        (state, tick) -> {
          Snapshot snapshot = state.snapshot();
          packed.keySet().retainAll(snapshot.names());
          for (String name : snapshot.names()) {
            byte[] part = snapshot.part(name);
            // A part that has not changed is shared.
            if (!Arrays.equals(part, plain.put(name, part)) || !packed.containsKey(name)) {
              packed.put(name, Deflate.pack(part));
            }
          }
          oldRun.add(
              new Packed(
                  snapshot.version(),
                  Map.copyOf(packed),
                  snapshot.names().stream().filter(snapshot::isAside).collect(Collectors.toSet()),
                  state.airs()));
        });
  }

  public long fromTick() {
    return fromTick;
  }

  public long toTick() {
    return toTick;
  }

  /** The old run's state at a tick, if that is in the loop. */
  public Optional<GameState> oldStateAt(long tick) {
    if (tick < fromTick || tick - fromTick >= oldRun.size()) {
      return Optional.empty();
    }
    Packed old = oldRun.get((int) (tick - fromTick));
    Snapshot.Builder builder = Snapshot.builder(old.version());
    old.parts()
        .forEach(
            (name, bytes) -> {
              if (old.aside().contains(name)) {
                builder.aside(name, Deflate.unpack(bytes));
              } else {
                builder.state(name, Deflate.unpack(bytes));
              }
            });
    return Optional.of(new GameState(builder.build(), old.airs()));
  }
}
