package hotplate.codebread.rules.voyage;

import hotplate.codebread.rules.voyage.catalog.Route;
import hotplate.kit.random.Dice;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Draws a voyage's chart by lot: a column for each leg, in which each waypoint leads to two of the
 * next.
 */
final class Charts {
  private static final float EVENT_CHANCE = 0.45f;

  private Charts() {}

  static List<List<VoyageState.Waypoint>> draw(Voyage voyage) {
    Dice dice = voyage.dice(Voyage.Lot.CHART);
    int legs = voyage.plan().legs();
    var events = new ArrayList<>(voyage.content().encounters().keySet());
    events.removeIf(id -> !voyage.draws(id));
    dice.shuffle(events);
    var chart = new ArrayList<List<VoyageState.Waypoint>>();
    List<String> before = List.of();
    for (int leg = 0; leg < legs; leg++) {
      List<String> routes = routes(voyage, Route.Part.of(leg, legs), before, dice);
      if (leg == 0 && routes.size() > 1) {
        // A newcomer who only presses on gets the gentler start.
        routes
            .subList(0, 2)
            .sort(Comparator.comparingInt(id -> voyage.content().route(id).danger()));
      }
      var column = new ArrayList<VoyageState.Waypoint>();
      var dealt = new ArrayList<String>();
      for (int row = 0; row < rows(leg, legs); row++) {
        boolean happens = dice.chance(EVENT_CHANCE) && leg < legs - 1 && !events.isEmpty();
        dealt.add(routes.isEmpty() ? "" : routes.get(row % routes.size()));
        column.add(
            new VoyageState.Waypoint(
                dealt.get(row), happens ? events.remove(0) : "", next(leg, row, legs, dice)));
      }
      chart.add(column);
      before = dealt;
    }
    return chart;
  }

  private static int rows(int leg, int legs) {
    return leg == 0 || leg == legs - 1 ? 2 : 3;
  }

  private static List<Integer> next(int leg, int row, int legs, Dice dice) {
    if (leg == legs - 1) {
      return List.of();
    }
    boolean upper =
        rows(leg + 1, legs) == 2 || row == 0 || (row < rows(leg, legs) - 1 && dice.chance(0.5f));
    return upper ? List.of(0, 1) : List.of(1, 2);
  }

  /** Shuffled, with those of the column before at the end. */
  private static List<String> routes(
      Voyage voyage, Route.Part part, List<String> before, Dice dice) {
    var ids = new ArrayList<String>();
    for (Route route : voyage.content().routes().values()) {
      if (route.when().contains(part) && voyage.draws(route.id())) {
        ids.add(route.id());
      }
    }
    dice.shuffle(ids);
    ids.sort(Comparator.comparing(before::contains));
    return ids;
  }
}
