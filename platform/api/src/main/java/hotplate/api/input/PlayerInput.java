package hotplate.api.input;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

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

  /**
   * Where {@link #lookX} stands in {@link #axes}; no game's axis can have this id.
   *
   * @since 1.1
   */
  public static final String LOOK_X = ":look-x";

  /**
   * Where {@link #lookY} stands in {@link #axes}.
   *
   * @since 1.1
   */
  public static final String LOOK_Y = ":look-y";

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

  /**
   * The degrees turned to the right in this tick, in {@link InputMode#LOOK}, at the player's own
   * sensitivity.
   *
   * @since 1.1
   */
  public float lookX() {
    return axes.getOrDefault(LOOK_X, 0f);
  }

  /**
   * The degrees turned downwards in this tick, likewise.
   *
   * @since 1.1
   */
  public float lookY() {
    return axes.getOrDefault(LOOK_Y, 0f);
  }

  /**
   * The same, turned further by some degrees.
   *
   * @since 1.1
   */
  public PlayerInput turned(float right, float down) {
    var all = new TreeMap<>(axes);
    all.put(LOOK_X, lookX() + right);
    all.put(LOOK_Y, lookY() + down);
    Stream.of(LOOK_X, LOOK_Y).filter(id -> all.getOrDefault(id, 0f) == 0).forEach(all::remove);
    return new PlayerInput(held, pressed, all);
  }
}
