package hotplate.codebread.controls;

import hotplate.api.input.Action;
import hotplate.api.input.Axis;
import hotplate.api.input.Controls;
import hotplate.api.input.Key;
import hotplate.api.input.PadButton;
import hotplate.api.pause.PauseMenu;
import hotplate.api.seat.OnlineActions;
import java.util.List;

/** Code Bread's own actions, beside the standard ones. */
public final class Actions {
  public static final Action DROP =
      new Action(
          "drop",
          "Drop",
          List.of(Key.Q),
          List.of(Key.RIGHT_SHIFT, Key.COMMA),
          List.of(PadButton.X));
  public static final Action NEXT =
      new Action(
          "next",
          "Next item",
          List.of(Key.TAB, Key.R),
          List.of(Key.RIGHT_CONTROL, Key.SLASH),
          List.of(PadButton.Y, PadButton.RIGHT_BUMPER));

  /** Whatever backs out of something opens the platform's pause menu when nothing is left. */
  public static final Action PAUSE_MENU =
      new Action(
          PauseMenu.ACTION_ID,
          "Pause menu",
          List.of(Key.ESCAPE, Key.P, Key.F1),
          List.of(Key.BACKSPACE),
          List.of(PadButton.START, PadButton.B));

  /** Opens the pause screen that the replays and scripts of 1.0.0 steer, at one screen only. */
  public static final Action PAUSE = Action.of("pause", "Pause, and show the keys");

  public static final Action THROW =
      Action.of("throw", "Throw", Key.F, Key.APOSTROPHE, PadButton.RIGHT_TRIGGER);
  public static final Action ORDER =
      Action.of("order", "Give a crewmate orders", Key.G, Key.SEMICOLON, PadButton.LEFT_BUMPER);

  public static final Action RESTART = Action.of("restart", "Restart shift");
  public static final Action SELECT = Action.of("select", "Choose a shift");
  public static final Action GIVE_UP = Action.of("give-up", "Give up the voyage");
  public static final Action FLOW =
      new Action(
          "flow", "Show the air's flow", List.of(Key.F4), List.of(), List.of(PadButton.BACK));

  public static final Action MARKER =
      Action.of(OnlineActions.MARKER, "Over here", Key.C, Key.PERIOD, PadButton.RIGHT_THUMB);

  public static final Controls CONTROLS =
      Controls.standard(
              Controls.MAX_PLAYERS, DROP, NEXT, PAUSE_MENU, PAUSE, FLOW, MARKER, THROW, ORDER)
          .withAxes(Axis.X, Axis.Y);

  private Actions() {}
}
