package hotplate.codebread.rules.voyage.catalog;

import java.util.List;

/** What files call an event: something that the crew meets at a leg's end, and must answer. */
public record Encounter(String id, String name, String text, Sign sign, List<Answer> answers) {
  /**
   * One way to answer.
   *
   * @param price for a crew of one
   * @param chance of the {@code outcome}; {@code otherwise} is the other
   */
  public record Answer(String label, int price, float chance, Result outcome, Result otherwise) {}

  /**
   * What comes of an answer.
   *
   * @param credits for a crew of one; may be negative
   * @param tank a share of the tank's capacity; may be negative
   * @param upgrade the id of one that the crew is given, or empty
   * @param cargo what comes aboard
   * @param modifier for the next leg alone
   */
  public record Result(
      String text, int credits, float tank, String upgrade, List<Cargo> cargo, Modifier modifier) {}
}
