package hotplate.host.simulation;

import hotplate.api.settings.Settings;
import hotplate.api.words.Words;
import java.util.Optional;

/**
 * What this machine's player has chosen for a game, on which no rule may depend.
 *
 * @param settings asked for the game's own
 * @param inRules whether ticks may see them too, as those of a menu may, which is never shared
 */
public record Preferences(Words words, Optional<Settings> settings, boolean inRules) {
  /** English, and every setting at its default. */
  public static final Preferences NONE = new Preferences(Words.ENGLISH, Optional.empty(), false);
}
