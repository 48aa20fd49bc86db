package hotplate.render.sprite;

import static hotplate.render.sprite.WorldSprites.FLOATS;
import static hotplate.render.sprite.WorldSprites.PLACE;
import static hotplate.render.sprite.WorldSprites.REACH;

import java.util.Arrays;
import org.joml.FrustumIntersection;
import org.joml.Vector3fc;

/** Chooses the sprites that a view sees, from far to near, and at one depth in the order given. */
final class DrawOrder {
  private static final int DIGITS = 256;

  private final int[] starts = new int[DIGITS + 1];

  /** A key that rises toward the camera, above the sprite's number. */
  private long[] entries = new long[0];

  private long[] spare = new long[0];

  /** Returns how many are seen. */
  int choose(WorldSprites sprites, FrustumIntersection frustum, Vector3fc forward) {
    if (entries.length < sprites.count()) {
      entries = new long[sprites.floats.length / FLOATS];
    }
    float[] floats = sprites.floats;
    int seen = 0;
    int previous = Integer.MIN_VALUE;
    boolean inOrder = true;
    for (int sprite = 0; sprite < sprites.count(); sprite++) {
      int at = sprite * FLOATS;
      float x = floats[at + PLACE];
      float y = floats[at + PLACE + 1];
      float z = floats[at + PLACE + 2];
      if (frustum.testSphere(x, y, z, floats[at + REACH])) {
        // Taking it from 0 turns both zeros into one.
        int bits =
            Float.floatToRawIntBits(0 - (x * forward.x() + y * forward.y() + z * forward.z()));
        int key = bits ^ (bits >> 31 & Integer.MAX_VALUE);
        inOrder &= key >= previous;
        previous = key;
        entries[seen++] = (long) (key ^ Integer.MIN_VALUE) << Integer.SIZE | sprite;
      }
    }
    if (!inOrder) {
      for (int shift = Integer.SIZE; shift < Long.SIZE; shift += Byte.SIZE) {
        sortByDigit(seen, shift);
      }
    }
    return seen;
  }

  /** The number of the sprite to draw at a place in the order. */
  int sprite(int place) {
    return (int) entries[place];
  }

  /** One pass of a radix sort, which is stable and allocates nothing. */
  private void sortByDigit(int count, int shift) {
    Arrays.fill(starts, 0);
    for (int i = 0; i < count; i++) {
      starts[digit(entries[i], shift) + 1]++;
    }
    if (starts[digit(entries[0], shift) + 1] == count) {
      return;
    }
    for (int digit = 0; digit < DIGITS; digit++) {
      starts[digit + 1] += starts[digit];
    }
    long[] sorted = spare.length == entries.length ? spare : new long[entries.length];
    for (int i = 0; i < count; i++) {
      sorted[starts[digit(entries[i], shift)]++] = entries[i];
    }
    spare = entries;
    entries = sorted;
  }

  private static int digit(long entry, int shift) {
    return (int) (entry >>> shift) & (DIGITS - 1);
  }
}
