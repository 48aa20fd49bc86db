package hotplate.host.drive;

import hotplate.api.input.Action;
import hotplate.api.input.Controls;
import hotplate.api.problem.ProblemException;
import hotplate.api.toml.Spelling;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** One console command with the right number of arguments. */
public record ConsoleCommand(Verb verb, List<String> arguments) {
  public ConsoleCommand {
    arguments = List.copyOf(arguments);
    verb.checkCount(arguments.size());
  }

  /** Takes the command's name, then its arguments. */
  public static ConsoleCommand of(List<String> words) {
    if (words.isEmpty()) {
      throw new ProblemException("the command is empty", "type 'help' for a list");
    }
    return new ConsoleCommand(Verb.named(words.get(0)), words.subList(1, words.size()));
  }

  String argument(int index) {
    return arguments.get(index);
  }

  Path path(int index) {
    try {
      return Path.of(argument(index));
    } catch (InvalidPathException e) {
      throw new ProblemException(
          "'" + argument(index) + "' cannot name a file", "check it for odd characters");
    }
  }

  /** The player of an input command, counted from 0. */
  int player(Controls controls) {
    if (!argument(0).matches("[1-4]") || Integer.parseInt(argument(0)) > controls.maxPlayers()) {
      throw new ProblemException(
          "there is no player '" + argument(0) + "'",
          controls.maxPlayers() == 1
              ? "this game has only player 1"
              : "count from 1 to " + controls.maxPlayers());
    }
    return Integer.parseInt(argument(0)) - 1;
  }

  /** The id of an input command's action. */
  String action(Controls controls) {
    String id = argument(1).toLowerCase(Locale.ROOT);
    List<String> known = controls.actions().stream().map(Action::id).toList();
    if (!known.contains(id)) {
      throw new ProblemException(
          "this game has no action '" + argument(1) + "'", Spelling.remedy(id, known));
    }
    return id;
  }
}
