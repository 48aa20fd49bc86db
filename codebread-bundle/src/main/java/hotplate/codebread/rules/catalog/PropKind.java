package hotplate.codebread.rules.catalog;

import java.util.List;

/**
 * Something fixed to a tile.
 *
 * @param solid whether it blocks its tile
 * @param gives the items that a dispenser hands out
 * @param restockSeconds how long a dispenser takes to offer the next
 * @param lightMetres the reach of the light that it gives, in its look's colour; 0 for none
 */
public record PropKind(
    String id,
    String name,
    Look look,
    Traits traits,
    Role role,
    boolean solid,
    List<String> gives,
    float restockSeconds,
    float lightMetres) {
  /** What a prop is for. A turbine stands outside the hull. */
  public enum Role {
    NONE,
    OVEN,
    TAP,
    HATCH,
    DISPENSER,
    BIN,
    TANK,
    TURBINE,
    COUNTER,
    BOARD,
    WINDOW,
    VENT,
    COMPOST,
    CONSOLE,
    AIRLOCK;

    /** Whether an item can lie on it. */
    public boolean holdsItem() {
      return this == COUNTER || this == BOARD || this == WINDOW;
    }

    /**
     * Whether its tile is wall: a serving window between two rooms, or an airlock's outer hatch.
     */
    public boolean inWall() {
      return this == WINDOW || this == AIRLOCK;
    }
  }
}
