package hotplate.host.drive;

import hotplate.api.input.Action;
import hotplate.api.input.Controls;
import hotplate.api.input.Pointer;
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
    Verb verb = Verb.named(words.get(0));
    List<String> rest = words.subList(1, words.size());
    return new ConsoleCommand(
        verb, verb == Verb.TYPE && !rest.isEmpty() ? List.of(String.join(" ", rest)) : rest);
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

  /** Refuses an input command that a game with these controls cannot take. */
  void checkInput(Controls controls) {
    if (verb.isKey()) {
      player(controls);
      action(controls);
    } else if (verb == Verb.POINT) {
      share(0);
      share(1);
    } else if (verb == Verb.CLICK) {
      button();
    }
  }

  /** A place across the picture. */
  float share(int index) {
    String text = argument(index).replace(',', '.');
    if (!text.matches("\\d+\\.?\\d*|\\.\\d+") || Float.parseFloat(text) > 1) {
      throw new ProblemException(
          "'" + argument(index) + "' is no place in the picture",
          "give a number from 0 to 1, as in: point 0.5 0.25");
    }
    return Float.parseFloat(text);
  }

  /** The button of a click. */
  Pointer.Button button() {
    return switch (arguments.isEmpty() ? "left" : argument(0).toLowerCase(Locale.ROOT)) {
      case "left", "primary" -> Pointer.Button.PRIMARY;
      case "right", "secondary" -> Pointer.Button.SECONDARY;
      case "middle" -> Pointer.Button.MIDDLE;
      default ->
          throw new ProblemException(
              "the mouse has no button '" + argument(0) + "'", "use left, right or middle");
    };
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
