package hotplate.render.sprite;

import hotplate.api.sprite.Sprite;
import hotplate.render.cache.Caches;
import hotplate.render.vulkan.GpuImage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4fc;
import org.jspecify.annotations.Nullable;

/** One frame's sprites in the world, in the order given, as sprite.vert reads them. */
public final class WorldSprites {
  public static final int MAX_SPRITES = 1_000_000;

  /** Of each sprite's words: its pivot's place, its two sides, and its pivot, as floats. */
  static final int PLACE = 0;

  static final int ACROSS = 3;
  static final int UP = 6;
  static final int PIVOT = 9;

  /** The sheet's pixels at two corners, in four halves of a word. */
  static final int REGION = 11;

  static final int TINT = 13;
  static final int WORDS = 14;

  /** A bit that the region's first half leaves free. */
  private static final int FACES_CAMERA = 1 << 15;

  /**
   * What the sprites of one draw share.
   *
   * @param sample any one of them
   * @param number its place in {@link #sheets}
   * @param alike the previous sheet with the same image, but another filter or stated size
   */
  record Sheet(Sprite sample, GpuImage image, int number, @Nullable Sheet alike) {
    boolean holds(Sprite sprite) {
      return sample.imageId().equals(sprite.imageId())
          && sample.hasNearestFilter() == sprite.hasNearestFilter()
          && sample.sheetWidth() == sprite.sheetWidth()
          && sample.sheetHeight() == sprite.sheetHeight();
    }
  }

  final List<Sheet> sheets = new ArrayList<>();
  int[] words = new int[0];

  /** Each sprite's place in {@link #sheets}. */
  int[] sheetNumbers = new int[0];

  private final Caches caches;
  private final Map<String, Sheet> byImage = new HashMap<>();
  private @Nullable Sheet latest;
  private int count;
  private float latestZ;
  private boolean zRises;

  public WorldSprites(Caches caches) {
    this.caches = caches;
  }

  public void clear() {
    count = 0;
    latestZ = Float.NEGATIVE_INFINITY;
    zRises = true;
    latest = null;
    sheets.clear();
    byImage.clear();
  }

  public int count() {
    return count;
  }

  /** Whether no sprite has a lower z than the one before it. */
  boolean zRises() {
    return zRises;
  }

  float number(int at) {
    return Float.intBitsToFloat(words[at]);
  }

  public void add(
      Sprite sprite,
      float x,
      float y,
      float z,
      float width,
      float height,
      float degrees,
      int argb) {
    float cosine = 1;
    float sine = 0;
    if (degrees != 0) {
      float turns = degrees / 360;
      cosine = sine(turns + 0.25f);
      sine = sine(turns);
    }
    int at = next(sprite, x, y, z, argb);
    set(at + ACROSS, cosine * width, sine * width, 0);
    set(at + UP, -sine * height, cosine * height, 0);
  }

  public void add(Sprite sprite, Matrix4fc m, int argb) {
    int at = next(sprite, m.m30(), m.m31(), m.m32(), argb);
    set(at + ACROSS, m.m00(), m.m01(), m.m02());
    set(at + UP, m.m10(), m.m11(), m.m12());
  }

  /**
   * The sine of so many whole turns, within 4e-6, and exact at each quarter. It has no branch, and
   * takes a fraction of the time of {@link Math#sin}.
   */
  static float sine(float turns) {
    float quarters = 4 * (turns - 0.25f - (float) Math.rint(turns - 0.25f));
    float x = 1 - Math.abs(quarters);
    float squared = x * x;
    return x + x * (1 - squared) * (0.5707963f + squared * (-0.07513916f + squared * 0.004362f));
  }

  private int next(Sprite sprite, float x, float y, float z, int argb) {
    Sheet sheet = latest != null && latest.holds(sprite) ? latest : find(sprite);
    if (count == sheetNumbers.length) {
      grow();
    }
    int left = sprite.x();
    int right = left + sprite.width();
    int top = sprite.y();
    int bottom = top + sprite.height();
    boolean flippedX = sprite.isFlippedX();
    boolean flippedY = sprite.isFlippedY();
    sheetNumbers[count] = sheet.number;
    zRises &= z >= latestZ;
    latestZ = z;

    int at = count++ * WORDS;
    set(at + PLACE, x, y, z);
    words[at + PIVOT] = Float.floatToRawIntBits(sprite.pivotX());
    words[at + PIVOT + 1] = Float.floatToRawIntBits(sprite.pivotY());
    words[at + REGION] =
        (flippedX ? right : left)
            | (sprite.facesCamera() ? FACES_CAMERA : 0)
            | (flippedY ? bottom : top) << 16;
    words[at + REGION + 1] = (flippedX ? left : right) | (flippedY ? top : bottom) << 16;
    words[at + TINT] = argb;
    return at;
  }

  private void set(int at, float x, float y, float z) {
    words[at] = Float.floatToRawIntBits(x);
    words[at + 1] = Float.floatToRawIntBits(y);
    words[at + 2] = Float.floatToRawIntBits(z);
  }

  private void grow() {
    if (count == MAX_SPRITES) {
      throw new IllegalStateException("a frame has at most " + MAX_SPRITES + " sprites");
    }
    int room = Math.min(MAX_SPRITES, Math.max(256, 2 * count));
    words = Arrays.copyOf(words, room * WORDS);
    sheetNumbers = Arrays.copyOf(sheetNumbers, room);
  }

  private Sheet find(Sprite sprite) {
    Sheet first = byImage.get(sprite.imageId());
    Sheet sheet = first;
    while (sheet != null && !sheet.holds(sprite)) {
      sheet = sheet.alike;
    }
    if (sheet == null) {
      GpuImage image = caches.pictures.get(caches.assets.image(sprite.imageId()));
      sheet = new Sheet(sprite, image, sheets.size(), first);
      sheets.add(sheet);
      byImage.put(sprite.imageId(), sheet);
    }
    latest = sheet;
    return sheet;
  }
}
