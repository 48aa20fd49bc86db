package hotplate.codebread.rules.voyage.catalog;

import hotplate.codebread.rules.state.Event;
import org.jspecify.annotations.Nullable;

/**
 * Does something whenever an event happens, or at intervals.
 *
 * @param id unique among all triggers
 * @param on the event that sets it off; none for one that goes by the clock
 * @param everySeconds its interval, or with {@code on} the least time between two uses
 * @param at the id of a kind of prop, or empty. It acts at each such prop that works; with {@code
 *     on}, only on events in such a prop's room
 * @param air what the air must be like in that room
 * @param uses the most in one leg; 0 for no limit
 * @param item the id of the item that the effect concerns, or empty
 * @param say what the players are told each time, or empty
 */
public record Trigger(
    String id,
    Event.@Nullable Kind on,
    float everySeconds,
    String at,
    AirCondition air,
    float chance,
    int uses,
    Effect effect,
    float amount,
    String item,
    String say) {
  /** What a room's air may have to be like. */
  public enum AirCondition {
    ANY,
    RICH,
    THIN,
    STALE,
    WARM
  }

  /** What a trigger can do. All but the first three act on one room. */
  public enum Effect {
    POINTS,
    PATIENCE,
    TANK,
    OXYGEN,
    FRESHEN,
    LEAK,
    HEAT,
    SMOKE,
    WATER,
    GROW,
    ITEM,
    KEEP_WARM,
    DELIVER,
    DOUSE,
    IGNITE,
    REPAIR,
    PATCH,
    DEFLECT,
    REVIVE
  }
}
