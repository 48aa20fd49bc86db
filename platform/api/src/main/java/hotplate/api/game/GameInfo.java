package hotplate.api.game;

import hotplate.api.input.Controls;
import java.util.List;
import java.util.Map;

/**
 * What the menu and the command line know of a game.
 *
 * @param id a lower-case word: {@code hotplate play ID}
 * @param tagline a sentence for the menu
 * @param options what {@code play} takes for this game, beyond the usual
 * @param modes the ways in that the menu lists; the first is the usual one
 */
public record GameInfo(
    String id,
    String title,
    String tagline,
    Controls controls,
    List<Option> options,
    List<Mode> modes) {
  /** Copies the lists; throws {@link IllegalArgumentException} for an id of another form. */
  public GameInfo {
    if (!id.matches("[a-z][a-z0-9-]*")) {
      throw new IllegalArgumentException("a game's id is a lower-case word, not '" + id + "'");
    }
    options = List.copyOf(options);
    modes = List.copyOf(modes);
  }

  /** A game with no options and one way in. */
  public static GameInfo of(String id, String title, String tagline, Controls controls) {
    return new GameInfo(
        id, title, tagline, controls, List.of(), List.of(new Mode("Play", Map.of())));
  }

  /**
   * An option with one value, such as {@code --level FILE|ID}. It reaches the game in {@link
   * Launch#options}.
   *
   * @param name with no leading hyphens; not one that {@code play} has itself, such as {@code seed}
   */
  public record Option(String name, String valueLabel, String description) {}

  /** An entry of the menu, and the launch options that it stands for. */
  public record Mode(String label, Map<String, String> options) {
    /** Copies the options. */
    public Mode {
      options = Map.copyOf(options);
    }
  }
}
