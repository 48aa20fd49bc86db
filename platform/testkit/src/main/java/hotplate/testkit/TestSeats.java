package hotplate.testkit;

import hotplate.api.input.Input;
import hotplate.api.input.Pointer;
import hotplate.api.seat.Seats;
import java.util.Set;

/** The seats of one machine in an online session, which a test changes between ticks. */
public final class TestSeats implements Seats {
  private final Set<Integer> local;
  private Set<Integer> vacant = Set.of();
  private int pointing;

  private TestSeats(Set<Integer> local) {
    this.local = local;
  }

  /** A machine whose players have these seats; with none, a watcher's or a dedicated host's. */
  public static TestSeats online(Integer... local) {
    return new TestSeats(Set.of(local));
  }

  /** From now on these seats are vacant, and no others. */
  public TestSeats vacant(Integer... seats) {
    vacant = Set.of(seats);
    return this;
  }

  /** From now on the input's pointer and text are this seat's. At first they are seat 0's. */
  public TestSeats pointing(int seat) {
    pointing = seat;
    return this;
  }

  @Override
  public boolean isLocal(int seat) {
    return local.contains(seat);
  }

  @Override
  public boolean isOnline() {
    return true;
  }

  @Override
  public boolean isVacant(int seat) {
    return vacant.contains(seat);
  }

  @Override
  public Pointer pointer(Input input, int seat) {
    return seat == pointing ? input.pointer() : Pointer.NONE;
  }

  @Override
  public String typed(Input input, int seat) {
    return seat == pointing ? input.typed() : "";
  }
}
