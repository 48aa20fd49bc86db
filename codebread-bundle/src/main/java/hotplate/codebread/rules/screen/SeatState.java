package hotplate.codebread.rules.screen;

import java.util.SortedSet;
import java.util.TreeSet;

/**
 * What online play adds to {@link ScreenState}. It is the same on every machine. A game that has
 * never been online leaves it as it starts, and out of its snapshots. Players count from 0.
 */
public final class SeatState {
  /** Where the game is being played. */
  public enum Mode {
    ONE_SCREEN,
    ONLINE,
    /** At one screen, going on from an online game. */
    AFTER_ONLINE
  }

  public Mode mode = Mode.ONE_SCREEN;

  /** The players whom nobody steers. */
  public SortedSet<Integer> vacant = new TreeSet<>();

  /** The players who have the picture of the air's flow on. */
  public SortedSet<Integer> flows = new TreeSet<>();

  public boolean isOnline() {
    return mode == Mode.ONLINE;
  }

  public boolean hasBeenOnline() {
    return mode != Mode.ONE_SCREEN;
  }
}
