package hotplate.api.online;

import java.util.List;

/**
 * One machine in a session.
 *
 * @param id 0 for the host
 * @param seats counted from 0; none for a watcher. In a game for one, all who take turns have seat
 *     0
 * @param pingMillis the round trip to the host
 * @param local whether it is this machine
 */
public record Participant(
    int id, String name, List<Integer> seats, int pingMillis, Link link, boolean local) {
  public Participant {
    seats = List.copyOf(seats);
  }

  /** How its connection is doing. */
  public enum Link {
    /** It is still fetching the game. */
    JOINING,
    GOOD,
    /** It is slow, loses much, or has gone quiet. */
    BAD
  }
}
