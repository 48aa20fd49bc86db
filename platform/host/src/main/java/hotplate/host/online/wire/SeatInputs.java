package hotplate.host.online.wire;

import java.util.List;

/** Lists of {@link SeatInput}, in which those beyond the end are idle. */
public final class SeatInputs {
  private SeatInputs() {}

  public static SeatInput at(List<SeatInput> inputs, int index) {
    return index < inputs.size() ? inputs.get(index) : SeatInput.IDLE;
  }

  /** The next tick, if nobody does anything new. */
  public static List<SeatInput> held(List<SeatInput> inputs) {
    return inputs.stream().anyMatch(SeatInput::hasEvents)
        ? inputs.stream().map(SeatInput::held).toList()
        : inputs;
  }
}
