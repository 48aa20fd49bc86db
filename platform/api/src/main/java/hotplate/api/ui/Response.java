package hotplate.api.ui;

/**
 * What one tick's input did to a list or dialog.
 *
 * @param id the focused item's id, or empty if there is none
 * @param amount -1 or 1 when stepped, the share from 0 to 1 when slid, and otherwise 0
 */
public record Response(Kind kind, String id, float amount) {
  /** Nothing happened. */
  public static final Response NONE = new Response(Kind.NONE, "", 0);

  /** The things that can happen. */
  public enum Kind {
    NONE,
    /** The focus went to another item. */
    MOVED,
    /** The item was used or clicked. */
    CHOSEN,
    /** A slider or choice was moved by one step. */
    STEPPED,
    /** A slider was dragged. */
    SLID,
    /** A disabled item was used or clicked. */
    REFUSED,
    /** The player pressed {@code back}, or the secondary mouse button. */
    BACK
  }

  /** Whether the item with this id was chosen. */
  public boolean chose(String itemId) {
    return kind == Kind.CHOSEN && id.equals(itemId);
  }
}
