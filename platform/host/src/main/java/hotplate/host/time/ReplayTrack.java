package hotplate.host.time;

import hotplate.host.simulation.TickRecord;
import java.util.List;

/** A replay that is being watched. Its ticks count from its beginning. */
public interface ReplayTrack {
  /** Where the file that is open begins; a very long recording has several. */
  long firstTick();

  long endTick();

  /** The tick at which the running game was opened. */
  long openedTick();

  /** The last tick, at or before another, at which a game can be opened. */
  long entryBefore(long tick);

  /** Opens the game at {@link #entryBefore} a tick. */
  void enterBefore(long tick);

  /** Follows the running game, which has been moved through its history. */
  void movedTo(long tick);

  /** The ticks at which other bundles took over. */
  List<Long> swapTicks();

  TickRecord next();

  void played(TickRecord outcome);
}
