package hotplate.audio;

import static org.lwjgl.openal.AL10.AL_NONE;
import static org.lwjgl.openal.ALC11.*;
import static org.lwjgl.openal.EXTThreadLocalContext.alcSetThreadContext;
import static org.lwjgl.system.MemoryUtil.NULL;

import hotplate.api.audio.Listener;
import hotplate.api.audio.Playback;
import hotplate.api.audio.Sound;
import hotplate.api.content.Content;
import hotplate.api.settings.Setting;
import hotplate.api.settings.Settings;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;
import org.lwjgl.openal.AL;
import org.lwjgl.openal.ALC;
import org.lwjgl.openal.ALCCapabilities;

/** Owns an open device and all that plays on it. It belongs to the thread that opened it. */
final class Mixer implements AutoCloseable {
  /**
   * How long a loop plays on after its last call: longer than the gap between two ticks or two
   * frames.
   */
  static final double HOLD_SECONDS = 0.1;

  static final double FADE_SECONDS = 0.15;

  /** One more ends the oldest. */
  private static final int MAX_EFFECTS = 48;

  /** Further loops stay silent until one ends. */
  private static final int MAX_LOOPS = 64;

  private final long device;
  private final long context;
  private final Settings settings;
  private final Content content;
  private final Buffers buffers;
  private final MusicPlayer music;
  private final Restated<Listener> listeners = new Restated<>();
  private final Deque<Voice> effects = new ArrayDeque<>();
  private final Map<String, Loop> loops = new HashMap<>();

  private static final class Loop {
    final Sound sound;
    final Voice voice;
    long contentRevision;
    boolean said = true;
    double unsaidSeconds;
    double level;

    Loop(Sound sound, Voice voice, long contentRevision) {
      this.sound = sound;
      this.voice = voice;
      this.contentRevision = contentRevision;
    }

    /** Tells whether it can still be heard. */
    boolean fade(double elapsedSeconds) {
      unsaidSeconds = said ? 0 : unsaidSeconds + elapsedSeconds;
      said = false;
      double ceiling = Math.min(1, (HOLD_SECONDS + FADE_SECONDS - unsaidSeconds) / FADE_SECONDS);
      level = Math.min(ceiling, level + elapsedSeconds / FADE_SECONDS);
      return ceiling > 0;
    }
  }

  private Mixer(
      long device, long context, Settings settings, Content content, Consumer<String> warnings) {
    this.device = device;
    this.context = context;
    this.settings = settings;
    this.content = content;
    buffers = new Buffers(content, warnings, this::isPlaying);
    music = new MusicPlayer(content, warnings);
  }

  /** Empty if there is no device. */
  static Optional<Mixer> open(
      SoundDevice soundDevice, Settings settings, Content content, Consumer<String> warnings) {
    long device = soundDevice.openDevice();
    if (device == NULL) {
      return Optional.empty();
    }
    ALCCapabilities capabilities = ALC.createCapabilities(device, BufferUtils::createPointerBuffer);
    long context = alcCreateContext(device, soundDevice.attributes());
    if (context == NULL) {
      alcCloseDevice(device);
      return Optional.empty();
    }
    alcSetThreadContext(context);
    AL.createCapabilities(capabilities, BufferUtils::createPointerBuffer);
    return Optional.of(new Mixer(device, context, settings, content, warnings));
  }

  long device() {
    return device;
  }

  String deviceName() {
    return Objects.requireNonNullElse(alcGetString(device, ALC_ALL_DEVICES_SPECIFIER), "unnamed");
  }

  MusicPlayer music() {
    return music;
  }

  /** Keeps the music going between frames. */
  void updateMusic() {
    music.update(volume(Setting.MUSIC_VOLUME));
  }

  void listen(Listener listener) {
    listeners.say(listener);
  }

  void play(Sound sound, Playback playback, @Nullable Vector3fc place) {
    int buffer = buffers.get(sound, false);
    if (buffer != AL_NONE) {
      if (effects.size() == MAX_EFFECTS) {
        effects.remove().close();
      }
      effects.add(
          new Voice(buffer, false, playback, place)
              .start(volume(Setting.EFFECTS_VOLUME), listeners.get()));
    }
  }

  void loop(String name, Sound sound, Playback playback, @Nullable Vector3fc place) {
    Loop loop = loops.get(name);
    if (loop != null && stillPlays(loop, sound)) {
      loop.said = true;
      loop.voice.restate(playback, place);
      return;
    }
    if (loop != null) {
      loop.voice.close();
      loops.remove(name);
    }
    int buffer = loops.size() < MAX_LOOPS ? buffers.get(sound, true) : AL_NONE;
    if (buffer != AL_NONE) {
      Voice voice = new Voice(buffer, true, playback, place).start(0, listeners.get());
      loops.put(name, new Loop(sound, voice, content.revision()));
    }
  }

  private boolean stillPlays(Loop loop, Sound sound) {
    if (!loop.sound.equals(sound)) {
      return false;
    }
    long before = loop.contentRevision;
    loop.contentRevision = content.revision();
    return before == loop.contentRevision || buffers.get(sound, true) == loop.voice.buffer();
  }

  void endFrame(double elapsedSeconds) {
    music.endFrame(elapsedSeconds);
    updateMusic();
    List<Listener> hearing = listeners.endFrame(elapsedSeconds);
    for (Iterator<Voice> each = effects.iterator(); each.hasNext(); ) {
      Voice voice = each.next();
      if (voice.finished()) {
        voice.close();
        each.remove();
      } else {
        voice.apply(volume(Setting.EFFECTS_VOLUME), hearing);
      }
    }
    for (Iterator<Loop> each = loops.values().iterator(); each.hasNext(); ) {
      Loop loop = each.next();
      if (loop.fade(elapsedSeconds)) {
        loop.voice.apply((float) loop.level * volume(Setting.AMBIENCE_VOLUME), hearing);
      } else {
        loop.voice.close();
        each.remove();
      }
    }
  }

  /** Squared, so that a slider's steps sound even. */
  private float volume(Setting.Range kind) {
    float volume = settings.get(Setting.VOLUME) * settings.get(kind);
    return volume * volume;
  }

  private boolean isPlaying(int buffer) {
    return effects.stream().anyMatch(voice -> voice.buffer() == buffer)
        || loops.values().stream().anyMatch(loop -> loop.voice.buffer() == buffer);
  }

  @Override
  public void close() {
    effects.forEach(Voice::close);
    loops.values().forEach(loop -> loop.voice.close());
    music.close();
    buffers.close();
    AL.setCurrentThread(null);
    alcSetThreadContext(NULL);
    alcDestroyContext(context);
    alcCloseDevice(device);
  }
}
