package hotplate.api.scene;

import hotplate.api.fluid.AirView;

/**
 * Lays a grid of air over the world: its x along the world's x, and its y along the world's z. Thin
 * oxygen shows red and hatched, and carbon dioxide violet and dotted. A wall shows the air in front
 * of it, and its top shows none.
 *
 * @param air as of this frame
 * @param originX the world's x at the grid's low corner
 * @param originZ the world's z at the grid's low corner
 * @param cellMetres the side of a cell
 * @param ceilingY nothing at or above this height is tinted
 * @param debug whether to show each cell's kind and the flow as well
 */
public record AirOverlay(
    AirView air, float originX, float originZ, float cellMetres, float ceilingY, boolean debug) {

  /** Throws {@link IllegalArgumentException} unless a cell has a size. */
  public AirOverlay {
    if (!(cellMetres > 0)) {
      throw new IllegalArgumentException("a cell's side must be above 0, but is " + cellMetres);
    }
  }

  /** An overlay whose grid starts at the world's origin, and that reaches 3 m up. */
  public static AirOverlay of(AirView air, float cellMetres) {
    return new AirOverlay(air, 0, 0, cellMetres, 3, false);
  }

  /** This overlay with or without the debug view. */
  public AirOverlay withDebug(boolean debug) {
    return new AirOverlay(air, originX, originZ, cellMetres, ceilingY, debug);
  }
}
