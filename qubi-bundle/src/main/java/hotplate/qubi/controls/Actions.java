package hotplate.qubi.controls;

import hotplate.api.input.Action;
import hotplate.api.input.Controls;
import hotplate.api.input.Key;
import hotplate.api.input.PadButton;
import java.util.List;

/** The actions that qubi adds to the standard ones. */
public final class Actions {
  public static final Action UNDO = action("undo", "Undo", PadButton.X, Key.Z, Key.U);
  public static final Action REDO = action("redo", "Redo", PadButton.Y, Key.X, Key.Y);
  public static final Action RESTART = action("restart", "Restart", PadButton.BACK, Key.R);
  public static final Action HINT = action("hint", "Hint", PadButton.LEFT_TRIGGER, Key.H);
  public static final Action OVERVIEW =
      action("overview", "See all of a large board", PadButton.RIGHT_TRIGGER, Key.V);
  public static final Action PREVIOUS =
      action("previous", "Previous chapter or tool", PadButton.LEFT_BUMPER, Key.Q, Key.PAGE_UP);
  public static final Action NEXT =
      action("next", "Next chapter or tool", PadButton.RIGHT_BUMPER, Key.F, Key.PAGE_DOWN);
  public static final Action EDIT =
      action("edit", "Editor, and its panel", PadButton.START, Key.TAB);
  public static final Action TRY =
      action("try", "Try the edited level", PadButton.RIGHT_THUMB, Key.T);
  public static final Action SAVE =
      action("save", "Save the edited level", PadButton.LEFT_THUMB, Key.F2);

  public static final Controls CONTROLS =
      Controls.standard(1, UNDO, REDO, RESTART, HINT, OVERVIEW, PREVIOUS, NEXT, EDIT, TRY, SAVE);

  private Actions() {}

  /** With one player the keyboard is not shared, so a key is the same beside WASD or the arrows. */
  private static Action action(String id, String label, PadButton button, Key... keys) {
    return new Action(id, label, List.of(keys), List.of(), List.of(button));
  }
}
