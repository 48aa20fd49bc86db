package hotplate.codebread.rules.crewmates;

import hotplate.codebread.rules.catalog.Deck;
import hotplate.codebread.rules.catalog.DoorMode;
import hotplate.codebread.rules.catalog.Doorway;
import hotplate.codebread.rules.catalog.ItemKind;
import hotplate.codebread.rules.catalog.Room;
import hotplate.codebread.rules.catalog.Side;
import hotplate.codebread.rules.catalog.Spot;
import hotplate.codebread.rules.state.Body;
import hotplate.codebread.rules.state.Door;
import hotplate.codebread.rules.state.Item;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.ShiftState;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.PriorityQueue;

/**
 * The cheapest way from one crewmate to every tile, where bad air, fire and locked doors cost
 * extra.
 */
final class Routes {
  static final int UNREACHABLE = Integer.MAX_VALUE;

  /** The cost of a metre of safe floor. */
  static final int METRE = 10;

  private static final int DIAGONAL = 14;
  private static final int POT = 2 * METRE;
  private static final int BAD_AIR = 6 * METRE;
  private static final int BESIDE_FIRE = 8 * METRE;
  private static final int LOCKED_DOOR = 80 * METRE;

  private final Deck deck;
  private final int[] costs;
  private final int[] cameFrom;

  Routes(ShiftState state, Person me) {
    deck = state.ship().deck();
    costs = new int[deck.columns() * deck.rows()];
    cameFrom = new int[costs.length];
    Arrays.fill(costs, UNREACHABLE);
    search(index(new Spot((int) me.x, (int) me.y)), tolls(state));
  }

  /** The cost of getting within reach of a point. */
  int cost(float x, float y) {
    int stand = standFor(x, y);
    return stand < 0 ? UNREACHABLE : costs[stand];
  }

  /** The tiles on the way to within reach of a point, the crewmate's own left out. */
  List<Integer> to(float x, float y) {
    var route = new ArrayList<Integer>();
    for (int tile = standFor(x, y); tile >= 0 && costs[tile] > 0; tile = cameFrom[tile]) {
      route.add(tile);
    }
    Collections.reverse(route);
    return route;
  }

  /**
   * The point's own tile if it can be stood on, or else its cheapest neighbour; -1 with neither.
   */
  private int standFor(float x, float y) {
    var spot = new Spot((int) x, (int) y);
    if (!deck.blocked(spot.column(), spot.row())) {
      return costs[index(spot)] == UNREACHABLE ? -1 : index(spot);
    }
    int best = -1;
    for (Side side : Side.values()) {
      Spot beside = spot.step(side);
      if (!deck.blocked(beside.column(), beside.row())
          && costs[index(beside)] < (best < 0 ? UNREACHABLE : costs[best])) {
        best = index(beside);
      }
    }
    return best;
  }

  private int index(Spot spot) {
    return spot.row() * deck.columns() + spot.column();
  }

  private int[] tolls(ShiftState state) {
    int[] tolls = new int[costs.length];
    for (Room room : state.ship().rooms()) {
      if (Safety.isStifling(state, room.index())) {
        room.tiles().forEach(spot -> tolls[index(spot)] = BAD_AIR);
      }
    }
    for (Door door : state.world().doors) {
      Doorway way = door.way;
      for (int i = 0; door.mode == DoorMode.CLOSED && i < way.columns() * way.rows(); i++) {
        tolls[index(new Spot(way.column() + i % way.columns(), way.row() + i / way.columns()))] =
            LOCKED_DOOR;
      }
    }
    for (Item pot : state.world().items) {
      if (pot.kind.tool() == ItemKind.Tool.POT) {
        tolls[index(new Spot((int) pot.x, (int) pot.y))] += POT;
      }
    }
    for (Body body : state.bodies()) {
      for (int i = 0; body.burning() && i < 9; i++) {
        var spot = new Spot((int) body.x + i % 3 - 1, (int) body.y + i / 3 - 1);
        if (!deck.blocked(spot.column(), spot.row())) {
          tolls[index(spot)] += BESIDE_FIRE;
        }
      }
    }
    return tolls;
  }

  /** Dijkstra's search, in eight directions but round no corner. */
  private void search(int start, int[] tolls) {
    int columns = deck.columns();
    var open = new PriorityQueue<Long>();
    costs[start] = 0;
    open.add((long) start);
    while (!open.isEmpty()) {
      long entry = open.remove();
      int tile = (int) entry;
      if (entry >>> 32 > costs[tile]) {
        continue;
      }
      int column = tile % columns;
      int row = tile / columns;
      for (int dy = -1; dy <= 1; dy++) {
        for (int dx = -1; dx <= 1; dx++) {
          if (deck.blocked(column + dx, row + dy)
              || deck.blocked(column + dx, row)
              || deck.blocked(column, row + dy)) {
            continue;
          }
          int next = tile + dy * columns + dx;
          int cost = costs[tile] + (dx != 0 && dy != 0 ? DIAGONAL : METRE) + tolls[next];
          if (cost < costs[next]) {
            costs[next] = cost;
            cameFrom[next] = tile;
            open.add((long) cost << 32 | next);
          }
        }
      }
    }
  }
}
