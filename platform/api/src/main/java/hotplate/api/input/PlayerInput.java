package hotplate.api.input;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * What one player did in one tick.
 *
 * @param held ids of the actions that are down
 * @param pressed ids of the actions that went down since the last tick, in order; a held key does
 *     not repeat
 * @param axes the analogue axes that are off centre, by id
 */
public record PlayerInput(Set<String> held, List<String> pressed, Map<String, Float> axes) {
  /** Hands off. */
  public static final PlayerInput NONE = new PlayerInput(Set.of(), List.of(), Map.of());

  public PlayerInput {
    // Sorted, because the order of Set.of differs from one run of Java to the next.
    held = Collections.unmodifiableSortedSet(new TreeSet<>(held));
    pressed = List.copyOf(pressed);
    axes = Collections.unmodifiableSortedMap(new TreeMap<>(axes));
  }

  public boolean isHeld(Action action) {
    return held.contains(action.id());
  }

  public boolean wasPressed(Action action) {
    return pressed.contains(action.id());
  }

  /** The stick's value if it is pushed, or else that of the axis's two actions. */
  public float value(Axis axis) {
    Float analogue = axes.get(axis.id());
    if (analogue != null) {
      return analogue;
    }
    return (isHeld(axis.positive()) ? 1 : 0) - (isHeld(axis.negative()) ? 1 : 0);
  }
}
