package hotplate.codebread.rules.state;

import hotplate.api.words.Text;

/** What a computer crewmate has been told to do. Staying alive comes before any of it. */
public enum Duty {
  /** Whatever is needed; two or more such crewmates divide the work among themselves. */
  ANY,
  /** Grows and harvests, and passes the crops to the kitchen. */
  GARDEN,
  /** Kneads, tops, bakes and delivers what it is passed. */
  KITCHEN,
  /** Sets doors, vents and fans, and deals with fires and holes. */
  AIR,
  /** Stays with the player who gave the order. */
  FOLLOW;

  /** The order, as a menu or a sign shows it. */
  public Text label() {
    return switch (this) {
      case ANY -> Text.of("Do what is needed");
      case GARDEN -> Text.of("Work the garden");
      case KITCHEN -> Text.of("Work the kitchen");
      case AIR -> Text.of("Mind the air");
      case FOLLOW -> Text.of("Follow me");
    };
  }
}
