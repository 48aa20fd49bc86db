package hotplate.host.online.wire;

import hotplate.api.fluid.solver.AllReadings;
import hotplate.api.input.Controls;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Confirmed ticks as their differences from the tick before, on a reliable channel. Each end of a
 * connection keeps one; a tick in which nothing changes takes a byte.
 */
final class TickStream {
  private static final int SEATS = 1;
  private static final int READINGS = 2;
  private static final int CHECK = 4;
  private static final int APPLIED = 8;
  private static final int FIRST_SEAT = 16;
  private static final int MAX_READINGS = 4096;
  private static final int MAX_READING_BYTES = 1 << 20;
  private static final int CHECK_LENGTH = 16;

  private TickInput before = TickInput.NOBODY;
  private @Nullable AllReadings lastReadings;
  private byte[] lastBytes = {};
  private long applied;

  void write(WireWriter out, ConfirmedTick tick) {
    TickInput input = tick.input();
    int seats = input.seats().size();
    int parts =
        (seats == before.seats().size() && input.vacant() == before.vacant() ? 0 : SEATS)
            | (tick.readings().isEmpty() ? 0 : READINGS)
            | (tick.check().isEmpty() ? 0 : CHECK)
            | (tick.applied() == applied ? 0 : APPLIED);
    for (int seat = 0; seat < seats; seat++) {
      parts |= input.seat(seat).equals(before.seat(seat)) ? 0 : FIRST_SEAT << seat;
    }
    out.octet(parts);
    if ((parts & SEATS) != 0) {
      out.number(seats).number(input.vacant());
    }
    for (int seat = 0; seat < seats; seat++) {
      if ((parts & FIRST_SEAT << seat) != 0) {
        SeatInputCodec.write(out, before.seat(seat), input.seat(seat));
      }
    }
    if ((parts & READINGS) != 0) {
      out.list(tick.readings(), each -> write(out, each));
    }
    if ((parts & CHECK) != 0) {
      out.text(tick.check());
    }
    if ((parts & APPLIED) != 0) {
      out.number(tick.applied());
    }
    before = input.held();
    applied = tick.applied();
  }

  ConfirmedTick read(WireReader in) {
    int parts = in.octet();
    int count = (parts & SEATS) == 0 ? before.seats().size() : in.count(Controls.MAX_PLAYERS);
    int vacant = (parts & SEATS) == 0 ? before.vacant() : in.count((1 << count) - 1);
    var seats = new ArrayList<SeatInput>();
    for (int seat = 0; seat < count; seat++) {
      seats.add(
          (parts & FIRST_SEAT << seat) == 0
              ? before.seat(seat)
              : SeatInputCodec.read(in, before.seat(seat), Controls.MAX_PLAYERS));
    }
    List<AllReadings> readings =
        (parts & READINGS) == 0 ? List.of() : in.list(MAX_READINGS, () -> readings(in));
    String check = (parts & CHECK) == 0 ? "" : in.text(CHECK_LENGTH);
    applied = (parts & APPLIED) == 0 ? applied : in.number();
    var input = new TickInput(seats, vacant);
    before = input.held();
    return new ConfirmedTick(input, readings, check, applied);
  }

  /**
   * Readings are most of the traffic, and keep their probes' ids and their numbers' high bytes. So
   * after the length, 0 for a repeat, each 8 bytes go as a mask and those of them that have
   * changed.
   */
  private void write(WireWriter out, AllReadings readings) {
    if (readings.equals(lastReadings)) {
      out.number(0);
      return;
    }
    byte[] bytes = readings.toBytes();
    byte[] base = Arrays.copyOf(lastBytes, bytes.length);
    out.number(bytes.length);
    for (int from = 0; from < bytes.length; from += Byte.SIZE) {
      var changed = new WireWriter();
      int mask = 0;
      for (int at = from; at < Math.min(bytes.length, from + Byte.SIZE); at++) {
        if (bytes[at] != base[at]) {
          mask |= 1 << (at - from);
          changed.octet(Byte.toUnsignedInt(bytes[at]));
        }
      }
      out.octet(mask).raw(changed.toBytes());
    }
    lastBytes = bytes;
    lastReadings = readings;
  }

  private AllReadings readings(WireReader in) {
    int length = in.count(MAX_READING_BYTES);
    if (length > 0) {
      lastBytes = Arrays.copyOf(lastBytes, length);
      int mask = 0;
      for (int at = 0; at < length; at++) {
        mask = at % Byte.SIZE == 0 ? in.octet() : mask >> 1;
        if ((mask & 1) != 0) {
          lastBytes[at] = (byte) in.octet();
        }
      }
      lastReadings = StateBlob.readings(lastBytes);
    }
    if (lastReadings == null) {
      throw new MalformedException("the air's first readings repeat earlier ones");
    }
    return lastReadings;
  }
}
