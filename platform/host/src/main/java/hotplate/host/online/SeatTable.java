package hotplate.host.online;

import hotplate.api.input.Controls;
import hotplate.host.online.wire.SeatInput;
import hotplate.host.online.wire.SeatInputs;
import hotplate.host.online.wire.TickInput;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Who sits where. A seat that is left stays in the game, vacant, and is kept for whoever had it for
 * as long as there is another. In a game for one, up to four machines take turns in its only seat.
 */
final class SeatTable {
  private final int capacity;

  /** For each seat so far, the token of the machine that has it or had it last. */
  private final List<String> tokens = new ArrayList<>();

  /** For each participant, the seat of each of its players. */
  private final SortedMap<Integer, List<Integer>> taken = new TreeMap<>();

  private int turn;

  SeatTable(int capacity) {
    this.capacity = capacity;
  }

  int capacity() {
    return capacity;
  }

  List<Integer> seatsOf(int participant) {
    return List.copyOf(taken.getOrDefault(participant, List.of()));
  }

  /** How many more people can play. */
  int room() {
    return (capacity == 1 ? Controls.MAX_PLAYERS : capacity)
        - taken.values().stream().mapToInt(List::size).sum();
  }

  /** Seats one more of a participant's players; false if there is no room. */
  boolean claim(int participant, String token) {
    if (room() == 0 || (capacity == 1 && taken.containsKey(participant))) {
      return false;
    }
    int seat = capacity == 1 ? 0 : choose(token);
    if (seat == tokens.size()) {
      tokens.add(token);
    }
    tokens.set(seat, token);
    taken.computeIfAbsent(participant, unused -> new ArrayList<>()).add(seat);
    return true;
  }

  private int choose(String token) {
    int[] vacant = IntStream.range(0, tokens.size()).filter(this::isVacant).toArray();
    return IntStream.of(vacant)
        .filter(seat -> tokens.get(seat).equals(token))
        .findFirst()
        .orElseGet(() -> tokens.size() < capacity ? tokens.size() : vacant[0]);
  }

  private boolean isVacant(int seat) {
    return taken.values().stream().noneMatch(seats -> seats.contains(seat));
  }

  void release(int participant) {
    taken.remove(participant);
  }

  /** Puts each participant's players in their seats, and nowhere else. */
  TickInput arrange(Map<Integer, List<SeatInput>> inputs) {
    var input =
        new TickInput(Collections.nCopies(tokens.size(), SeatInput.IDLE), (1 << tokens.size()) - 1);
    if (capacity == 1) {
      return taken.isEmpty() ? input : input.with(0, takeTurns(inputs));
    }
    for (var entry : taken.entrySet()) {
      List<SeatInput> players = inputs.getOrDefault(entry.getKey(), List.of());
      for (int player = 0; player < entry.getValue().size(); player++) {
        input = input.with(entry.getValue().get(player), SeatInputs.at(players, player));
      }
    }
    return input;
  }

  /** Everyone's presses count. What is held is that of whoever pressed last. */
  private SeatInput takeTurns(Map<Integer, List<SeatInput>> inputs) {
    IntFunction<SeatInput> of =
        participant -> SeatInputs.at(inputs.getOrDefault(participant, List.of()), 0);
    turn = taken.containsKey(turn) ? turn : taken.firstKey();
    SeatInput merged = of.apply(turn);
    int before = turn;
    for (int participant : taken.keySet()) {
      if (participant != before && of.apply(participant).hasPresses()) {
        merged = merged.then(of.apply(participant));
        turn = participant;
      }
    }
    return merged;
  }
}
