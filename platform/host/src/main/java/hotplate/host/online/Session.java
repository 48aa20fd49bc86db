package hotplate.host.online;

import hotplate.api.input.Input;
import hotplate.api.online.Participant;
import hotplate.api.online.Status;
import hotplate.host.run.Presence;
import java.util.List;
import java.util.Optional;

/** This machine's end of a session. In each frame: {@link #poll}, any ticks, {@link #flush}. */
public sealed interface Session extends Presence permits HostSession, GuestSession {
  /**
   * How a session ended on this machine.
   *
   * @param sentence for the player; may be empty
   * @param failed whether it ended otherwise than by the host's or this machine's wish
   */
  record Ending(String sentence, boolean failed) {}

  /**
   * The {@code online} of {@code --json}.
   *
   * @param seats counted from 1
   * @param check the digest without the air, after {@code tick} ticks
   */
  record Report(
      List<Integer> seats,
      long tick,
      String check,
      int desyncs,
      long rollbacks,
      long bytesIn,
      long bytesOut) {}

  /** What a session has to tell the screen. */
  interface Events {
    /** Someone has pressed "over here", with their pointer there or below 0. */
    void marked(Participant who, float x, float y);

    /** The game that is shown has been put right. */
    default void corrected() {}

    /** The game that is shown has been replaced. */
    default void replaced() {}
  }

  /** Takes what has arrived. */
  void poll();

  /** Lets a tick of this machine's clock pass, with what its players do. */
  void advance(Input local);

  /** Sends what is due, and brings the game that is shown up to date. */
  void flush();

  /** How fast this machine's clock should run; about 1. */
  default double speed() {
    return 1;
  }

  /** Whether the engine's game is the session's. */
  boolean isPlaying();

  /** The ticks since this machine began to play, by which its script goes; -1 before that. */
  long ticks();

  /** Tells everyone "over here". */
  void mark(float x, float y);

  /** Whether the game has asked to leave, and meant this machine. */
  boolean wantsToLeave();

  Status status();

  /** Present once it is over. The game is then as it was at its last confirmed tick. */
  Optional<Ending> ending();

  Report report();

  /** Ends it, if it has not ended, and says goodbye. */
  void close();
}
