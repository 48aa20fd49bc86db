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

/** One frame's sprites in the world, as plain numbers in the order given. */
public final class WorldSprites {
  public static final int MAX_SPRITES = 1_000_000;

  /** Of each sprite's floats: its pivot's place, its two sides, its pivot, and its reach. */
  static final int PLACE = 0;

  static final int ACROSS = 3;
  static final int UP = 6;
  static final int PIVOT = 9;
  static final int REACH = 11;
  static final int FLOATS = 12;

  /** Of its ints: its tint, the sheet's pixels at two corners, and its sheet with a flag. */
  static final int TINT = 0;

  static final int TOP_LEFT = 1;
  static final int BOTTOM_RIGHT = 2;
  static final int SHEET = 3;
  static final int INTS = 4;
  static final int FACES_CAMERA = 1 << 30;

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
  float[] floats = new float[0];
  int[] ints = new int[0];

  private final Caches caches;
  private final Map<String, Sheet> byImage = new HashMap<>();
  private @Nullable Sheet latest;
  private int count;

  public WorldSprites(Caches caches) {
    this.caches = caches;
  }

  public void clear() {
    count = 0;
    latest = null;
    sheets.clear();
    byImage.clear();
  }

  public int count() {
    return count;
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
    int at = next(sprite, x, y, z, Math.abs(width) + Math.abs(height), argb);
    set(at + ACROSS, cosine * width, sine * width, 0);
    set(at + UP, -sine * height, cosine * height, 0);
  }

  public void add(Sprite sprite, Matrix4fc m, int argb) {
    float sides =
        Math.abs(m.m00())
            + Math.abs(m.m01())
            + Math.abs(m.m02())
            + Math.abs(m.m10())
            + Math.abs(m.m11())
            + Math.abs(m.m12());
    int at = next(sprite, m.m30(), m.m31(), m.m32(), sides, argb);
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

  private int next(Sprite sprite, float x, float y, float z, float sides, int argb) {
    Sheet sheet = latest != null && latest.holds(sprite) ? latest : find(sprite);
    if (count * INTS == ints.length) {
      grow();
    }
    int left = sprite.x();
    int right = left + sprite.width();
    int top = sprite.y();
    int bottom = top + sprite.height();
    boolean flippedX = sprite.isFlippedX();
    boolean flippedY = sprite.isFlippedY();
    int word = count * INTS;
    ints[word + TINT] = argb;
    ints[word + TOP_LEFT] = (flippedX ? right : left) | (flippedY ? bottom : top) << 16;
    ints[word + BOTTOM_RIGHT] = (flippedX ? left : right) | (flippedY ? top : bottom) << 16;
    ints[word + SHEET] = sheet.number | (sprite.facesCamera() ? FACES_CAMERA : 0);

    int at = count++ * FLOATS;
    float offCentre = Math.abs(sprite.pivotX() - 0.5f) + Math.abs(sprite.pivotY() - 0.5f);
    set(at + PLACE, x, y, z);
    set(at + PIVOT, sprite.pivotX(), sprite.pivotY(), sides * (0.5f + offCentre));
    return at;
  }

  private void set(int at, float x, float y, float z) {
    floats[at] = x;
    floats[at + 1] = y;
    floats[at + 2] = z;
  }

  private void grow() {
    if (count == MAX_SPRITES) {
      throw new IllegalStateException("a frame has at most " + MAX_SPRITES + " sprites");
    }
    int room = Math.min(MAX_SPRITES, Math.max(256, 2 * count));
    floats = Arrays.copyOf(floats, room * FLOATS);
    ints = Arrays.copyOf(ints, room * INTS);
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
