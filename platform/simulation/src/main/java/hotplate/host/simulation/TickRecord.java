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
}
