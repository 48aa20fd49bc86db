package hotplate.qubi.controls;

import hotplate.api.input.Action;
import hotplate.api.input.Controls;
import hotplate.api.input.Key;
import hotplate.api.input.PadButton;
import hotplate.api.pause.PauseMenu;
import java.util.List;

/** The actions that qubi adds to the standard ones. Those of different screens share buttons. */
public final class Actions {
  public static final Action UNDO =
      new Action("undo", "Undo", List.of(Key.Z, Key.U), List.of(), List.of(PadButton.X));
  public static final Action REDO =
      new Action("redo", "Redo", List.of(Key.X, Key.Y), List.of(), List.of(PadButton.Y));
  public static final Action RESTART =
      new Action("restart", "Restart", List.of(Key.R), List.of(), List.of(PadButton.BACK));
  public static final Action HINT =
      new Action("hint", "Hint", List.of(Key.H), List.of(), List.of(PadButton.LEFT_TRIGGER));
  public static final Action GHOSTS =
      new Action(
          "ghosts",
          "Ghosts of the moves",
          List.of(Key.G),
          List.of(),
          List.of(PadButton.LEFT_BUMPER));
  public static final Action OVERVIEW =
      new Action(
          "overview",
          "See from above, or all of a large board",
          List.of(Key.V),
          List.of(),
          List.of(PadButton.RIGHT_TRIGGER));

  /** While a level is played Esc opens the pause menu, so the list needs a key of its own. */
  public static final Action LEVELS =
      new Action("levels", "Choose a level", List.of(Key.L), List.of(), List.of(PadButton.B));

  public static final Action PREVIOUS =
      new Action(
          "previous",
          "Previous chapter or tool",
          List.of(Key.Q, Key.PAGE_UP),
          List.of(),
          List.of(PadButton.LEFT_BUMPER));
  public static final Action NEXT =
      new Action(
          "next",
          "Next chapter or tool",
          List.of(Key.F, Key.PAGE_DOWN),
          List.of(),
          List.of(PadButton.RIGHT_BUMPER));
  public static final Action CODE =
      new Action("code", "Enter a code", List.of(Key.K), List.of(), List.of(PadButton.Y));
  public static final Action EDIT =
      new Action(
          "edit", "Editor, and its panel", List.of(Key.TAB), List.of(), List.of(PadButton.BACK));
  public static final Action VARIANT =
      new Action(
          "variant",
          "Next variant of the tool",
          List.of(Key.R),
          List.of(),
          List.of(PadButton.RIGHT_TRIGGER));
  public static final Action TRY =
      new Action(
          "try", "Try the edited level", List.of(Key.T), List.of(), List.of(PadButton.RIGHT_THUMB));
  public static final Action SAVE =
      new Action(
          "save",
          "Save the edited level",
          List.of(Key.F2),
          List.of(),
          List.of(PadButton.LEFT_THUMB));

  /** Also an entry of the pause menu. */
  public static final Action SHARE =
      new Action(
          "share",
          "Copy this level's code",
          List.of(Key.P),
          List.of(),
          List.of(PadButton.RIGHT_THUMB));

  /** An entry of the pause menu. */
  public static final Action REMIX = Action.of("remix", "Open this level in the editor");

  /** The platform's own, for naming its key in a prompt. */
  public static final Action PAUSE =
      new Action(
          PauseMenu.ACTION_ID,
          "Pause menu",
          List.of(Key.ESCAPE, Key.F1),
          List.of(),
          List.of(PadButton.START));

  /** With one player the keyboard is not shared, so each key works beside WASD or the arrows. */
  public static final Controls CONTROLS =
      Controls.standard(
          1, UNDO, REDO, RESTART, HINT, GHOSTS, OVERVIEW, LEVELS, PREVIOUS, NEXT, CODE, SHARE, EDIT,
          VARIANT, TRY, SAVE);

  private Actions() {}
}
