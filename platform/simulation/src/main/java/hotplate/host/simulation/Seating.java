package hotplate.host.simulation;

import static java.util.Objects.requireNonNull;

import hotplate.api.input.Input;
import hotplate.api.input.Pointer;
import hotplate.api.seat.Seats;
import java.util.List;

/** The part of a tick's input that only online play has. A game reads it as its {@link Seats}. */
public record Seating(boolean online, List<Seat> seats) {
  public static final Seating ONE_SCREEN = new Seating(false, List.of());

  /** One entry of {@link Input#players}. */
  public record Seat(boolean vacant, Pointer pointer, String typed) {
    public Seat {
      requireNonNull(pointer.target());
      requireNonNull(typed);
    }
  }

  public Seating {
    seats = List.copyOf(seats);
  }
}
