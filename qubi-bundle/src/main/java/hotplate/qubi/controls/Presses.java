package hotplate.qubi.controls;

import hotplate.api.input.Action;
import hotplate.api.input.Input;
import hotplate.api.input.Pointer;
import hotplate.qubi.rules.Command;
import hotplate.qubi.tiles.Direction;
import java.util.ArrayList;
import java.util.List;

/** What one tick's input asks for. A click on an action's prompt counts as a press of it. */
public final class Presses {
  private static final String PROMPT = "prompt:";

  private final List<String> ids;

  public Presses(Input input) {
    ids = new ArrayList<>(input.player(0).pressed());
    Pointer pointer = input.pointer();
    if (pointer.clicked() && pointer.target().startsWith(PROMPT)) {
      ids.add(pointer.target().substring(PROMPT.length()));
    }
  }

  /** The id of the hit area that stands for an action. */
  public static String hitArea(Action action) {
    return PROMPT + action.id();
  }

  public boolean has(Action action) {
    return ids.contains(action.id());
  }

  /** In the order pressed. */
  public List<Command> commands() {
    var commands = new ArrayList<Command>();
    for (String id : ids) {
      for (Command command : Command.values()) {
        if (command.name().equalsIgnoreCase(id)) {
          commands.add(command);
        }
      }
    }
    return commands;
  }

  /** The action that moves in a direction. */
  public static Action action(Direction direction) {
    return switch (direction) {
      case UP -> Action.UP;
      case DOWN -> Action.DOWN;
      case LEFT -> Action.LEFT;
      case RIGHT -> Action.RIGHT;
    };
  }
}
