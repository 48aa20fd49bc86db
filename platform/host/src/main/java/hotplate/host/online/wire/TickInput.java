package hotplate.host.online.wire;

import hotplate.api.input.Input;
import hotplate.api.input.PlayerInput;
import hotplate.api.input.Pointer;
import hotplate.host.simulation.Seating;
import hotplate.host.simulation.TickRecord;
import java.util.ArrayList;
import java.util.List;

/**
 * What every seat did in one tick.
 *
 * @param vacant a bit for each seat that nobody steers
 */
public record TickInput(List<SeatInput> seats, int vacant) {
  public static final TickInput NOBODY = new TickInput(List.of(), 0);

  public TickInput {
    seats = List.copyOf(seats);
  }

  /** The next tick, if nobody does anything new. */
  public TickInput held() {
    return new TickInput(SeatInputs.held(seats), vacant);
  }

  public SeatInput seat(int seat) {
    return SeatInputs.at(seats, seat);
  }

  /** With someone in a seat, which may be a new one. */
  public TickInput with(int seat, SeatInput input) {
    var changed = new ArrayList<>(seats);
    while (changed.size() <= seat) {
      changed.add(SeatInput.IDLE);
    }
    changed.set(seat, input);
    return new TickInput(changed, vacant & ~(1 << seat));
  }

  /** As a tick that is yet to be played. */
  public TickRecord toRecord() {
    var players = new ArrayList<PlayerInput>();
    var seating = new ArrayList<Seating.Seat>();
    var typed = new StringBuilder();
    Pointer busiest = Pointer.NONE;
    for (SeatInput seat : seats) {
      seating.add(
          new Seating.Seat((vacant >> players.size() & 1) != 0, seat.pointer(), seat.typed()));
      players.add(seat.player());
      typed.append(seat.typed());
      busiest = activity(seat.pointer()) > activity(busiest) ? seat.pointer() : busiest;
    }
    return TickRecord.live(
        new Input(players, busiest, typed.toString()), new Seating(true, seating));
  }

  private static int activity(Pointer pointer) {
    if (!pointer.pressed().isEmpty()) {
      return 4;
    }
    if (!pointer.held().isEmpty()) {
      return 3;
    }
    if (pointer.moved() || pointer.wheel() != 0) {
      return 2;
    }
    return pointer.x() < 0 ? 0 : 1;
  }
}
