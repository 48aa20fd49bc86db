package hotplate.host.online;

import hotplate.host.online.wire.InputChange;
import hotplate.host.online.wire.SeatInput;
import hotplate.host.online.wire.SeatInputs;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One machine's changes of input, played each in its tick or as soon after as can be. None is lost
 * and none is played twice; where there is none, what was held goes on. The host has one for each
 * machine, and a guest predicts with one of its own.
 */
final class InputQueue {
  private final Deque<InputChange> waiting = new ArrayDeque<>();
  private List<SeatInput> held;
  private long applied;

  InputQueue() {
    this(new InputChange(0, 0, List.of()));
  }

  /** Goes on after a change that has been played. */
  InputQueue(InputChange last) {
    held = SeatInputs.held(last.players());
    applied = last.number();
  }

  /** The number of the last change that has been played. */
  long applied() {
    return applied;
  }

  /** The number of the last change that has been added. */
  long received() {
    return applied + waiting.size();
  }

  int size() {
    return waiting.size();
  }

  /** Adds a change if it is the next one; a repeat, or one after a gap, will come again or has. */
  void add(InputChange change) {
    if (change.number() == received() + 1) {
      waiting.add(change);
    }
  }

  /** What each of the machine's players does in a tick. */
  List<SeatInput> take(long tick) {
    List<SeatInput> merged = held;
    while (!waiting.isEmpty() && waiting.peek().tick() <= tick) {
      List<SeatInput> before = merged;
      List<SeatInput> next = waiting.peek().players();
      int players = Math.max(before.size(), next.size());
      if (!IntStream.range(0, players)
          .allMatch(
              at ->
                  !SeatInputs.at(before, at).hasEvents()
                      || SeatInputs.at(before, at).canAbsorb(SeatInputs.at(next, at)))) {
        break;
      }
      merged =
          IntStream.range(0, players)
              .mapToObj(at -> SeatInputs.at(before, at).then(SeatInputs.at(next, at)))
              .toList();
      held = SeatInputs.held(next);
      applied = waiting.remove().number();
    }
    return merged;
  }
}
