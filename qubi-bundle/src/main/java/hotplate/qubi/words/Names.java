package hotplate.qubi.words;

import hotplate.api.input.Action;
import hotplate.api.words.Text;
import hotplate.qubi.controls.Actions;
import hotplate.qubi.rules.Piece;
import hotplate.qubi.tiles.Colour;
import java.util.ArrayList;
import java.util.function.Function;
import java.util.regex.Pattern;

/** The messages for what packs say and for what levels hold, the same wherever they are needed. */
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

  /** What a family of pieces does, in a line. */
  public static Text rule(Piece.Family family) {
    return switch (family) {
      case GATE -> Text.of("A gate lets in only a cube with its colour on top.");
      case HOLE -> Text.of("A hole swallows the cube. A crate fills it.");
      case TELEPORTER ->
          Text.of("A teleporter sends the cube on from its twin, which has as many dots.");
      case SNOW -> Text.of("Snow is dry ground until it is left, and then ice.");
      case PAINT -> Text.of("Paint colours the bottom face, and so the top.");
      case PILLAR -> Text.of("A pillar rises for good once it has been crossed.");
      case TURNTABLE -> Text.of("A turntable turns both the cube and its way.");
      case SWITCH -> Text.of("With its colour on top, a switch opens and closes every door.");
      case DOOR -> Text.of("Every switch opens the closed doors and closes the open ones.");
      case CRATE -> Text.of("A crate slides on when struck; a coloured one only by its colour.");
    };
  }

  public static Text colour(Colour colour) {
    return switch (colour) {
      case RED -> Text.of("red");
      case GREEN -> Text.of("green");
      case BLUE -> Text.of("blue");
    };
  }
}
