package hotplate.codebread.controls;

import hotplate.api.input.Action;
import hotplate.api.input.Axis;
import hotplate.api.input.PlayerInput;
import hotplate.api.input.Pointer;
import hotplate.codebread.rules.state.Command;
import hotplate.codebread.rules.state.Menu;
import hotplate.codebread.rules.state.Person;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;

/** One player's buttons, as commands for their person. */
public final class InputMapper {
  private InputMapper() {}

  /**
   * Whether a player asks for the pause screen: {@code back} does when there is nothing else to
   * back out of.
   */
  public static boolean pauses(PlayerInput input, Person person) {
    return input.wasPressed(Actions.PAUSE)
        || (input.wasPressed(Action.BACK) && !canBackOut(person));
  }

  /** Whether {@code back} has a menu to close, a task to stop or something to let go. */
  public static boolean canBackOut(Person person) {
    return person.menu != null || person.task != null || person.dragging != 0;
  }

  public static List<Command> commands(PlayerInput input, Person person) {
    var commands = new ArrayList<Command>();
    Menu menu = person.menu;
    // Sideways walks out of a menu, and any direction out of one that only shows progress.
    boolean vertical = input.wasPressed(Action.UP) || input.wasPressed(Action.DOWN);
    boolean sideways =
        (input.wasPressed(Action.LEFT) || input.wasPressed(Action.RIGHT))
            && !input.isHeld(Action.UP)
            && !input.isHeld(Action.DOWN);
    add(
        commands,
        input.wasPressed(Action.BACK)
            || (menu != null && (sideways || (vertical && menu.bake() != null))),
        Command.Press.BACK);
    add(commands, menu != null && input.wasPressed(Action.UP), Command.Press.CURSOR_UP);
    add(commands, menu != null && input.wasPressed(Action.DOWN), Command.Press.CURSOR_DOWN);
    add(commands, input.wasPressed(Actions.NEXT), Command.Press.NEXT_ITEM);
    add(commands, input.wasPressed(Actions.DROP), Command.Press.DROP);
    add(commands, input.wasPressed(Actions.THROW), Command.Press.THROW);
    add(commands, input.wasPressed(Actions.ORDER), Command.Press.ORDER);
    add(commands, input.wasPressed(Action.USE), Command.Press.USE);
    if (menu == null) {
      commands.add(new Command.Walk(input.value(Axis.X), input.value(Axis.Y)));
    }
    return commands;
  }

  /** All players as one, for the screens whose cursor they share. */
  public static PlayerInput together(List<PlayerInput> players) {
    var held = new HashSet<String>();
    var pressed = new ArrayList<String>();
    for (PlayerInput player : players) {
      held.addAll(player.held());
      pressed.addAll(player.pressed());
    }
    return new PlayerInput(held, pressed, Map.of());
  }

  /** Whether a mouse did anything in a tick. */
  public static boolean isInUse(Pointer pointer) {
    return pointer.moved() || pointer.wheel() != 0 || !pointer.pressed().isEmpty();
  }

  private static void add(List<Command> commands, boolean wanted, Command command) {
    if (wanted) {
      commands.add(command);
    }
  }
}
