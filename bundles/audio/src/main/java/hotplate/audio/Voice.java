package hotplate.audio;

import static org.lwjgl.openal.AL10.*;
import static org.lwjgl.openal.EXTEfx.*;

import hotplate.api.audio.Playback;

/** Owns an OpenAL source and its low-pass filter. */
final class Voice implements AutoCloseable {
  /** At this angle OpenAL's stereo mix leaves the far speaker nearly silent. */
  private static final double FULL_PAN_RADIANS = Math.toRadians(60);

  private final int source = alGenSources();
  private final int filter = alGenFilters();
  private final int buffer;
  private Playback playback;

  Voice(int buffer, boolean looping, Playback playback, float volume) {
    this.buffer = buffer;
    this.playback = playback;
    alFilteri(filter, AL_FILTER_TYPE, AL_FILTER_LOWPASS);
    alSourcei(source, AL_BUFFER, buffer);
    alSourcei(source, AL_LOOPING, looping ? AL_TRUE : AL_FALSE);
    apply(volume);
    alSourcePlay(source);
  }

  int buffer() {
    return buffer;
  }

  /** Takes effect with the next {@link #apply}. */
  void restate(Playback playback) {
    this.playback = playback;
  }

  void apply(float volume) {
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
