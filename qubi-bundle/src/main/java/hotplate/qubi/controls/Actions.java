package hotplate.qubi.controls;

import hotplate.api.input.Action;
import hotplate.api.input.Controls;
import hotplate.api.input.Key;
import hotplate.api.input.PadButton;

/** The actions that qubi adds to the standard ones. */
public final class Actions {
  public static final Action UNDO = Action.of("undo", "Undo", Key.Z, Key.U, PadButton.X);
  public static final Action REDO = Action.of("redo", "Redo", Key.X, Key.Y, PadButton.Y);
  public static final Action RESTART =
      Action.of("restart", "Restart", Key.R, Key.HOME, PadButton.BACK);
  public static final Action HINT =
      Action.of("hint", "Hint", Key.H, Key.SLASH, PadButton.LEFT_TRIGGER);
  public static final Action OVERVIEW =
      Action.of("overview", "See all of a large board", Key.V, Key.END, PadButton.RIGHT_TRIGGER);
  public static final Action PREVIOUS =
      Action.of("previous", "Previous chapter or tool", Key.Q, Key.PAGE_UP, PadButton.LEFT_BUMPER);
  public static final Action NEXT =
      Action.of("next", "Next chapter or tool", Key.F, Key.PAGE_DOWN, PadButton.RIGHT_BUMPER);
  public static final Action EDIT =
      Action.of("edit", "Editor, and its panel", Key.TAB, Key.INSERT, PadButton.START);
  public static final Action TRY =
      Action.of("try", "Try the edited level", Key.T, Key.P, PadButton.RIGHT_THUMB);
  public static final Action SAVE =
      Action.of("save", "Save the edited level", Key.F2, Key.K, PadButton.LEFT_THUMB);

  public static final Controls CONTROLS =
      Controls.standard(1, UNDO, REDO, RESTART, HINT, OVERVIEW, PREVIOUS, NEXT, EDIT, TRY, SAVE);

  private Actions() {}
}
