package hotplate.api.seat;

/** The actions that every game has online, on keys and buttons that the game leaves free. */
public final class OnlineActions {
  /**
   * The id of "over here". Everyone sees and hears who pressed it. A game that declares an action
   * with this id gets the press too, and can mark the place in its world.
   */
  public static final String MARKER = "marker";

  private OnlineActions() {}
}
