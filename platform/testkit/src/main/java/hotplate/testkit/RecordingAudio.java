package hotplate.testkit;

import hotplate.api.audio.Audio;
import hotplate.api.audio.Listener;
import hotplate.api.audio.Music;
import hotplate.api.audio.Playback;
import hotplate.api.audio.Sound;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Makes no sound, and remembers what it was asked for. */
public final class RecordingAudio implements Audio {
  private final List<Cue> played = new ArrayList<>();
  private final Map<String, Cue> loops = new LinkedHashMap<>();
  private final List<Listener> listeners = new ArrayList<>();
  private @Nullable Music music;

  /** A sound, how it was to be played, and where, if it was placed. */
  public record Cue(Sound sound, Playback playback, @Nullable Vector3fc place) {
    public Cue(Sound sound, Playback playback) {
      this(sound, playback, null);
    }
  }

  @Override
  public void play(Sound sound, Playback playback) {
    played.add(new Cue(sound, playback));
  }

  @Override
  public void play(Sound sound, Playback playback, Vector3fc place) {
    played.add(new Cue(sound, playback, new Vector3f(place)));
  }

  @Override
  public void loop(String name, Sound sound, Playback playback) {
    loops.put(name, new Cue(sound, playback));
  }

  @Override
  public void loop(String name, Sound sound, Playback playback, Vector3fc place) {
    loops.put(name, new Cue(sound, playback, new Vector3f(place)));
  }

  @Override
  public void listen(Listener listener) {
    listeners.add(listener);
  }

  @Override
  public void music(Music music) {
    this.music = music;
  }

  /** The music that was last asked for. */
  public Optional<Music> music() {
    return Optional.ofNullable(music);
  }

  /** The listeners that were stated, in order. */
  public List<Listener> listeners() {
    return List.copyOf(listeners);
  }

  /** What was played once, in order. */
  public List<Cue> played() {
    return List.copyOf(played);
  }

  /** The sounds of {@link #played()}. */
  public List<Sound> sounds() {
    return played.stream().map(Cue::sound).toList();
  }

  /** Each loop by name, as it was last stated. */
  public Map<String, Cue> loops() {
    return new LinkedHashMap<>(loops);
  }

  /** Forgets all that was asked for so far. */
  public void clear() {
    played.clear();
    loops.clear();
    listeners.clear();
    music = null;
  }
}
