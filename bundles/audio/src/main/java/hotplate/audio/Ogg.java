package hotplate.audio;

import static org.lwjgl.stb.STBVorbis.*;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.NULL;

import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.lwjgl.stb.STBVorbisInfo;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/** Decodes Ogg Vorbis files whole. */
final class Ogg {
  /** Five minutes of stereo at 48 kHz. */
  static final int MAX_SAMPLES = 5 * 60 * 48_000 * 2;

  private Ogg() {}

  /** More than two channels are mixed down to two. Throws {@link ProblemException}. */
  static Clip decode(String origin, byte[] bytes, int maxSamples) {
    ByteBuffer file = MemoryUtil.memAlloc(bytes.length + 1).put(bytes).flip();
    long decoder = NULL;
    try (MemoryStack stack = stackPush()) {
      decoder = stb_vorbis_open_memory(file, stack.mallocInt(1), null);
      if (decoder == NULL) {
        throw problem(origin, "this is not an Ogg Vorbis sound", "export it again as Ogg Vorbis");
      }
      STBVorbisInfo info = stb_vorbis_get_info(decoder, STBVorbisInfo.malloc(stack));
      int channels = Math.min(2, info.channels());
      long stated = Integer.toUnsignedLong(stb_vorbis_stream_length_in_samples(decoder)) * channels;
      if (stated > maxSamples) {
        throw problem(origin, "this sound is longer than 5 minutes at 48 kHz", "shorten it");
      }
      short[] samples = new short[(int) stated];
      int frames = stb_vorbis_get_samples_short_interleaved(decoder, channels, samples);
      if (frames == 0) {
        throw problem(origin, "this sound is empty or cut short", "export it again");
      }
      int length = frames * channels;
      return new Clip(
          length == stated ? samples : Arrays.copyOf(samples, length),
          channels,
          info.sample_rate());
    } finally {
      if (decoder != NULL) {
        stb_vorbis_close(decoder);
      }
      MemoryUtil.memFree(file);
    }
  }

  private static ProblemException problem(String origin, String cause, String remedy) {
    return new ProblemException(new Problem(origin, 0, cause, remedy));
  }
}
