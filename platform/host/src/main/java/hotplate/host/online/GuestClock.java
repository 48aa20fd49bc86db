package hotplate.host.online;

import hotplate.api.game.Game;
import hotplate.host.online.wire.Datagrams;
import java.util.ArrayDeque;
import java.util.Deque;

/**
 * Keeps a guest far enough ahead of its host for its input to arrive in time. Each of the host's
 * answers says at which tick something sent at a known time arrived; the latest of the last second
 * sets the target, which the clock approaches by running a little faster or slower.
 */
final class GuestClock {
  private static final long SECOND_MICROS = 1_000_000;
  private static final int SAMPLES = 12;

  /** Leaves time for a lost datagram's repeat. */
  private static final double MARGIN_TICKS = 1.5;

  /** Further behind than this, as after a stall, it would be seconds late to stretch back. */
  private static final int MOST_BEHIND_TICKS = 15;

  private static final double STRETCH_PER_TICK = 0.01;
  private static final double MOST_STRETCH = 0.05;
  private static final double LOSSY_SHARE = 0.15;

  private final Deque<Double> lateness = new ArrayDeque<>();
  private long answers;
  private double pingMillis;
  private double lostShare;
  private long tick;
  private double speed = 1;

  long tick() {
    return tick;
  }

  double speed() {
    return speed;
  }

  int pingMillis() {
    return (int) Math.round(pingMillis);
  }

  boolean isLossy() {
    return lostShare > LOSSY_SHARE;
  }

  /** Whether the host was playing ticks at its last answer. */
  boolean isRunning() {
    return !lateness.isEmpty();
  }

  void note(Datagrams.Answer answer, long nowMicros) {
    if (answer.number() <= answers || answer.sentMicros() > nowMicros) {
      return;
    }
    for (long lost = Math.min(SAMPLES, answer.number() - answers - 1); lost >= 0; lost--) {
      lostShare += ((lost > 0 ? 1 : 0) - lostShare) / (3 * SAMPLES);
    }
    double millis = Math.max(0, nowMicros - answer.sentMicros() - answer.heldMicros()) / 1e3;
    pingMillis = answers == 0 ? millis : pingMillis + (millis - pingMillis) / 8;
    answers = answer.number();
    if (!answer.running()) {
      lateness.clear();
      return;
    }
    lateness.add(answer.arrivalTick() - ticksIn(answer.sentMicros()));
    if (lateness.size() > SAMPLES) {
      lateness.remove();
    }
  }

  void advance() {
    tick++;
  }

  /** Never lets it be before a tick. */
  void reach(long least) {
    tick = Math.max(tick, least);
  }

  /** Aims at where a player's input must be, just after a frame of this many ticks. */
  void steerAhead(long nowMicros, int frameTicks) {
    if (isRunning()) {
      // The second latest, so that one straggler does not move the clock.
      double[] sorted = lateness.stream().mapToDouble(each -> each).sorted().toArray();
      steer(
          ticksIn(nowMicros)
              + sorted[Math.max(0, sorted.length - 2)]
              + Math.max(1, frameTicks)
              + MARGIN_TICKS);
    }
  }

  void steer(double target) {
    double behind = target - tick;
    if (behind > MOST_BEHIND_TICKS) {
      tick = Math.round(target);
      behind = 0;
    }
    speed =
        behind < -MOST_BEHIND_TICKS
            // The host itself is slow, or has stalled.
            ? Math.max(0.1, 1 + behind / (4 * MOST_BEHIND_TICKS))
            : 1 + Math.max(-MOST_STRETCH, Math.min(MOST_STRETCH, behind * STRETCH_PER_TICK));
  }

  private static double ticksIn(long micros) {
    return (double) micros * Game.TICKS_PER_SECOND / SECOND_MICROS;
  }
}
