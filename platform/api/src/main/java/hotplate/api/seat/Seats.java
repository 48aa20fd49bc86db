package hotplate.api.seat;

import hotplate.api.input.Input;
import hotplate.api.input.Pointer;
import org.osgi.annotation.versioning.ProviderType;

/**
 * Who is behind each entry of {@link Input#players}. A seat is such an entry, counted from 0. The
 * host implements this, for the frame thread.
 *
 * <p>All but {@link #isLocal} belongs to the input of the tick that is being played: it is the same
 * on every machine and in a replay, so rules may depend on it, and it means nothing between ticks.
 */
@ProviderType
public interface Seats {
  /** Everyone is at this screen, and the first player has the mouse and the keyboard's text. */
  Seats ONE_SCREEN = new Seats() {};

  /**
   * Whether a seat's player is at this machine. For drawing and sound only. A watcher's machine has
   * no such seat.
   */
  default boolean isLocal(int seat) {
    return true;
  }

  /** Whether this tick is played online, where one player should not stop the others. */
  default boolean isOnline() {
    return false;
  }

  /**
   * Whether nobody steers a seat: online, its player has left, or it is beyond the list of players.
   * Its input is idle until someone takes it.
   */
  default boolean isVacant(int seat) {
    return false;
  }

  /** Whether a person has joined in a seat and is still there. If not, a bot may stand in. */
  default boolean isTaken(Input input, int seat) {
    return seat < input.players().size() && !isVacant(seat);
  }

  /** One seat's mouse. Online, {@link Input#pointer} is that of whichever seat is using one. */
  default Pointer pointer(Input input, int seat) {
    return seat == 0 ? input.pointer() : Pointer.NONE;
  }

  /** One seat's text. Online, {@link Input#typed} is that of all seats, one after another. */
  default String typed(Input input, int seat) {
    return seat == 0 ? input.typed() : "";
  }
}
