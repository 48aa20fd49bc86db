package hotplate.api.ui;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;

/**
 * One player's place in one list: the only state that the widgets have. It is plain data, so keep
 * it in the game's state and {@code StateCodec} saves it.
 */
public final class Focus {
  int index;

  /**
   * The item that scrolling keeps in the middle. Hovering leaves it, or the list would run away.
   */
  int anchor;

  /** The direction that is being held, for repeating, or empty. */
  @JsonSetter(nulls = Nulls.SKIP)
  String held = "";

  int heldTicks;

  /** Whether the button went down on the focused slider, and is still down. */
  boolean dragging;

  /** On the first item. */
  public Focus() {}

  /** The focused item's place in its list, counted from 0. */
  public int index() {
    return index;
  }

  /** Puts the focus on an item and scrolls to it. */
  public void moveTo(int itemIndex) {
    index = itemIndex;
    anchor = itemIndex;
  }
}
