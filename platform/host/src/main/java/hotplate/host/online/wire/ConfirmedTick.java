package hotplate.host.online.wire;

import hotplate.api.fluid.solver.AllReadings;
import hotplate.host.simulation.TickRecord;
import java.util.List;
import java.util.Optional;

/**
 * A tick as the host has played it.
 *
 * @param check the digest after it, or empty
 * @param applied the number of the receiver's last {@link InputChange} that has been played
 */
public record ConfirmedTick(
    TickInput input, List<AllReadings> readings, String check, long applied) {
  /** As a record that asks for a digest if the host has sent one. */
  public TickRecord toRecord() {
    TickRecord live = input.toRecord();
    return new TickRecord(
        live.input(), live.seating(), Optional.of(readings), Optional.empty(), check);
  }
}
