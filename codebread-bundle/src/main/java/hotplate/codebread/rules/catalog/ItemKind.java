package hotplate.codebread.rules.catalog;

import hotplate.api.words.Text;

/**
 * Something that can be carried.
 *
 * @param large whether it takes both hands
 * @param waterSeconds how much water it holds, in seconds of one plant's growth
 * @param grows the plant that comes up when this is sown, or empty
 * @param driesInto the item that it becomes in a vacuum, or empty
 */
public record ItemKind(
    String id,
    String name,
    Look look,
    Traits traits,
    boolean large,
    Tool tool,
    float waterSeconds,
    String grows,
    String driesInto) {
  /** What an item does besides being carried. */
  public enum Tool {
    NONE,
    POT,
    CAN,
    EXTINGUISHER,
    PATCH,
    FAN
  }

  /** Stands in for a kind that no pack defines any more, so that the item is kept. */
  public static ItemKind missing(String id) {
    return new ItemKind(
        id, Text.mark("Unknown item"), Look.MISSING, Traits.INERT, false, Tool.NONE, 0, "", "");
  }
}
