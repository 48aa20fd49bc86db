package hotplate.fluid;

import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * Words to be written on the device by edit.comp, or added to by drive.comp. Two edits of one word
 * must agree, and drive.comp takes each word once.
 */
final class Edits {
  /** A buffer that can be edited, by its binding. */
  enum Target {
    FLAGS(0),
    LIVE(1),
    CELLS(2),
    WIND(3),
    INFLOWS(4),
    REGIONS(5);

    private final int binding;

    Target(int binding) {
      this.binding = binding;
    }
  }

  private static final int FIRST_DRIVEN_BINDING = 2;

  private int[] words = new int[256];
  private int length;

  void set(Target target, int word, int value) {
    put(target.binding, word, value);
  }

  /** For drive.comp. Field 0 is the wind, and the pairs of further quantities follow. */
  void add(int field, int word, float amount) {
    put(FIRST_DRIVEN_BINDING + field, word, Float.floatToIntBits(amount));
  }

  private void put(int binding, int word, int value) {
    if (length == words.length) {
      words = Arrays.copyOf(words, 2 * length);
    }
    words[length++] = binding << 28 | word;
    words[length++] = value;
  }

  int count() {
    return length / 2;
  }

  void writeTo(ByteBuffer bytes) {
    bytes.asIntBuffer().put(words, 0, length);
  }
}
