package hotplate.host.online.wire;

import java.util.List;

/**
 * What one machine's players did in a tick in which they did something new.
 *
 * @param number counts that machine's changes from 1
 * @param tick the tick that it is meant for
 */
public record InputChange(long number, long tick, List<SeatInput> players) {
  public InputChange {
    players = List.copyOf(players);
  }
}
