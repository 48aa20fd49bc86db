package hotplate.host.simulation;

import hotplate.api.audio.Listener;
import hotplate.api.audio.Music;
import hotplate.api.audio.Playback;
import hotplate.api.audio.Sound;
import hotplate.api.words.Text;
import java.nio.file.Path;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Something that a game wants done in the world outside it. */
public sealed interface Effect {
  /** Plays a sound once, at a place if it has one. */
  record Play(Sound sound, Playback playback, @Nullable Vector3fc place) implements Effect {
    public Play(Sound sound, Playback playback) {
      this(sound, playback, null);
    }
  }

  /** Keeps a sound repeating. */
  record Loop(String name, Sound sound, Playback playback, @Nullable Vector3fc place)
      implements Effect {
    public Loop(String name, Sound sound, Playback playback) {
      this(name, sound, playback, null);
    }
  }

  /** Says where a player hears from. */
  record Listen(Listener listener) implements Effect {}

  /** Says what music is on. */
  record PlayMusic(Music music) implements Effect {}

  /** Tells the player something. */
  record Notice(Text text) implements Effect {
    public Notice(String sentence) {
      this(Text.verbatim(sentence));
    }
  }

  /** Puts text on the clipboard. */
  record Copy(String text) implements Effect {}

  /** Goes back to the menu. */
  record Leave() implements Effect {}

  /** Replaces one of the game's own files. */
  @SuppressWarnings("ArrayRecordComponent") // Effects are never compared.
  record Write(String name, byte[] bytes) implements Effect {}

  /** Removes one of the game's own files. */
  record Delete(String name) implements Effect {}

  /** Writes a file that the player has named. */
  @SuppressWarnings("ArrayRecordComponent") // Effects are never compared.
  record Export(Path file, byte[] bytes) implements Effect {}

  default boolean isSound() {
    return this instanceof Play
        || this instanceof Loop
        || this instanceof Listen
        || this instanceof PlayMusic;
  }
}
