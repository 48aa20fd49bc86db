package hotplate.audio;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.nio.charset.StandardCharsets;

/** Reads uncompressed WAV. (The JDK's reader is in java.desktop, which a trimmed runtime lacks.) */
final class Wav implements Decoder {
  private static final int INTEGERS = 1;
  private static final int FLOATS = 3;
  private static final int EXTENSIBLE = 0xfffe;
  private static final int HEADER_BYTES = 8;

  /** A program that writes to a pipe cannot go back to fill in the length, and puts a huge one. */
  private static final long UNKNOWN_LENGTH = 0x7ff00000;

  private final ByteBuffer data;
  private final boolean floats;
  private final int storedChannels;
  private final int hertz;
  private final int sampleBytes;

  private Wav(ByteBuffer data, boolean floats, int storedChannels, int hertz, int sampleBytes) {
    this.data = data.order(ByteOrder.LITTLE_ENDIAN);
    this.floats = floats;
    this.storedChannels = storedChannels;
    this.hertz = hertz;
    this.sampleBytes = sampleBytes;
  }

  /** Reads samples that are in memory already. */
  static Wav of(Clip clip) {
    ByteBuffer data = ByteBuffer.allocate(clip.samples().length * Short.BYTES);
    data.order(ByteOrder.LITTLE_ENDIAN).asShortBuffer().put(clip.samples());
    return new Wav(data, false, clip.channels(), clip.hertz(), Short.BYTES);
  }

  static Wav open(String origin, byte[] bytes) {
    if (!name(bytes, HEADER_BYTES).equals("WAVE")) {
      throw Decoder.problem(
          origin, "this is not an Ogg Vorbis or WAV sound", "export it again as one of those");
    }
    ByteBuffer format = chunk(origin, bytes, "fmt ");
    if (format.limit() < 16) {
      throw Decoder.cutShort(origin);
    }
    int coding = format.getChar(0);
    if (coding == EXTENSIBLE && format.limit() >= 26) {
      coding = format.getChar(24);
    }
    int channels = format.getChar(2);
    int size = (format.getChar(14) + 7) / 8;
    boolean known =
        coding == FLOATS ? size == 4 || size == 8 : coding == INTEGERS && size >= 1 && size <= 4;
    if (!known || channels == 0) {
      throw Decoder.problem(
          origin,
          "this WAV is compressed or damaged (format %d, %d channels)".formatted(coding, channels),
          "export it as 16-bit PCM, or as Ogg Vorbis");
    }
    return new Wav(
        chunk(origin, bytes, "data"), coding == FLOATS, channels, format.getInt(4), size);
  }

  private static ByteBuffer chunk(String origin, byte[] bytes, String name) {
    ByteBuffer file = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    for (long at = 12; at + HEADER_BYTES <= bytes.length; ) {
      int start = (int) at + HEADER_BYTES;
      long length = Integer.toUnsignedLong(file.getInt(start - Integer.BYTES));
      long left = (long) bytes.length - start;
      if (name(bytes, (int) at).equals(name) && (length <= left || length >= UNKNOWN_LENGTH)) {
        return file.slice(start, (int) Math.min(length, left)).order(ByteOrder.LITTLE_ENDIAN);
      }
      at = start + length + length % 2;
    }
    throw Decoder.cutShort(origin);
  }

  private static String name(byte[] bytes, int at) {
    return at + 4 > bytes.length ? "" : new String(bytes, at, 4, StandardCharsets.US_ASCII);
  }

  @Override
  public int channels() {
    return Math.min(2, storedChannels);
  }

  @Override
  public int hertz() {
    return hertz;
  }

  @Override
  public long frames() {
    return data.limit() / frameBytes();
  }

  private int frameBytes() {
    return storedChannels * sampleBytes;
  }

  /** Channels past the first two, such as the centre, go to both sides at half their gain. */
  @Override
  public void read(ShortBuffer samples) {
    while (samples.remaining() >= channels() && data.remaining() >= frameBytes()) {
      double left = next();
      double right = storedChannels > 1 ? next() : 0;
      double others = 0;
      for (int channel = 2; channel < storedChannels; channel++) {
        others += next() / 2;
      }
      samples.put(toShort(left + others));
      if (storedChannels > 1) {
        samples.put(toShort(right + others));
      }
    }
  }

  /** From -1 to 1. */
  private double next() {
    if (floats) {
      return sampleBytes == Float.BYTES ? data.getFloat() : data.getDouble();
    }
    int value = 0;
    for (int i = 0; i < sampleBytes; i++) {
      value = value >>> 8 | data.get() << 24;
    }
    // Samples of one byte alone have no sign.
    return (sampleBytes == 1 ? value ^ Integer.MIN_VALUE : value) / 0x1p31;
  }

  private static short toShort(double sample) {
    return (short)
        Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, Math.round(sample * 0x1p15)));
  }

  @Override
  public void seek(long frame) {
    data.position((int) frame * frameBytes());
  }

  @Override
  public void close() {}
}
