package hotplate.codebread.rules.crewmates;

import hotplate.codebread.rules.breaches.Airlocks;
import hotplate.codebread.rules.catalog.Deck;
import hotplate.codebread.rules.catalog.Knob;
import hotplate.codebread.rules.state.Body;
import hotplate.codebread.rules.state.Duty;
import hotplate.codebread.rules.state.Item;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.Prop;
import hotplate.codebread.rules.state.ShiftState;
import java.util.BitSet;
import java.util.List;

/** Which rooms are kitchens and gardens, and which crewmate works where. */
final class Stations {
  private final ShiftState state;
  private final BitSet kitchens = new BitSet();
  private final BitSet gardens = new BitSet();
  private final BitSet airlocks = new BitSet();
  private boolean kneads;

  Stations(ShiftState state) {
    this.state = state;
    for (Prop prop : state.world().props) {
      switch (prop.kind.role()) {
        case OVEN -> kitchens.set(state.roomOf(prop));
        case COMPOST -> gardens.set(state.roomOf(prop));
        case AIRLOCK -> airlocks.set(Airlocks.chamber(state, prop));
        case BOARD -> kneads = true;
        default -> {}
      }
    }
    if (gardens.isEmpty()) {
      for (Item pot : state.world().items) {
        if (pot.plant != null && pot.plant.kind.yieldCount() > 0) {
          gardens.set(state.roomOf(pot));
        }
      }
    }
    gardens.andNot(kitchens);
  }

  static boolean hasTeamwork(ShiftState state) {
    return state.knob(Knob.CREWMATE_TEAMWORK) > 0;
  }

  /** A room with an oven. */
  boolean isKitchen(int room) {
    return room != Deck.NONE && kitchens.get(room);
  }

  /** A room with a compost heap or, on a ship with none, with crops. */
  boolean isGarden(int room) {
    return room != Deck.NONE && gardens.get(room);
  }

  boolean isAirlock(int room) {
    return room != Deck.NONE && airlocks.get(room);
  }

  /** Whether a cook has a body at hand: in the kitchen, or in one of the serving windows. */
  boolean servesKitchen(Body body) {
    int room = state.roomOf(body);
    return room == Deck.NONE || isKitchen(room);
  }

  /** What a crewmate was told to do; or, left to itself, the post that its mates leave open. */
  Duty dutyOf(Person mate) {
    if (mate.duty != Duty.ANY || !hasTeamwork(state) || !kneads || gardens.isEmpty()) {
      return mate.duty;
    }
    List<Person> mates =
        state.world().crew.stream()
            .filter(
                other ->
                    other.isComputer()
                        && !other.fainted
                        && other.duty != Duty.AIR
                        && other.duty != Duty.FOLLOW)
            .toList();
    if (mates.size() < 2) {
      return Duty.ANY;
    }
    long gardeners = mates.stream().filter(other -> other.duty == Duty.GARDEN).count();
    long ahead =
        mates.stream().filter(other -> other.duty == Duty.ANY && other.seat < mate.seat).count();
    return gardeners + ahead < mates.size() / 2 ? Duty.GARDEN : Duty.KITCHEN;
  }

  /** Whether a room is the place for a duty. One with no place of its own is at home anywhere. */
  boolean isPost(Duty duty, int room) {
    return switch (duty) {
      case GARDEN -> gardens.isEmpty() || isGarden(room);
      case KITCHEN -> isKitchen(room);
      default -> !isAirlock(room);
    };
  }
}
