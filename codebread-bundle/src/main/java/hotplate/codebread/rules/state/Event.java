package hotplate.codebread.rules.state;

import java.util.Locale;

/**
 * Something that happened in this tick, for sounds, effects and the tutorial.
 *
 * @param x where, in metres; 0 for what has no place
 * @param seat who did it or suffered it, or -1
 * @param subject the id of the item, or else of the body, door, breach or order; or 0
 * @param what the id of its kind or recipe; for {@link Kind#ANNOUNCED}, a sentence; or empty
 * @param points the change in the score
 */
public record Event(Kind kind, float x, float y, int seat, int subject, String what, int points) {
  /** What happened. */
  public enum Kind {
    JOINED,
    LEFT,
    MARKED,
    WALKED,
    PICKED_UP,
    DROPPED,
    SELECTED,
    REFUSED,
    TOOK,
    THREW_AWAY,
    MENU_OPENED,
    MENU_MOVED,
    MENU_CHOSE,
    MENU_CLOSED,
    DOOR_OPENING,
    DOOR_CLOSING,
    DOOR_SET,
    SOWED,
    WATERED,
    FILLED,
    RIPENED,
    HARVESTED,
    CLEARED_POT,
    SPROUTED,
    INGREDIENT_USED,
    BAKE_STARTED,
    BAKED,
    BURNT,
    TOOK_PIZZA,
    ORDERED,
    DELIVERED,
    MISSED,
    STAR_EARNED,
    WARNED,
    FAINTED,
    REVIVED,
    DIED,
    PETTED,
    IGNITED,
    SPRAYED,
    FIRE_OUT,
    BURNT_UP,
    BROKE,
    REPAIRED,
    METEOR_ANNOUNCED,
    METEOR_HIT,
    LOST_TO_SPACE,
    PATCHED,
    REFILLED,
    TANK_EMPTY,
    PUT_DOWN,
    THROWN,
    CAUGHT,
    LANDED,
    KNEADING,
    KNEADED,
    TOPPED,
    RISEN,
    DRIED,
    CHOKING,
    VENT_SET,
    AIRLOCK_WARNING,
    AIRLOCK_OPENED,
    AIRLOCK_CLOSED,
    DUTY_SET,
    LESSON_DONE,
    ANNOUNCED,
    SHIFT_ENDED;

    /** As a tutorial's {@code until} names it. */
    public String key() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  /** Something that a person did where they stand. */
  public static Event of(Kind kind, Person person) {
    return new Event(kind, person.x, person.y, person.seat, person.id, "", 0);
  }

  /** Something that has no place. */
  public static Event of(Kind kind, String what) {
    return new Event(kind, 0, 0, -1, 0, what, 0);
  }
}
