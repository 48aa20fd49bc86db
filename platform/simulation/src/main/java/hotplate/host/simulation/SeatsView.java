package hotplate.host.simulation;

import hotplate.api.input.Input;
import hotplate.api.input.Pointer;
import hotplate.api.seat.Seats;
import java.util.function.IntPredicate;

/** The {@link Seats} that a game holds on to: those of the tick being played, or else the last. */
final class SeatsView implements Seats {
  private static final Seating.Seat NOBODY = new Seating.Seat(true, Pointer.NONE, "");

  private final IntPredicate local;
  private Seating seating = Seating.ONE_SCREEN;

  SeatsView(IntPredicate local) {
    this.local = local;
  }

  void show(Seating next) {
    seating = next;
  }

  @Override
  public boolean isLocal(int seat) {
    return local.test(seat);
  }

  @Override
  public boolean isOnline() {
    return seating.online();
  }

  @Override
  public boolean isVacant(int seat) {
    return isOnline() && seat(seat).vacant();
  }

  @Override
  public Pointer pointer(Input input, int seat) {
    return isOnline() ? seat(seat).pointer() : Seats.ONE_SCREEN.pointer(input, seat);
  }

  @Override
  public String typed(Input input, int seat) {
    return isOnline() ? seat(seat).typed() : Seats.ONE_SCREEN.typed(input, seat);
  }

  private Seating.Seat seat(int seat) {
    return seat >= 0 && seat < seating.seats().size() ? seating.seats().get(seat) : NOBODY;
  }
}
