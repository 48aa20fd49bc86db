package hotplate.audio;

import static org.lwjgl.openal.AL10.*;
import static org.lwjgl.openal.EXTEfx.*;
import static org.lwjgl.openal.SOFTSourceSpatialize.AL_SOURCE_SPATIALIZE_SOFT;

import hotplate.api.audio.Listener;
import hotplate.api.audio.Playback;
import java.util.List;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Owns an OpenAL source and its low-pass filter. */
final class Voice implements AutoCloseable {
  /** At this angle OpenAL's stereo mix leaves the far speaker nearly silent. */
  private static final double FULL_PAN_RADIANS = Math.toRadians(60);

  private final int source = alGenSources();
  private final int filter = alGenFilters();
  private final int buffer;
  private Playback asked;
  private @Nullable Vector3fc place;

  /** It is silent until {@link #start}. */
  Voice(int buffer, boolean looping, Playback playback, @Nullable Vector3fc place) {
    this.buffer = buffer;
    asked = playback;
    this.place = place;
    alFilteri(filter, AL_FILTER_TYPE, AL_FILTER_LOWPASS);
    alSourcei(source, AL_BUFFER, buffer);
    alSourcei(source, AL_LOOPING, looping ? AL_TRUE : AL_FALSE);
    if (place != null) {
      // OpenAL would otherwise leave a stereo file where it is.
      alSourcei(source, AL_SOURCE_SPATIALIZE_SOFT, AL_TRUE);
    }
  }

  Voice start(float volume, List<Listener> listeners) {
    apply(volume, listeners);
    alSourcePlay(source);
    return this;
  }

  int buffer() {
    return buffer;
  }

  /** Takes effect with the next {@link #apply}. */
  void restate(Playback playback, @Nullable Vector3fc place) {
    asked = playback;
    this.place = place;
  }

  private Playback heardBy(List<Listener> listeners) {
    Playback loudest = null;
    for (Listener listener : listeners) {
      Playback heard = place == null ? asked : listener.hear(asked, place);
      loudest = loudest == null || heard.gain() > loudest.gain() ? heard : loudest;
    }
    return loudest == null ? asked : loudest;
  }

  void apply(float volume, List<Listener> listeners) {
    Playback playback = heardBy(listeners);
    double angle = playback.pan() * FULL_PAN_RADIANS;
    alSource3f(source, AL_POSITION, (float) Math.sin(angle), 0, (float) -Math.cos(angle));
    alSourcef(source, AL_PITCH, playback.pitch());
    alSourcef(source, AL_GAIN, volume * playback.gain() * playback.air());
    alFilterf(filter, AL_LOWPASS_GAINHF, playback.air() * playback.air());
    alSourcei(source, AL_DIRECT_FILTER, filter);
  }

  boolean finished() {
    return alGetSourcei(source, AL_SOURCE_STATE) == AL_STOPPED;
  }

  @Override
  public void close() {
    alDeleteSources(source);
    alDeleteFilters(filter);
  }
}
