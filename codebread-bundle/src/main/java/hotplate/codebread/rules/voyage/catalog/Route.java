package hotplate.codebread.rules.voyage.catalog;

import hotplate.api.words.Text;
import java.util.List;

/**
 * A stretch of space, which one leg crosses.
 *
 * @param warning a hazard that its incidents do not show, or empty
 * @param sign that hazard's picture
 * @param danger from 0 to 3
 * @param when the parts of a voyage in which it comes up
 */
public record Route(
    String id,
    String name,
    String brief,
    String warning,
    Sign sign,
    Scenery scenery,
    int rgb,
    int danger,
    List<Part> when,
    Modifier modifier) {
  /** How the chart pictures it. */
  public enum Scenery {
    PLANET,
    RINGS,
    ROCKS,
    SUN,
    CLOUD,
    COMET,
    STATION,
    VORTEX
  }

  /** A part of a voyage. */
  public enum Part {
    FIRST,
    EARLY,
    MIDDLE,
    LATE,
    LAST;

    /**
     * That of a leg, counted from 0. Those between the first and the last are shared out evenly.
     */
    public static Part of(int leg, int legs) {
      if (leg == 0 || leg == legs - 1) {
        return leg == 0 ? FIRST : LAST;
      }
      return List.of(EARLY, MIDDLE, LATE).get((leg - 1) * 3 / (legs - 2));
    }
  }

  /** Stands in for a route that no pack defines any more, and for the time before the first. */
  public static Route open(String id) {
    return new Route(
        id,
        Text.mark("Open space"),
        "",
        "",
        Sign.QUESTION,
        Scenery.PLANET,
        0x5b6c94,
        0,
        List.of(),
        Modifier.NONE);
  }
}
