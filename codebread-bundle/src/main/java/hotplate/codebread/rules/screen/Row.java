package hotplate.codebread.rules.screen;

import hotplate.codebread.rules.catalog.ShiftContent;

/** A line of the shift select, the pause menu or the results. */
public sealed interface Row {
  /** The name of the list that holds the rows. */
  String LIST = "rows";

  /** The id of the canvas hit area that stands for the row at an index. */
  static String hitArea(int index) {
    return LIST + "#" + index;
  }

  /** Does what its label says. */
  record Button(Choice choice) implements Row {}

  /** How many computer crewmates come along. Left, right and {@code use} change it. */
  record Crewmates(int count, int most) implements Row {}

  /**
   * A shift, or a pack's ship with the default shift.
   *
   * @param pack the name of the pack that brings it, or empty for the game's own
   */
  record Playable(ShiftContent shiftContent, String pack, Best best) implements Row {}

  /** What a button can do. */
  enum Choice {
    RESUME("Resume"),
    NEXT("Next shift"),
    RESTART("Restart shift"),
    SELECT("Choose a shift"),
    LEAVE("Leave Code Bread");

    private final String label;

    Choice(String label) {
      this.label = label;
    }

    public String label() {
      return label;
    }
  }
}
