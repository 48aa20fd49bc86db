package hotplate.host.online.wire;

import hotplate.api.input.Controls;
import hotplate.net.Connection;
import java.util.ArrayList;
import java.util.List;

/** The two messages that may be lost: a guest's input, and the host's answer to it. */
public final class Datagrams {
  private static final int MAX_CHANGES = 255;
  private static final int HEAD_BYTES = 32;

  /**
   * A guest's changes that the host has not acknowledged, oldest first, and numbered one by one.
   *
   * @param sentMicros by the guest's clock
   * @param pingMillis the round trip as the guest has measured it
   * @param lossy whether many of the host's answers have gone missing
   */
  public record Inputs(long sentMicros, int pingMillis, boolean lossy, List<InputChange> changes) {}

  /**
   * The host's answer, about the datagram that came latest since its last answer.
   *
   * @param number counts the answers, so that lost ones show
   * @param heldMicros how long ago that datagram came
   * @param arrivalTick the tick that the host was about to play then
   * @param running whether the host is playing ticks
   * @param received the number of the last change that the host has
   */
  public record Answer(
      long number,
      long sentMicros,
      long heldMicros,
      long arrivalTick,
      boolean running,
      long received) {}

  private Datagrams() {}

  /** Leaves out the newest changes if not all fit; they go once the others are acknowledged. */
  public static byte[] write(Inputs inputs) {
    var body = new WireWriter();
    List<SeatInput> base = List.of();
    int count = 0;
    for (InputChange change : inputs.changes()) {
      var one = new WireWriter().number(change.tick()).number(change.players().size());
      for (int index = 0; index < change.players().size(); index++) {
        SeatInputCodec.write(one, SeatInputs.at(base, index), change.players().get(index));
      }
      if (count == MAX_CHANGES
          || body.size() + one.size() > Connection.MAX_DATAGRAM_BYTES - HEAD_BYTES) {
        break;
      }
      body.raw(one.toBytes());
      base = SeatInputs.held(change.players());
      count++;
    }
    return new WireWriter()
        .number(inputs.sentMicros())
        .number(Math.min(Message.MAX_PING_MILLIS, inputs.pingMillis()))
        .octet(inputs.lossy() ? 1 : 0)
        .number(count == 0 ? 0 : inputs.changes().get(0).number())
        .number(count)
        .raw(body.toBytes())
        .toBytes();
  }

  /** Whether a change fits in a datagram at all. */
  public static boolean fits(InputChange change) {
    return !readInputs(write(new Inputs(0, 0, false, List.of(change)))).changes().isEmpty();
  }

  public static Inputs readInputs(byte[] bytes) {
    var in = new WireReader(bytes);
    long sentMicros = in.number();
    int pingMillis = in.count(Message.MAX_PING_MILLIS);
    boolean lossy = in.octet() != 0;
    long first = in.number();
    var changes = new ArrayList<InputChange>();
    List<SeatInput> base = List.of();
    for (int left = in.count(MAX_CHANGES); left > 0; left--) {
      long tick = in.number();
      var players = new ArrayList<SeatInput>();
      for (int count = in.count(Controls.MAX_PLAYERS); players.size() < count; ) {
        players.add(SeatInputCodec.read(in, SeatInputs.at(base, players.size()), 1));
      }
      changes.add(new InputChange(first + changes.size(), tick, players));
      base = SeatInputs.held(players);
    }
    MalformedException.require(!in.hasMore(), "a datagram is too long");
    return new Inputs(sentMicros, pingMillis, lossy, changes);
  }

  public static byte[] write(Answer answer) {
    return new WireWriter()
        .number(answer.number())
        .number(answer.sentMicros())
        .number(answer.heldMicros())
        .number(answer.arrivalTick())
        .octet(answer.running() ? 1 : 0)
        .number(answer.received())
        .toBytes();
  }

  public static Answer readAnswer(byte[] bytes) {
    var in = new WireReader(bytes);
    return new Answer(
        in.number(), in.number(), in.number(), in.number(), in.octet() != 0, in.number());
  }
}
