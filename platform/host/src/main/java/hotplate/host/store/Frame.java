package hotplate.host.store;

import hotplate.api.fluid.Readings;
import hotplate.api.input.Input;
import java.util.List;

/**
 * One tick, as it can be played again.
 *
 * @param readings what the air answered each time it was asked, since solvers differ in their last
 *     bits
 * @param check a digest of the rules' state after the tick, or empty; it is taken once a second
 */
public record Frame(Input input, List<Readings> readings, String check) {
  public Frame {
    readings = List.copyOf(readings);
  }

  /** A tick that is yet to be played. */
  public static Frame live(Input input) {
    return new Frame(input, List.of(), "");
  }
}
