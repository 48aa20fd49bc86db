package hotplate.codebread.rules.catalog;

import java.util.List;

/**
 * A checked ship. A reload makes a new one, so what is derived from it can be cached by identity.
 *
 * @param starts where the crew appears; at least one
 * @param layout a hash of all that was drawn, which tells a redrawn ship from a retuned one
 */
public record Ship(
    String id,
    String name,
    Deck deck,
    List<Room> rooms,
    List<Doorway> doorways,
    List<Placement> placements,
    List<Spot> starts,
    long layout) {

  /** The room at a point; in a doorway, the nearer one; {@link Deck#NONE} in a wall. */
  public int roomAt(float x, float y) {
    int door = deck.door((int) x, (int) y);
    if (door == Deck.NONE) {
      return deck.room((int) x, (int) y);
    }
    Doorway way = doorways.get(door);
    return (way.eastWest() ? x < way.x() : y < way.y()) ? way.roomBefore() : way.roomAfter();
  }

  /** Whether a room is the chamber of an airlock. */
  public boolean isAirlock(int room) {
    for (Placement placement : placements) {
      if (placement instanceof Placement.OfProp prop
          && prop.kind().role() == PropKind.Role.AIRLOCK) {
        Spot inside = prop.spot().step(prop.front());
        if (deck.room(inside.column(), inside.row()) == room) {
          return true;
        }
      }
    }
    return false;
  }
}
