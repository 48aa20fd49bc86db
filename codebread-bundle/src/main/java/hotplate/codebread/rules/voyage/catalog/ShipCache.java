package hotplate.codebread.rules.voyage.catalog;

import hotplate.codebread.rules.catalog.Ship;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;

/**
 * Keeps the last few arrangements of one ship. What is derived from a ship is cached by its
 * identity, and an online guest restores its game many times a second.
 */
public final class ShipCache {
  private static final int MOST = 4;

  /** The most recently used comes last. */
  private final Map<Object, Ship> ships = new LinkedHashMap<>(16, 0.75f, true);

  /** The ship for an immutable description of its furniture. */
  public synchronized Ship get(Object furniture, Supplier<Ship> arrange) {
    Ship ship = ships.computeIfAbsent(furniture, unused -> arrange.get());
    if (ships.size() > MOST) {
      ships.remove(ships.keySet().iterator().next());
    }
    return ship;
  }
}
