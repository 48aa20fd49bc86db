package hotplate.qubi.words;

import hotplate.api.input.Action;
import hotplate.api.words.Text;
import hotplate.qubi.controls.Actions;
import hotplate.qubi.tiles.Colour;
import java.util.ArrayList;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Makes messages of what packs say, the same way for the screen and for {@code pack words}. */
public final class Names {
  private static final Pattern KEY = Pattern.compile("\\{([a-z-]+)}");
  private static final int MOST_KEYS = 10;

  private Names() {}

  /** It has no context, so that the menu finds it again in a save's caption. */
  public static Text level(String name) {
    return name.isEmpty() ? Text.EMPTY : Text.of(name);
  }

  public static Text chapter(String title) {
    return title.isEmpty() ? Text.EMPTY : Text.of(title).inContext("chapter");
  }

  /** A tip, in which each {@code {action}} becomes an argument that names the action's key. */
  public static Text tip(String tip, Function<Action, String> keyOf) {
    var keys = new ArrayList<String>();
    String message =
        KEY.matcher(tip)
            .replaceAll(
                braced -> {
                  for (Action action : Actions.CONTROLS.actions()) {
                    if (action.id().equals(braced.group(1)) && keys.size() < MOST_KEYS) {
                      keys.add(keyOf.apply(action));
                      return "{" + (keys.size() - 1) + "}";
                    }
                  }
                  return braced.group();
                });
    return tip.isEmpty() ? Text.EMPTY : Text.of(message, keys.toArray());
  }

  public static Text colour(Colour colour) {
    return switch (colour) {
      case RED -> Text.of("red");
      case GREEN -> Text.of("green");
      case BLUE -> Text.of("blue");
    };
  }
}
