package hotplate.codebread.rules.catalog;

import java.util.List;

/**
 * What happens on a ship, and what counts as good work.
 *
 * @param brief a sentence on what is new in it
 * @param recipes ids of the pizzas that are ordered
 * @param orderSeconds between orders, for a crew of one
 * @param patienceSeconds how long an order waits
 * @param stars the scores that earn one, two and three stars, for a crew of one
 * @param cues what happens at set times
 * @param lessons the steps of a tutorial; empty in any other shift
 */
public record Shift(
    String id,
    String name,
    String brief,
    float seconds,
    List<String> recipes,
    float orderSeconds,
    float patienceSeconds,
    List<Integer> stars,
    List<Recurring> recurring,
    List<Cue> cues,
    List<Lesson> lessons) {

  public Shift withRecipes(List<String> others) {
    return new Shift(
        id,
        name,
        brief,
        seconds,
        others,
        orderSeconds,
        patienceSeconds,
        stars,
        recurring,
        cues,
        lessons);
  }

  /** Something that a shift can bring about. */
  public enum Incident {
    ORDER,
    SPROUT,
    FIRE,
    METEOR,
    BAKE
  }

  /**
   * An incident and its details.
   *
   * @param what the recipe of an order or a bake, or the item that sprouts; empty to draw a recipe
   *     by lot
   * @param room the name of a room, or empty to draw one by lot
   * @param holeCells the width of a meteor's hole
   */
  public record Happening(Incident incident, String what, String room, int holeCells) {}

  /** Happens first at one time, and then at somewhat regular intervals. */
  public record Recurring(Happening happening, float firstSeconds, float everySeconds) {}

  /** Happens once. */
  public record Cue(Happening happening, float atSeconds) {}

  /**
   * A step of a tutorial.
   *
   * @param text may hold an action's id in braces, such as <code>{use}</code>, for the player's key
   * @param until the event that ends it, in lower case with hyphens
   * @param of the id that the event must concern, or empty
   * @param byPlayer whether the event counts only if a player brought it about
   * @param room the name of the room that the event and the mark must be in or beside, or empty
   * @param with the id of the item that it takes, which is marked until it is held; or empty
   * @param pointAt the id of the kind of thing to mark, or {@code door}, {@code fire}, {@code
   *     breach}, {@code crewmate}, or empty
   * @param opening what happens as it begins
   */
  public record Lesson(
      String text,
      String until,
      String of,
      boolean byPlayer,
      String room,
      String with,
      String pointAt,
      List<Happening> opening) {
    /** What {@link #pointAt} is for another member of the crew. */
    public static final String CREWMATE = "crewmate";
  }
}
