package hotplate.audio;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.function.DoubleUnaryOperator;

/** WAV files made in code, with a chunk of odd length before the samples, as editors leave. */
final class WavFiles {
  static final int HERTZ = 24_000;

  private WavFiles() {}

  /** Half a second of each pitch in turn, in 16-bit stereo. */
  static byte[] notes(double... hertz) {
    return of(1, 16, 2, hertz.length / 2.0, t -> sine(hertz[(int) (2 * t)], t));
  }

  static double sine(double hertz, double seconds) {
    return 0.5 * Math.sin(2 * Math.PI * hertz * seconds);
  }

  /** Coding 1 is integers and 3 floats. More than 16 bits take the extensible header. */
  static byte[] of(int coding, int bits, int channels, double seconds, DoubleUnaryOperator wave) {
    int frames = (int) (seconds * HERTZ);
    int block = channels * bits / 8;
    ByteBuffer file = ByteBuffer.allocate(80 + frames * block).order(ByteOrder.LITTLE_ENDIAN);
    file.put("RIFF".getBytes(US_ASCII)).putInt(file.limit() - 8);
    file.put("WAVEfmt ".getBytes(US_ASCII)).putInt(40).putChar((char) (bits > 16 ? -2 : coding));
    file.putChar((char) channels).putInt(HERTZ).putInt(HERTZ * block).putChar((char) block);
    file.putChar((char) bits).putChar((char) 22).putChar((char) bits).putInt(0);
    file.putInt(coding).put(new byte[12]);
    file.put("note".getBytes(US_ASCII)).putInt(3).putInt(0);
    file.put("data".getBytes(US_ASCII)).putInt(frames * block);
    for (int i = 0; i < frames * channels; i++) {
      int frame = i / channels;
      double sample = wave.applyAsDouble((double) frame / HERTZ);
      long stored;
      if (coding == 3) {
        stored =
            bits == 32 ? Float.floatToIntBits((float) sample) : Double.doubleToLongBits(sample);
      } else {
        stored = Math.round(Math.scalb(sample, bits - 1)) + (bits == 8 ? 128 : 0);
      }
      for (int bit = 0; bit < bits; bit += 8) {
        file.put((byte) (stored >> bit));
      }
    }
    return file.array();
  }
}
