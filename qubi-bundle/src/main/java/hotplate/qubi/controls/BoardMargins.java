package hotplate.qubi.controls;

import hotplate.api.scene.Camera;
import hotplate.qubi.rules.Area;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.joml.Vector3f;

/**
 * How much of the picture the editor's panels and words take round its board, in thousandths of its
 * width or height.
 *
 * <p>That depends on the interface scale and the language, which no tick may know. So the view
 * spells it in the id of a hit area under the board, and a tick reads it from its pointer.
 */
public record BoardMargins(int side, int top, int bottom) {
  /** The least, which are enough at the usual scale and have no hit area. */
  public static final BoardMargins USUAL = new BoardMargins(0, 0, 0);

  private static final int WHOLE = 1000;
  private static final int LEAST_SIDE = 235;
  private static final int LEAST_END = 130;

  /** Leaves the board some room, whatever else is on the screen. */
  private static final int LARGEST = 400;

  private static final Pattern HIT_AREA = Pattern.compile("board:(\\d{3}):(\\d{3}):(\\d{3})");

  /** Never less than the usual ones. */
  public BoardMargins {
    side = Math.max(LEAST_SIDE, Math.min(LARGEST, side));
    top = Math.max(LEAST_END, Math.min(LARGEST, top));
    bottom = Math.max(LEAST_END, Math.min(LARGEST, bottom));
  }

  /** From shares of the picture, each from 0 to 1. */
  public static BoardMargins ofShares(float side, float top, float bottom) {
    return new BoardMargins(
        Math.round(side * WHOLE), Math.round(top * WHOLE), Math.round(bottom * WHOLE));
  }

  /** Those that a pointer's target stands for; empty if it is over something else. */
  public static Optional<BoardMargins> under(String target) {
    if (target.isEmpty()) {
      return Optional.of(USUAL);
    }
    Matcher id = HIT_AREA.matcher(target);
    return id.matches()
        ? Optional.of(
            new BoardMargins(
                Integer.parseInt(id.group(1)),
                Integer.parseInt(id.group(2)),
                Integer.parseInt(id.group(3))))
        : Optional.empty();
  }

  public String hitArea() {
    return "board:" + side + ":" + top + ":" + bottom;
  }

  /** Squarer and steeper than in play, with the area between the margins. */
  public Camera camera(Area area, float aspect, float fieldOfViewDegrees) {
    Camera centred =
        new Framing(12, 58, (WHOLE - 2f * side) / WHOLE, (float) (WHOLE - top - bottom) / WHOLE)
            .camera(area, aspect, fieldOfViewDegrees);
    Vector3f sight = centred.target().sub(centred.eye(), new Vector3f());
    float halfHeight =
        sight.length() * (float) StrictMath.tan(Math.toRadians(fieldOfViewDegrees / 2));
    Vector3f shift =
        sight
            .cross(0, 1, 0, new Vector3f())
            .cross(sight)
            .normalize()
            .mul(halfHeight * (top - bottom) / WHOLE);
    return new Camera(
        centred.eye().add(shift, new Vector3f()),
        centred.target().add(shift, new Vector3f()),
        fieldOfViewDegrees);
  }
}
