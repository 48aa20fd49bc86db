package hotplate.codebread.rules.catalog;

import java.util.List;

/**
 * Floor that walls and doors enclose.
 *
 * @param index its place in the ship's list
 * @param rgb the colour of its floor
 * @param airShare its air at the start, as a share of the ship's
 * @param stale whether it starts with the stale air that crops want
 * @param middle the tile nearest its centre that can be stood on
 * @param mushroomSpots where mushrooms may come up
 * @param hull the walls that a meteor can open
 */
public record Room(
    int index,
    String name,
    int rgb,
    float airShare,
    boolean stale,
    Spot middle,
    List<Spot> tiles,
    List<Spot> mushroomSpots,
    List<Hull> hull) {
  /**
   * A wall tile with space behind it and free floor on its {@code inward} side.
   *
   * @param outer whether it faces open space, and no other part of the ship
   */
  public record Hull(Spot wall, Side inward, boolean outer) {}
}
