package hotplate.codebread.rules;

import hotplate.codebread.rules.inventory.Carrying;
import hotplate.codebread.rules.inventory.Throwing;
import hotplate.codebread.rules.state.Command;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.rules.use.Interactions;
import hotplate.codebread.rules.use.Menus;
import hotplate.codebread.rules.walking.Walking;
import java.util.List;

/** Carries out one person's commands. */
final class Commands {
  private Commands() {}

  static void apply(ShiftState state, Person person, List<Command> commands) {
    person.walking = false;
    if (person.fainted) {
      return;
    }
    Menus.closeIfGone(state, person);
    for (Command command : commands) {
      if (command instanceof Command.Walk walk) {
        if (person.task == null && person.menuOwner == 0) {
          Walking.walk(state, person, walk.x(), walk.y());
        }
      } else if (command instanceof Command.Press press) {
        press(state, person, press);
      }
    }
    Interactions.finishTask(state, person);
  }

  private static void press(ShiftState state, Person person, Command.Press press) {
    switch (press) {
      case USE -> {
        if (person.menuOwner != 0) {
          Menus.choose(state, person);
        } else {
          Interactions.use(state, person);
        }
      }
      case DROP -> Carrying.dropSelected(state, person);
      case NEXT_ITEM -> Carrying.selectNext(state, person);
      case CURSOR_UP -> Menus.move(state, person, -1);
      case CURSOR_DOWN -> Menus.move(state, person, 1);
      case THROW -> Throwing.throwSelected(state, person);
      case ORDER -> Menus.openForNextCrewmate(state, person);
      case BACK -> {
        Menus.close(state, person);
        person.task = null;
        person.dragging = 0;
      }
    }
  }
}
