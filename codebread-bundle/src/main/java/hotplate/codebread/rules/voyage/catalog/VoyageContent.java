package hotplate.codebread.rules.voyage.catalog;

import hotplate.codebread.rules.catalog.PropKind;
import hotplate.codebread.rules.catalog.RecentCache;
import hotplate.codebread.rules.catalog.ShiftContent;
import hotplate.codebread.rules.catalog.Ship;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;

/**
 * All the content that one voyage is played with.
 *
 * @param base its shift on its ship, before any route or upgrade
 * @param props every kind of prop, by id
 * @param makeable the ids of the pizzas that the ship can make
 * @param ships a cache, and no state
 */
public record VoyageContent(
    ShiftContent base,
    VoyagePlan plan,
    SortedMap<String, Upgrade> upgrades,
    SortedMap<String, Route> routes,
    SortedMap<String, Encounter> encounters,
    Map<String, PropKind> props,
    Set<String> makeable,
    RecentCache<Object, Ship> ships) {
  /** How many arrangements are kept. What is derived from a ship is cached by its identity. */
  public static final int KEPT_SHIPS = 4;

  public String id() {
    return base.shift().id();
  }

  public Route route(String id) {
    Route route = routes.get(id);
    return route != null ? route : Route.open(id);
  }
}
