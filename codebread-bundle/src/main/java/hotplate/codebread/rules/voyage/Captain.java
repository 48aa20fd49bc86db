package hotplate.codebread.rules.voyage;

import static hotplate.codebread.rules.voyage.VoyageCommand.Plain.CONTINUE;
import static hotplate.codebread.rules.voyage.VoyageCommand.Plain.FILL_TANK;
import static hotplate.codebread.rules.voyage.VoyageCommand.Plain.KEEP_GOING;
import static hotplate.codebread.rules.voyage.VoyageCommand.Plain.REPAIR;

import hotplate.codebread.rules.catalog.Knob;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.rules.voyage.catalog.Route;
import hotplate.kit.random.Dice;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * Decides between legs for a crew with no player. A careful one buys air and repairs first, and
 * flies the safer route; one that ignores the air buys neither, and follows the pay.
 */
public final class Captain {
  private static final float LOW_TANK_SHARE = 0.85f;

  private Captain() {}

  /** An allowed command, at any stage but a leg and the ending. */
  public static VoyageCommand decide(Voyage voyage, ShiftState shift) {
    if (voyage.state().givingUp) {
      return KEEP_GOING;
    }
    boolean careful = shift.knob(Knob.CREWMATE_CAUTION) > 0;
    List<VoyageCommand> allowed =
        Decisions.shown(voyage).stream()
            .filter(command -> Decisions.allows(voyage, shift, command))
            .toList();
    Dice dice = voyage.dice(Voyage.Lot.CAPTAIN);
    return switch (voyage.state().stage) {
      case EVENT -> dice.pick(allowed);
      case SHOP -> shop(shift, allowed, careful, dice);
      case CHART -> route(voyage, careful);
      default -> CONTINUE;
    };
  }

  private static VoyageCommand shop(
      ShiftState shift, List<VoyageCommand> allowed, boolean careful, Dice dice) {
    if (careful && allowed.contains(FILL_TANK) && Dock.tankShare(shift) < LOW_TANK_SHARE) {
      return FILL_TANK;
    }
    if (careful && allowed.contains(REPAIR)) {
      return REPAIR;
    }
    List<VoyageCommand> upgrades =
        allowed.stream().filter(VoyageCommand.Buy.class::isInstance).toList();
    return upgrades.isEmpty() ? CONTINUE : dice.pick(upgrades);
  }

  private static VoyageCommand route(Voyage voyage, boolean careful) {
    List<VoyageState.Waypoint> column = voyage.state().chart.get(voyage.state().path.size());
    Comparator<Route> better =
        Comparator.comparingInt((Route route) -> careful ? -route.danger() : 0)
            .thenComparingDouble(voyage::pay);
    return new VoyageCommand.Depart(
        Collections.max(
            voyage.ways(),
            Comparator.comparing(row -> voyage.content().route(column.get(row).route()), better)));
  }
}
