package hotplate.codebread.rules.voyage;

import hotplate.codebread.rules.catalog.Spot;

/** What a crew can decide between legs. Players and the computer's captain have no other way to. */
public sealed interface VoyageCommand {
  /** Answers the event, by the answer's place in its list. */
  record Answer(int index) implements VoyageCommand {}

  /** Buys one of the upgrades on sale, by its place among them. */
  record Buy(int index) implements VoyageCommand {}

  /** Flies to a row of the chart's next column. */
  record Depart(int row) implements VoyageCommand {}

  /** Lifts what stands on a tile, or puts there what has been lifted. */
  record Touch(Spot spot) implements VoyageCommand {}

  /** A decision that needs no details. */
  enum Plain implements VoyageCommand {
    /** Goes on to the next stage. While moving furniture, it first lets go of what is lifted. */
    CONTINUE,
    FILL_TANK,
    REPAIR,
    BACK_TO_SHOP,
    MOVE_FURNITURE,
    KEEP_GOING,
    GIVE_UP
  }
}
