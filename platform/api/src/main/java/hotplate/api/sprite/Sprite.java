package hotplate.api.sprite;

import hotplate.api.asset.MeshData;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A rectangle of an image asset, and how to show it. Immutable and safe on any thread: each method
 * returns a new sprite, so keep those that are drawn often in fields.
 *
 * <pre>{@code
 * Sprite sheet = Sprite.of("hop:assets/hero.png", 64, 16).withNearestFilter();
 * Sprite runningLeft = sheet.cell(2, 16, 16).flippedX().withPivot(0.5f, 1);
 * }</pre>
 */
public final class Sprite {
  /** The most pixels that a sheet can be said to have along either side. */
  public static final int MAX_SIDE = 16_384;

  private record Sheet(String imageId, int width, int height, boolean nearest) {}

  private record Region(int x, int y, int width, int height) {}

  private record Pose(
      boolean flippedX, boolean flippedY, float pivotX, float pivotY, boolean facesCamera) {}

  private final Sheet sheet;
  private final Region region;
  private final Pose pose;
  private volatile @Nullable MeshData mesh;

  private Sprite(Sheet sheet, Region region, Pose pose) {
    this.sheet = sheet;
    this.region = region;
    this.pose = pose;
  }

  /**
   * The whole of the image asset {@code pack:path}, which is called the sheet. Regions are measured
   * against the size given here, so a pack can supply the same sheet at a higher resolution.
   *
   * @throws IllegalArgumentException if a side is not 1 to {@link #MAX_SIDE}
   */
  public static Sprite of(String imageId, int widthPixels, int heightPixels) {
    if (Math.min(widthPixels, heightPixels) < 1 || Math.max(widthPixels, heightPixels) > MAX_SIDE) {
      throw new IllegalArgumentException(
          "a sheet's sides are 1 to %d, not %d by %d"
              .formatted(MAX_SIDE, widthPixels, heightPixels));
    }
    return new Sprite(
        new Sheet(imageId, widthPixels, heightPixels, false),
        new Region(0, 0, widthPixels, heightPixels),
        new Pose(false, false, 0.5f, 0.5f, false));
  }

  /**
   * A part of this sprite, in the sheet's pixels from this sprite's top left corner, before any
   * flip.
   *
   * @throws IllegalArgumentException if the part is empty or leaves this sprite
   */
  public Sprite region(int x, int y, int width, int height) {
    if (x < 0 || y < 0 || width < 1 || height < 1 || width > width() - x || height > height() - y) {
      throw new IllegalArgumentException(
          "%d by %d pixels at %d, %d are not a part of %s".formatted(width, height, x, y, this));
    }
    return new Sprite(sheet, new Region(x() + x, y() + y, width, height), pose);
  }

  /**
   * One cell of a grid over this sprite, such as a frame of an animation or a tile.
   *
   * @param index counted from 0, along the rows from the top left
   * @throws IllegalArgumentException if there is no such cell
   */
  public Sprite cell(int index, int width, int height) {
    int columns = width > 0 && height > 0 ? width() / width : 0;
    if (columns == 0 || index < 0 || index / columns >= height() / height) {
      throw new IllegalArgumentException(
          "there is no cell %d of %d by %d pixels in %s".formatted(index, width, height, this));
    }
    return region(index % columns * width, index / columns * height, width, height);
  }

  /** This sprite with left and right exchanged. The pivot stays where it is in the rectangle. */
  public Sprite flippedX() {
    return posed(new Pose(!pose.flippedX, pose.flippedY, pivotX(), pivotY(), facesCamera()));
  }

  /** This sprite with top and bottom exchanged. The pivot stays where it is in the rectangle. */
  public Sprite flippedY() {
    return posed(new Pose(pose.flippedX, !pose.flippedY, pivotX(), pivotY(), facesCamera()));
  }

