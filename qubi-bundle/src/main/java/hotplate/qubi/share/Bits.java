package hotplate.qubi.share;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.BitSet;

/** Numbers packed into bits, and spelled five bits to a letter in Crockford's base 32. */
final class Bits {
  static final int PER_LETTER = 5;

  private static final String LETTERS = "0123456789abcdefghjkmnpqrstvwxyz";

  private final BitSet bits = new BitSet();
  private int length;
  private int read;

  /**
   * Takes lower-case letters and digits.
   *
   * @throws IllegalArgumentException for one that is not of the alphabet
   */
  static Bits of(String letters) {
    var bits = new Bits();
    letters.chars().forEach(letter -> bits.put(LETTERS.indexOf(letter), PER_LETTER));
    return bits;
  }

  /** How many bits hold any of so many values. */
  static int widthOf(int values) {
    return Integer.SIZE - Integer.numberOfLeadingZeros(values - 1);
  }

  int length() {
    return length;
  }

  Bits put(int value, int width) {
    if (value >>> width != 0) {
      throw new IllegalArgumentException(value + " does not fit in " + width + " bits");
    }
    for (int bit = width - 1; bit >= 0; bit--) {
      bits.set(length++, (value >> bit & 1) == 1);
    }
    return this;
  }

  /** In exponential Golomb coding of order 1, where small numbers are short. */
  Bits putSmall(int value) {
    int width = widthOf(value + 3);
    return put(0, width - 2).put(value + 2, width);
  }

  void putText(String text) {
    byte[] bytes = text.getBytes(UTF_8);
    putSmall(bytes.length);
    for (byte each : bytes) {
      put(Byte.toUnsignedInt(each), Byte.SIZE);
    }
  }

  /** Throws {@link IllegalArgumentException} past the end, as the other readers do. */
  int take(int width) {
    if (width >= Integer.SIZE - 1 || read + width > length) {
      throw new IllegalArgumentException("a number runs past the end");
    }
    int value = 0;
    for (int bit = 0; bit < width; bit++) {
      value = value << 1 | (bits.get(read++) ? 1 : 0);
    }
    return value;
  }

  int takeSmall() {
    int width = 1;
    while (take(1) == 0) {
      width++;
    }
    return (1 << width | take(width)) - 2;
  }

  String takeText() {
    var bytes = new ByteArrayOutputStream();
    for (int left = takeSmall(); left > 0; left--) {
      bytes.write(take(Byte.SIZE));
    }
    return bytes.toString(UTF_8);
  }

  /** The letters, the last of which is filled up with zeros. */
  String spell() {
    var letters = new StringBuilder();
    for (int first = 0; first < length; first += PER_LETTER) {
      int value = 0;
      for (int bit = first; bit < first + PER_LETTER; bit++) {
        value = value << 1 | (bits.get(bit) ? 1 : 0);
      }
      letters.append(LETTERS.charAt(value));
    }
    return letters.toString();
  }
}
