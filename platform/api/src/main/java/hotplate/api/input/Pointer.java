package hotplate.api.input;

import java.util.Collections;
import java.util.Set;
import java.util.TreeSet;

/**
 * The mouse in one tick. Rules should go by {@code target}, which does not depend on the window's
 * size.
 *
 * @param x 0 at the picture's left edge and 1 at its right
 * @param y 0 at its top and 1 at its bottom
 * @param aspect the picture's width over its height
 * @param target the id of the canvas hit area under the pointer, or empty
 * @param moved whether it has moved since the last tick
 * @param held the buttons that are down
 * @param pressed the buttons that went down since the last tick
 * @param wheel notches turned since the last tick; away from the player is positive
 */
public record Pointer(
    float x,
    float y,
    float aspect,
    String target,
    boolean moved,
    Set<Button> held,
    Set<Button> pressed,
    float wheel) {
  /** No mouse, or one outside the picture. */
  public static final Pointer NONE = new Pointer(-1, -1, 1, "", false, Set.of(), Set.of(), 0);

  /** A mouse button. */
  public enum Button {
    PRIMARY,
    SECONDARY,
    MIDDLE;

    /**
     * The same button as an action is bound to it.
     *
     * @since 1.1
     */
    public Key key() {
      return switch (this) {
        case PRIMARY -> Key.MOUSE_LEFT;
        case SECONDARY -> Key.MOUSE_RIGHT;
        case MIDDLE -> Key.MOUSE_MIDDLE;
      };
    }
  }

  public Pointer {
    // Sorted, so that a game which walks through them plays the same in every run.
    held = Collections.unmodifiableSet(new TreeSet<>(held));
    pressed = Collections.unmodifiableSet(new TreeSet<>(pressed));
  }

  /** Whether the primary button went down. */
  public boolean clicked() {
    return pressed.contains(Button.PRIMARY);
  }

  /** The same, over another hit area. */
  public Pointer over(String area) {
    return new Pointer(x, y, aspect, area, moved, held, pressed, wheel);
  }
}