  /**
   * This sprite with another pivot: the point that is put at the place given, and that it turns
   * about. At first that is its middle.
   *
   * @param x from 0 at the left to 1 at the right
   * @param y from 0 at the top to 1 at the bottom
   * @throws IllegalArgumentException if either is not finite
   */
  public Sprite withPivot(float x, float y) {
    if (!Float.isFinite(x + y)) {
      throw new IllegalArgumentException("a pivot must be finite, but is " + x + ", " + y);
    }
    return posed(new Pose(pose.flippedX, pose.flippedY, x, y, facesCamera()));
  }

  /** This sprite with its pixels as sharp squares, for pixel art. At first they are blended. */
  public Sprite withNearestFilter() {
    return new Sprite(new Sheet(imageId(), sheetWidth(), sheetHeight(), true), region, pose);
  }

  /** This sprite as a billboard: in the world, its x and y are each camera's right and up. */
  public Sprite facingCamera() {
    return posed(new Pose(pose.flippedX, pose.flippedY, pivotX(), pivotY(), true));
  }

  private Sprite posed(Pose next) {
    return new Sprite(sheet, region, next);
  }

  /** The sheet's id. */
  public String imageId() {
    return sheet.imageId;
  }

  /** As given to {@link #of}. */
  public int sheetWidth() {
    return sheet.width;
  }

  /** As given to {@link #of}. */
  public int sheetHeight() {
    return sheet.height;
  }

  /** Pixels from the sheet's left edge to this sprite's. */
  public int x() {
    return region.x;
  }

  /** Pixels from the sheet's top edge to this sprite's. */
  public int y() {
    return region.y;
  }

  /** In the sheet's pixels. */
  public int width() {
    return region.width;
  }

  /** In the sheet's pixels. */
  public int height() {
    return region.height;
  }

  /** Whether left and right are exchanged. */
  public boolean isFlippedX() {
    return pose.flippedX;
  }

  /** Whether top and bottom are exchanged. */
  public boolean isFlippedY() {
    return pose.flippedY;
  }

  /** From 0 at the left to 1 at the right. */
  public float pivotX() {
    return pose.pivotX;
  }

  /** From 0 at the top to 1 at the bottom. */
  public float pivotY() {
    return pose.pivotY;
  }

  /** Whether its pixels are sharp squares. */
  public boolean hasNearestFilter() {
    return sheet.nearest;
  }

  /** Whether it is a billboard. */
  public boolean facesCamera() {
    return pose.facesCamera;
  }

  /**
   * A square 1 wide that faces +z and -z, with the pivot at the origin and this sprite's texture
   * coordinates: the same object each time. Draw it with a textured material for a sprite that is
   * lit.
   */
  public MeshData mesh() {
    MeshData made = mesh;
    if (made == null) {
      made = square();
      mesh = made;
    }
    return made;
  }

  private MeshData square() {
    float[] positions = new float[8 * 3];
    float[] normals = new float[8 * 3];
    float[] uvs = new float[8 * 2];
    for (int vertex = 0; vertex < 8; vertex++) {
      int across = vertex & 1;
      int down = vertex >> 1 & 1;
      positions[3 * vertex] = across - pivotX();
      positions[3 * vertex + 1] = pivotY() - down;
      normals[3 * vertex + 2] = vertex < 4 ? 1 : -1;
      uvs[2 * vertex] = (x() + (isFlippedX() ? 1f - across : across) * width()) / sheetWidth();
      uvs[2 * vertex + 1] = (y() + (isFlippedY() ? 1f - down : down) * height()) / sheetHeight();
    }
    int[] indices = {0, 2, 1, 1, 2, 3, 4, 5, 6, 5, 7, 6};
    return new MeshData(positions, normals, new float[0], uvs, indices);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Sprite that
        && sheet.equals(that.sheet)
        && region.equals(that.region)
        && pose.equals(that.pose);
  }

  @Override
  public int hashCode() {
    return Objects.hash(sheet, region, pose);
  }

  @Override
  public String toString() {
    return "%s's %d by %d pixels at %d, %d".formatted(imageId(), width(), height(), x(), y());
  }
}
