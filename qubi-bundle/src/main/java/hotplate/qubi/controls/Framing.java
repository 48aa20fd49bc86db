package hotplate.qubi.controls;

import hotplate.api.input.Pointer;
import hotplate.api.scene.Camera;
import hotplate.qubi.rules.Area;
import hotplate.qubi.rules.Level;
import hotplate.qubi.tiles.Tile;
import java.util.IntSummaryStatistics;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/**
 * Aims a camera so that an area of the board fills a part of the picture, and finds the tile under
 * the pointer.
 *
 * @param widthShare how much of the picture's width, about its middle, the area may fill
 * @param heightShare likewise of its height
 */
public record Framing(float yawDegrees, float pitchDegrees, float widthShare, float heightShare) {
  /**
   * From the front right, which shows three faces of the cube, and so high that it hides little.
   */
  public static final Framing PLAY = new Framing(22, 55, 0.9f, 0.78f);

  /** Straight down, with the board's rows across the picture. */
  public static final Framing ABOVE = new Framing(0, 90, 0.9f, 0.7f);

  private static final float MARGIN_TILES = 0.4f;

  /** Of the header, a tip and the prompts: a third of a canvas at the usual scale. */
  private static final float WORDS_HEIGHT = 240;

  /** Keeps the cube's right face turned to the camera at the right edge of the widest board. */
  private static final float LEAST_DISTANCE_IN_WIDTHS = 3.4f;

  /** Keeps a tiny board from filling the screen with two tiles. */
  private static final float LEAST_DISTANCE = 32;

  /** The same, with room for the words on a canvas that a large interface scale has made short. */
  public Framing onCanvas(float height) {
    float share = Math.max(0.6f, Math.min(1, 1.5f * (height - WORDS_HEIGHT) / height));
    return new Framing(yawDegrees, pitchDegrees, widthShare, heightShare * share);
  }

  /** A camera that frames the area at one field of view; a wider one zooms out from there. */
  public Camera camera(Area area, float aspect, float fieldOfViewDegrees) {
    var target =
        new Vector3f(
            area.x() + (area.width() - 1) / 2f, -0.3f, area.y() + (area.height() - 1) / 2f);
    float slope = (float) StrictMath.tan(Math.toRadians(fieldOfViewDegrees / 2));
    float distance = Math.max(LEAST_DISTANCE, area.width() * LEAST_DISTANCE_IN_WIDTHS);
    for (int corner = 0; corner < 8; corner++) {
      Vector3f seen =
          new Vector3f(
                  (area.width() / 2f + MARGIN_TILES) * ((corner & 1) == 0 ? -1 : 1),
                  (corner & 2) == 0 ? -0.6f : 0.6f,
                  (area.height() / 2f + MARGIN_TILES) * ((corner & 4) == 0 ? -1 : 1))
              .rotateY((float) Math.toRadians(-yawDegrees))
              .rotateX((float) Math.toRadians(pitchDegrees));
      float needed =
          Math.max(Math.abs(seen.x) / (aspect * widthShare), Math.abs(seen.y) / heightShare);
      distance = Math.max(distance, needed / slope + seen.z);
    }
    return Camera.orbit(target, distance, yawDegrees, pitchDegrees, fieldOfViewDegrees);
  }

  /** The tile of the ground's plane under the pointer, which may be off the board. */
  public static Tile pick(Camera camera, Pointer pointer) {
    return pick(camera, pointer.aspect(), pointer.x() * 2 - 1, pointer.y() * 2 - 1);
  }

  /** The part of a board that is worth drawing: all of a small one, and what is in the picture. */
  public static Area inView(Camera camera, float aspect, Level level) {
    if (!Area.isLarge(level)) {
      return Area.of(level);
    }
    var xs = new IntSummaryStatistics();
    var ys = new IntSummaryStatistics();
    for (int corner = 0; corner < 4; corner++) {
      Tile tile = pick(camera, aspect, corner % 2 * 2 - 1, corner < 2 ? -1 : 1);
      xs.accept(Math.max(0, Math.min(level.width() - 1, tile.x())));
      ys.accept(Math.max(0, Math.min(level.height() - 1, tile.y())));
    }
    return new Area(
        xs.getMin(), ys.getMin(), xs.getMax() - xs.getMin() + 1, ys.getMax() - ys.getMin() + 1);
  }

  private static Tile pick(Camera camera, float aspect, float clipX, float clipY) {
    Vector3f ray =
        camera
            .worldToClip(aspect, new Matrix4f())
            .invert()
            .transformProject(new Vector3f(clipX, clipY, 0.98f))
            .sub(camera.eye());
    Vector3f hit = ray.mul(-camera.eye().y() / ray.y).add(camera.eye());
    return new Tile(Math.round(hit.x), Math.round(hit.z));
  }
}
