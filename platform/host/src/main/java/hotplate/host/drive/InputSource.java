package hotplate.host.drive;

import hotplate.host.simulation.TickRecord;

/** Where the next tick record comes from. */
public interface InputSource {
  /** The next tick. It is the same one again until {@link #played} has been called. */
  TickRecord next();

  /** Takes the tick that {@link #next} gave, as it turned out. */
  void played(TickRecord outcome);

  /** Whether there are no more ticks. */
  default boolean exhausted() {
    return false;
  }
}
