package hotplate.api.audio;

import org.joml.Vector3fc;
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
   * Plays a sound once at a place in the world, as the {@linkplain #listen listener} hears it.
   *
   * @since 1.1
   */
  default void play(Sound sound, Playback playback, Vector3fc place) {
    play(sound, playback);
  }

  /**
   * Plays a sound once at a place in the world.
   *
   * @since 1.1
   */
  default void play(Sound sound, Vector3fc place) {
    play(sound, Playback.PLAIN, place);
  }

  /**
   * Keeps a sound repeating. Say it again in every tick or every frame: a loop that goes unsaid for
   * a tenth of a second fades out. So there is no handle to save, and loops survive any swap.
   *
   * @param name tells this loop from the others, such as {@code fire-3}
   */
  void loop(String name, Sound sound, Playback playback);

  /**
   * Keeps a sound repeating at a place in the world, which may move from call to call.
   *
   * @since 1.1
   */
  default void loop(String name, Sound sound, Playback playback, Vector3fc place) {
    loop(name, sound, playback);
  }

  /**
   * Says where a player at this machine is. Call it in {@code describe}, for each such player: a
   * placed sound is heard by the one to whom it is loudest. With none, places are ignored.
   *
   * @since 1.1
   */
  default void listen(Listener listener) {}

  /**
   * Says what music belongs to this frame. Call it in {@code describe}. The same piece plays on,
   * through pauses, swaps and rewinds; another is cross-faded to; and when frames name none, it
   * fades out. Of several calls in one frame the last counts.
   *
   * @since 1.1
   */
  default void music(Music music) {}
}
