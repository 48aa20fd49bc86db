package hotplate.codebread.rules;

import hotplate.codebread.rules.inventory.Carrying;
import hotplate.codebread.rules.state.Command;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.Run;
import hotplate.codebread.rules.use.Deeds;
import hotplate.codebread.rules.use.Menus;
import hotplate.codebread.rules.walking.Walking;
import java.util.List;

/** Carries out one person's commands. */
final class Commands {
  private Commands() {}

  static void apply(Run run, Person person, List<Command> commands) {
    person.walking = false;
    if (person.fainted) {
      return;
    }
    Menus.closeIfGone(run, person);
    for (Command command : commands) {
      if (command instanceof Command.Walk walk) {
        if (person.task == null && person.menuOwner == 0) {
          Walking.walk(run, person, walk.x(), walk.y());
        }
      } else if (command instanceof Command.Press press) {
        press(run, person, press);
      }
    }
    Deeds.finishTask(run, person);
  }

  private static void press(Run run, Person person, Command.Press press) {
    switch (press) {
      case USE -> {
        if (person.menuOwner != 0) {
          Menus.choose(run, person);
        } else {
          Deeds.use(run, person);
        }
      }
      case DROP -> Carrying.dropSelected(run, person);
      case NEXT_ITEM -> Carrying.selectNext(run, person);
      case CURSOR_UP -> Menus.move(run, person, -1);
      case CURSOR_DOWN -> Menus.move(run, person, 1);
      case BACK -> {
        Menus.close(run, person);
        person.task = null;
        person.dragging = 0;
      }
    }
  }
}
