package hotplate.audio;

import static org.lwjgl.openal.AL10.AL_BUFFERS_PROCESSED;
import static org.lwjgl.openal.AL10.AL_FORMAT_MONO16;
import static org.lwjgl.openal.AL10.AL_FORMAT_STEREO16;
import static org.lwjgl.openal.AL10.AL_GAIN;
import static org.lwjgl.openal.AL10.AL_PLAYING;
import static org.lwjgl.openal.AL10.AL_SOURCE_STATE;
import static org.lwjgl.openal.AL10.AL_STOPPED;
import static org.lwjgl.openal.AL10.alBufferData;
import static org.lwjgl.openal.AL10.alDeleteBuffers;
import static org.lwjgl.openal.AL10.alDeleteSources;
import static org.lwjgl.openal.AL10.alGenBuffers;
import static org.lwjgl.openal.AL10.alGenSources;
import static org.lwjgl.openal.AL10.alGetSourcei;
import static org.lwjgl.openal.AL10.alSourcePlay;
import static org.lwjgl.openal.AL10.alSourceQueueBuffers;
import static org.lwjgl.openal.AL10.alSourceUnqueueBuffers;
import static org.lwjgl.openal.AL10.alSourcef;
import static org.lwjgl.openal.AL11.AL_SAMPLE_OFFSET;

import hotplate.api.audio.Music;
import java.nio.ShortBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import org.lwjgl.system.MemoryUtil;

/** Plays a decoder through a short queue of buffers. It owns them, the source and the decoder. */
final class Stream implements AutoCloseable {
  /** A second in all, which outlasts the decoding of a long effect on the same thread. */
  private static final int BUFFERS = 8;

  private final Decoder decoder;
  private final ShortBuffer stretch;
  private final int source = alGenSources();
  private final Deque<Integer> queuedFrames = new ArrayDeque<>();
  private final Deque<Integer> spare = new ArrayDeque<>();
  private final int[] buffers = new int[BUFFERS];
  private long framesPlayed;
  private boolean exhausted;

  /** Starts silent, as if it had been playing for a time, loops included. */
  Stream(Decoder decoder, Music music, double fromSeconds) {
    this.decoder = decoder;
    stretch = MemoryUtil.memAllocShort(decoder.hertz() / BUFFERS * decoder.channels());
    alGenBuffers(buffers);
    for (int buffer : buffers) {
      spare.add(buffer);
    }
    alSourcef(source, AL_GAIN, 0);
    framesPlayed = Math.round(fromSeconds * decoder.hertz());
    long start = loopStart(music);
    if (framesPlayed < decoder.frames()) {
      decoder.seek(framesPlayed);
    } else if (music.loops()) {
      decoder.seek(start + (framesPlayed - start) % (decoder.frames() - start));
    } else {
      exhausted = true;
    }
  }

  private long loopStart(Music music) {
    long start = Math.round((double) music.loopStartSeconds() * decoder.hertz());
    return start < decoder.frames() ? start : 0;
  }

  void setGain(float gain) {
    alSourcef(source, AL_GAIN, gain);
  }

  /** How long it has played, by the device's clock. */
  double seconds() {
    boolean stopped = alGetSourcei(source, AL_SOURCE_STATE) == AL_STOPPED;
    long queued =
        stopped
            ? queuedFrames.stream().mapToLong(Integer::longValue).sum()
            : alGetSourcei(source, AL_SAMPLE_OFFSET);
    return (double) (framesPlayed + queued) / decoder.hertz();
  }

  boolean hasEnded() {
    return exhausted && queuedFrames.isEmpty();
  }

  /** Replaces the buffers that have been played, and starts the source if it has run dry. */
  void refill(Music music) {
    boolean playing = alGetSourcei(source, AL_SOURCE_STATE) == AL_PLAYING;
    for (int done = alGetSourcei(source, AL_BUFFERS_PROCESSED); done > 0; done--) {
      spare.add(alSourceUnqueueBuffers(source));
      framesPlayed += queuedFrames.remove();
    }
    while (!exhausted && !spare.isEmpty()) {
      decode(music);
      if (stretch.hasRemaining()) {
        int buffer = spare.remove();
        int format = decoder.channels() == 1 ? AL_FORMAT_MONO16 : AL_FORMAT_STEREO16;
        alBufferData(buffer, format, stretch, decoder.hertz());
        alSourceQueueBuffers(source, buffer);
        queuedFrames.add(stretch.remaining() / decoder.channels());
      }
    }
    if (!playing && !queuedFrames.isEmpty()) {
      alSourcePlay(source);
    }
  }

  /** The loop's start follows its end within one buffer, so there is no gap. */
  private void decode(Music music) {
    decoder.read(stretch.clear());
    while (stretch.hasRemaining() && !exhausted) {
      int before = stretch.position();
      if (music.loops()) {
        decoder.seek(loopStart(music));
        decoder.read(stretch);
      }
      exhausted = stretch.position() == before;
    }
    stretch.flip();
  }

  @Override
  public void close() {
    alDeleteSources(source);
    alDeleteBuffers(buffers);
    MemoryUtil.memFree(stretch);
    decoder.close();
  }
}
