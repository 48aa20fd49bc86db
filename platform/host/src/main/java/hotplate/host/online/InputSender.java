package hotplate.host.online;

import hotplate.api.game.Game;
import hotplate.host.online.wire.Datagrams;
import hotplate.host.online.wire.InputChange;
import hotplate.host.online.wire.SeatInput;
import hotplate.host.online.wire.SeatInputs;
import hotplate.net.Channel;
import hotplate.net.Connection;
import java.util.List;

/** Numbers a guest's changes of input, and sends each until the host has acknowledged it. */
final class InputSender {
  private static final long TICK_MICROS = 1_000_000 / Game.TICKS_PER_SECOND;

  /** With nothing to say, a datagram still goes this often, for the clock's sake. */
  private static final int IDLE_DATAGRAM_TICKS = 3;

  private static final int MOST_UNCONFIRMED = 2048;

  private final Prediction prediction;
  private final GuestClock clock;
  private List<SeatInput> held = List.of();
  private long changes;
  private long acknowledged;
  private long sentChanges;
  private long sentMicros = -IDLE_DATAGRAM_TICKS * TICK_MICROS;

  /** The prediction keeps the changes until a confirmed tick holds them. */
  InputSender(Prediction prediction, GuestClock clock) {
    this.prediction = prediction;
    this.clock = clock;
  }

  /** Takes what this machine's players do in the clock's present tick. */
  void note(List<SeatInput> players) {
    var change = new InputChange(changes + 1, clock.tick(), players);
    if (!players.equals(held)
        && prediction.unconfirmedCount() < MOST_UNCONFIRMED
        && Datagrams.fits(change)) {
      changes++;
      held = SeatInputs.held(players);
      prediction.add(change);
    }
  }

  void acknowledge(long number) {
    acknowledged = Math.max(acknowledged, number);
  }

  /** Sends a datagram if there is a new change, or one is due. */
  void flush(Connection connection, long nowMicros) {
    List<InputChange> unacknowledged = prediction.changesAfter(acknowledged);
    long gap = (unacknowledged.isEmpty() ? IDLE_DATAGRAM_TICKS : 1) * TICK_MICROS - TICK_MICROS / 4;
    if (changes > sentChanges || nowMicros - sentMicros >= gap) {
      sentMicros = nowMicros;
      sentChanges = changes;
      connection.send(
          Channel.DATAGRAM,
          Datagrams.write(
              new Datagrams.Inputs(
                  nowMicros, clock.pingMillis(), clock.isLossy(), unacknowledged)));
    }
  }
}
