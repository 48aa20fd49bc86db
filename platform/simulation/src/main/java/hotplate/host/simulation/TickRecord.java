package hotplate.host.simulation;

import hotplate.api.fluid.solver.AllReadings;
import hotplate.api.input.Input;
import java.util.List;
import java.util.Optional;

/**
 * All that one tick depends on besides the state before it, and a digest of what came of it.
 *
 * @param readings what the air answered each time it was asked, since solvers differ in their last
 *     bits; absent in a tick that is yet to be played, which asks the solver
 * @param reload the content from this tick on, if it has changed
 * @param check a digest of the state after the tick without the air, or empty
 */
public record TickRecord(
    Input input,
    Seating seating,
    Optional<List<AllReadings>> readings,
    Optional<PinnedContent> reload,
    String check) {
  private static final int FIXED_BYTES = 96;
  private static final int PLAYER_BYTES = 160;
  private static final int SAMPLE_BYTES = 28;

  public TickRecord {
    readings = readings.map(List::copyOf);
  }

  /** A tick that is yet to be played. */
  public static TickRecord live(Input input) {
    return live(input, Seating.ONE_SCREEN);
  }

  public static TickRecord live(Input input, Seating seating) {
    return new TickRecord(input, seating, Optional.empty(), Optional.empty(), "");
  }

  public TickRecord withReload(PinnedContent content) {
    return new TickRecord(input, seating, readings, Optional.of(content), check);
  }

  public TickRecord withCheck(String digest) {
    return new TickRecord(input, seating, readings, reload, digest);
  }

  /** Roughly what it takes in memory or in a replay. */
  public long byteCount() {
    long bytes = FIXED_BYTES + (long) PLAYER_BYTES * input.players().size();
    for (AllReadings each : readings.orElse(List.of())) {
      long fields = 1L + each.quantities().size();
      bytes += fields * (FIXED_BYTES + (long) SAMPLE_BYTES * each.gases().samples().size());
    }
    return bytes;
  }
}
