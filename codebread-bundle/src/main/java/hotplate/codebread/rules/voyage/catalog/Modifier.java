package hotplate.codebread.rules.voyage.catalog;

import hotplate.codebread.rules.catalog.Knob;
import hotplate.codebread.rules.catalog.Shift;
import java.util.List;
import java.util.Map;

/**
 * How an upgrade, a route or an event's outcome changes a leg.
 *
 * @param tuning knobs that it sets
 * @param scale factors on knobs, applied once all are set
 * @param pay a factor on the takings
 * @param demand a factor on how often orders come
 * @param recipes ids of pizzas that are also ordered, if the ship can make them
 * @param cues with times from the leg's start
 */
public record Modifier(
    Map<Knob, Float> tuning,
    Map<Knob, Float> scale,
    float pay,
    float demand,
    List<String> recipes,
    List<Shift.Recurring> recurring,
    List<Shift.Cue> cues,
    List<Trigger> triggers) {
  public static final Modifier NONE =
      new Modifier(Map.of(), Map.of(), 1, 1, List.of(), List.of(), List.of(), List.of());
}
