package hotplate.render.sprite;

import static hotplate.render.sprite.WorldSprites.PLACE;
import static hotplate.render.sprite.WorldSprites.WORDS;

import java.util.Arrays;
import org.joml.Vector3fc;

/** Sorts sprites from far to near, and at one depth in the order given. */
final class DrawOrder {
  private static final int DIGITS = 256;

  private final int[] starts = new int[DIGITS + 1];

  /** A key that rises toward the camera, above the sprite's number. */
  private long[] entries = new long[0];

  private long[] spare = new long[0];

  /** Returns false, and works nothing out, if the order given is right for a line of sight. */
  boolean sort(WorldSprites sprites, Vector3fc back) {
    if (sprites.zRises() && back.x() == 0 && back.y() == 0 && back.z() > 0) {
      return false;
    }
    if (entries.length < sprites.count()) {
      entries = new long[sprites.sheetNumbers.length];
    }
    for (int sprite = 0; sprite < sprites.count(); sprite++) {
      int at = sprite * WORDS + PLACE;
      float nearness =
          sprites.number(at) * back.x()
              + sprites.number(at + 1) * back.y()
              + sprites.number(at + 2) * back.z();
      // Adding 0 turns both zeros into one. The bits of a negative float count the wrong way.
      int bits = Float.floatToRawIntBits(nearness + 0f);
      int key = bits ^ (bits >> 31 | Integer.MIN_VALUE);
      entries[sprite] = (long) key << Integer.SIZE | sprite;
    }
    for (int shift = Integer.SIZE; shift < Long.SIZE; shift += Byte.SIZE) {
      sortByDigit(sprites.count(), shift);
    }
    return true;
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
