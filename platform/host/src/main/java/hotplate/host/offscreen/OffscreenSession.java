package hotplate.host.offscreen;

import hotplate.api.input.PlayerInput;
import hotplate.api.problem.ProblemException;
import java.util.Map;

/** An online session whose machines are all in this process, and talk over loopback. */
public interface OffscreenSession extends AutoCloseable {
  /**
   * A guest's link. Each packet takes half the round trip, give or take up to the jitter.
   *
   * @param loss each packet's chance of being lost, from 0 to 1
   */
  record Link(int roundTripMillis, int jitterMillis, double loss, long seed) {}

  /**
   * Where a machine's confirmed game stands.
   *
   * @param check the digest without the air, after {@code tick} ticks
   * @param bytesIn the UDP payload received so far
   */
  record Standing(long tick, String check, int desyncs, long bytesIn, long bytesOut) {}

  /** A machine with one player. In each frame: {@link #poll}, any ticks, {@link #flush}. */
  interface Machine {
    /**
     * Takes what has arrived.
     *
     * @throws ProblemException if the session has ended here, or the game has halted
     */
    void poll();

    /** Brings a guest's prediction up to date ahead of {@link #flush}; true if it was rebuilt. */
    boolean predict();

    /** Lets a tick of this machine's clock pass. */
    void advance(PlayerInput input);

    /** Sends what is due, and brings the game that is shown up to date. */
    void flush();

    /** How fast its clock should run; about 1. */
    double speed();

    /** Its player's seat, counted from 0; -1 until they can play. */
    int seat();

    int pingMillis();

    /** How many ticks the game that is shown is ahead of the confirmed one. */
    long ticksAhead();

    /** The {@code state} of the game that is shown, as in {@code play --json}. */
    Map<String, Object> shown();

    Standing standing();

    void leave();
  }

  Machine host();

  /** Starts to dial the host. */
  Machine join(Link link);

  /** How many guests the host counts. */
  int guests();

  @Override
  void close();
}
