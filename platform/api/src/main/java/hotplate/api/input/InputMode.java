package hotplate.api.input;

/**
 * What a player's keyboard and mouse are for at the moment; see {@code Game.inputMode}.
 *
 * @since 1.1
 */
public enum InputMode {
  /** Keys and mouse buttons press actions, and Esc opens the pause menu. */
  PLAY,
  /**
   * As {@link #PLAY}, with the mouse captured: it has no pointer, and it and the right stick turn
   * the view, as {@link PlayerInput#lookX} and {@link PlayerInput#lookY}.
   */
  LOOK,
  /** The player is in a menu of the game's: Esc is {@code back}, and the mouse only points. */
  MENU,
  /** The player is in a text field: keys type and edit, and press no action. */
  TEXT
}
