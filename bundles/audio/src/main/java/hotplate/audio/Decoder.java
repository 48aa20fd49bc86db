package hotplate.audio;

import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import java.nio.ShortBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.lwjgl.BufferUtils;

/** Gives a sound's samples a stretch at a time. A frame is one sample of each channel. */
interface Decoder extends AutoCloseable {
  /** Five minutes of stereo at 48 kHz. */
  int MAX_WHOLE_SAMPLES = 5 * 60 * 48_000 * 2;

  int MAX_SECONDS = 2 * 60 * 60;

  /** 1 or 2: more are mixed down. */
  int channels();

  int hertz();

  long frames();

  /** Fills a direct buffer from its position on, as far as the sound lasts. */
  void read(ShortBuffer samples);

  void seek(long frame);

  @Override
  void close();

  /** Goes by the file's first bytes, whatever its name. Throws {@link ProblemException}. */
  static Decoder open(String origin, byte[] bytes) {
    boolean riff =
        new String(bytes, 0, Math.min(4, bytes.length), StandardCharsets.US_ASCII).equals("RIFF");
    Decoder decoder = riff ? Wav.open(origin, bytes) : Ogg.open(origin, bytes);
    long frames = decoder.frames();
    int hertz = decoder.hertz();
    if (frames > 0 && hertz >= 1000 && hertz <= 768_000 && frames / hertz <= MAX_SECONDS) {
      return decoder;
    }
    decoder.close();
    if (frames <= 0) {
      throw cutShort(origin);
    }
    throw hertz < 1000 || hertz > 768_000
        ? problem(origin, "this sound has " + hertz + " samples a second", "export it at 48 kHz")
        : problem(origin, "this sound is longer than 2 hours", "shorten it");
  }

  /** Decodes a whole file. Throws {@link ProblemException}. */
  static Clip whole(String origin, byte[] bytes, int maxSamples) {
    try (Decoder decoder = open(origin, bytes)) {
      long stated = decoder.frames() * decoder.channels();
      if (stated > maxSamples) {
        throw problem(
            origin,
            "this sound is longer than 5 minutes at 48 kHz",
            "shorten it, or play it as music");
      }
      short[] samples = new short[(int) stated];
      ShortBuffer stretch = BufferUtils.createShortBuffer(1 << 13);
      int length = 0;
      do {
        decoder.read(stretch.clear().limit(Math.min(stretch.capacity(), samples.length - length)));
        stretch.get(0, samples, length, stretch.position());
        length += stretch.position();
      } while (stretch.position() > 0 && length < samples.length);
      if (length == 0) {
        throw cutShort(origin);
      }
      return new Clip(
          length == stated ? samples : Arrays.copyOf(samples, length),
          decoder.channels(),
          decoder.hertz());
    }
  }

  static ProblemException cutShort(String origin) {
    return problem(origin, "this sound is empty or cut short", "export it again");
  }

  static ProblemException problem(String origin, String cause, String remedy) {
    return new ProblemException(new Problem(origin, 0, cause, remedy));
  }
}
