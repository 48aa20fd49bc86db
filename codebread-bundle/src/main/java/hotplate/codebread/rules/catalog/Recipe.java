package hotplate.codebread.rules.catalog;

import hotplate.api.words.Text;
import java.util.ArrayList;
import java.util.List;

/**
 * A pizza. Each recipe is also a large item of the same id.
 *
 * @param ingredients item ids, one entry for each that it takes
 * @param leastSeconds when it is baked
 * @param greatestSeconds when it is burnt
 * @param price points for a delivery, before the tip
 */
public record Recipe(
    String id,
    String name,
    Look look,
    List<String> ingredients,
    float leastSeconds,
    float greatestSeconds,
    int price) {
  /** What goes on its dough: all its ingredients but one of wheat. */
  public List<String> toppings() {
    var toppings = new ArrayList<>(ingredients);
    toppings.remove(Catalog.WHEAT);
    return toppings;
  }

  /** Stands in for a recipe that no pack defines any more, so that its orders are kept. */
  public static Recipe missing(String id) {
    return new Recipe(id, Text.mark("Unknown pizza"), Look.MISSING, List.of(id), 1, 60, 0);
  }
}
