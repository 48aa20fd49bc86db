package hotplate.codebread.rules.walking;

import hotplate.codebread.rules.catalog.Deck;
import hotplate.codebread.rules.state.Body;
import hotplate.codebread.rules.state.ShiftState;

/** Circles against the tiles of the map. */
public final class Collisions {
  /** Shorter than any radius, so that no step carries a centre into a tile. */
  private static final float STEP_METRES = 0.12f;

  private static final float SLACK_METRES = 0.01f;

  private Collisions() {}

  /** Whether a tile stops movement now. */
  public static boolean isSolid(ShiftState state, int column, int row) {
    Deck deck = state.ship().deck();
    int door = deck.door(column, row);
    return door == Deck.NONE ? deck.blocked(column, row) : state.world().doors.get(door).shut();
  }

  /** Whether a circle overlaps nothing solid. */
  public static boolean isClear(ShiftState state, float x, float y, float radius) {
    for (int row = (int) Math.floor(y - radius); row <= (int) (y + radius); row++) {
      for (int column = (int) Math.floor(x - radius); column <= (int) (x + radius); column++) {
        if (isSolid(state, column, row)
            && length(beyond(x, column), beyond(y, row)) < radius - SLACK_METRES) {
          return false;
        }
      }
    }
    return true;
  }

  /** Moves a body as far as it can go, sliding along walls and round corners. */
  public static void slide(ShiftState state, Body body, float dx, float dy, float radius) {
    int steps = 1 + (int) (length(dx, dy) / STEP_METRES);
    for (int step = 0; step < steps; step++) {
      body.x += dx / steps;
      body.y += dy / steps;
      int column = (int) body.x;
      int row = (int) body.y;
      // Faces come before corners, or a body would catch on the seams of a straight wall.
      pushOut(state, body, radius, column - 1, row);
      pushOut(state, body, radius, column + 1, row);
      pushOut(state, body, radius, column, row - 1);
      pushOut(state, body, radius, column, row + 1);
      pushOut(
          state,
          body,
          radius,
          body.x - column < 0.5f ? column - 1 : column + 1,
          body.y - row < 0.5f ? row - 1 : row + 1);
    }
  }

  public static float length(float x, float y) {
    return (float) Math.sqrt(x * x + y * y);
  }

  private static void pushOut(ShiftState state, Body body, float radius, int column, int row) {
    float dx = beyond(body.x, column);
    float dy = beyond(body.y, row);
    float distance = length(dx, dy);
    if (distance > 0 && distance < radius && isSolid(state, column, row)) {
      body.x += dx / distance * (radius - distance);
      body.y += dy / distance * (radius - distance);
    }
  }

  /** How far a coordinate lies outside a tile's span, with its sign. */
  private static float beyond(float coordinate, int tile) {
    return coordinate - Math.max(tile, Math.min(tile + 1, coordinate));
  }
}
