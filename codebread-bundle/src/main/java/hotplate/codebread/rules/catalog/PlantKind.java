package hotplate.codebread.rules.catalog;

import hotplate.api.words.Text;

/**
 * Something that grows in a pot.
 *
 * @param growSeconds from the seed to full size and the first crop, while it has water
 * @param yields the item that it bears, or empty
 * @param yieldSeconds from a harvest to the next crop
 * @param yieldCount items in a crop
 */
public record PlantKind(
    String id,
    String name,
    Look look,
    Traits traits,
    float growSeconds,
    String yields,
    float yieldSeconds,
    int yieldCount) {
  /** Stands in for a kind that no pack defines any more, so that the plant is kept. */
  public static PlantKind missing(String id) {
    return new PlantKind(
        id, Text.mark("Unknown plant"), Look.MISSING, Traits.INERT, Float.MAX_VALUE, "", 1, 0);
  }
}
