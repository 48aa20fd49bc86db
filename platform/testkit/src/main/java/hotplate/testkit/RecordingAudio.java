package hotplate.testkit;

import hotplate.api.audio.Audio;
import hotplate.api.audio.Playback;
import hotplate.api.audio.Sound;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Makes no sound, and remembers what it was asked for. */
public final class RecordingAudio implements Audio {
  private final List<Cue> played = new ArrayList<>();
  private final Map<String, Cue> loops = new LinkedHashMap<>();

  /** A sound, and how it was to be played. */
  public record Cue(Sound sound, Playback playback) {}

  @Override
  public void play(Sound sound, Playback playback) {
    played.add(new Cue(sound, playback));
  }

  @Override
  public void loop(String name, Sound sound, Playback playback) {
    loops.put(name, new Cue(sound, playback));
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
  }
}
