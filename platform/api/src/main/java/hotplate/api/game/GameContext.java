package hotplate.api.game;

import hotplate.api.audio.Audio;
import hotplate.api.content.Content;
import hotplate.api.fluid.AirSource;
import hotplate.api.input.Prompts;
import hotplate.api.seat.Seats;
import hotplate.api.settings.Setting;
import hotplate.api.storage.Storage;
import hotplate.api.words.Text;
import hotplate.api.words.Words;
import org.osgi.annotation.versioning.ProviderType;

/**
 * All that a game gets from the platform. The host implements it, for the frame thread; it lasts
 * until the game is closed.
 */
@ProviderType
public interface GameContext {
  /** How the game was asked for; after a load, how the saved game was. */
  Launch launch();

  /**
   * The files of all packs. They change only between ticks, and {@link Content#revision} with them.
   */
  Content content();

  /** This game's own files. What is read here must not reach the hashed parts of a snapshot. */
  Storage storage();

  /** Opens the air on whichever provider suits the machine. Close what you open. */
  AirSource air();

  /** Plays sounds; silent in a headless run. */
  Audio audio();

  /** Names the players' own keys and buttons, for hints. */
  Prompts prompts();

  /**
   * Which players are at this machine, and what else differs when the game is played online.
   *
   * @since 1.1
   */
  default Seats seats() {
    return Seats.ONE_SCREEN;
  }

  /** Whether the player wants less movement on screen. For drawing only. */
  boolean reducedMotion();

  /** Shows a sentence over the game for a few seconds, and logs it. */
  void notice(String sentence);

  /**
   * Shows a sentence in each player's own language, and logs it in English.
   *
   * @since 1.1
   */
  default void notice(Text sentence) {
    notice(sentence.toString());
  }

  /**
   * Translates into this machine's language. For drawing and the caption; elsewhere it gives
   * English.
   *
   * @since 1.1
   */
  default Words words() {
    return Words.ENGLISH;
  }

  /**
   * This machine's value of one of the game's own settings; see {@link GameProvider#pauseMenu}.
   *
   * @throws IllegalStateException while the game starts, is restored or ticks, since no rule may
   *     depend on it
   * @since 1.1
   */
  default <T> T setting(Setting<T> setting) {
    return setting.defaultValue();
  }

  /**
   * Puts text on the clipboard once this tick is over, for the player who asked for it: online,
   * only on the machines whose players pressed something in this tick, and never in a replay.
   *
   * @since 1.1
   */
  default void copy(String text) {}

  /** Goes back to the menu once this tick is over. */
  void leave();
}
