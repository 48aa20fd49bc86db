package hotplate.api.audio;

import org.osgi.annotation.versioning.ProviderType;

/**
 * Plays a game's sounds. The host hands one to each game, for the frame thread. Calls return at
 * once, and with no sound device they do nothing: no rule may depend on them.
 */
@ProviderType
public interface Audio {

  /** Plays a sound once. */
  void play(Sound sound, Playback playback);

  /** Plays a sound once, as it is. */
  default void play(Sound sound) {
    play(sound, Playback.PLAIN);
  }

  /**
   * Keeps a sound repeating. Say it again in every tick or every frame: a loop that goes unsaid for
   * a tenth of a second fades out. So there is no handle to save, and loops survive any swap.
   *
   * @param name tells this loop from the others, such as {@code fire-3}
   */
  void loop(String name, Sound sound, Playback playback);
}
