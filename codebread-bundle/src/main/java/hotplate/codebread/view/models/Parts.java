package hotplate.codebread.view.models;

import hotplate.api.canvas.Color;
import hotplate.api.shape.Shape;

/** Coloured primitives. All but the ball and the hoop stand on y = 0, so that they stack. */
public final class Parts {
  private Parts() {}

  /** A bevelled box. */
  public static Shape block(float width, float height, float depth, Color color) {
    float bevel = Math.min(0.05f, Math.min(width, Math.min(height, depth)) * 0.22f);
    return Shape.box(width, height, depth, bevel).at(0, height / 2, 0).colored(color);
  }

  /** A sharp box, for details too small to show a bevel. */
  public static Shape slab(float width, float height, float depth, Color color) {
    return Shape.box(width, height, depth).at(0, height / 2, 0).colored(color);
  }

  /** A cylinder, with fewer sides the thinner it is. */
  public static Shape post(float radius, float height, Color color) {
    return Shape.cylinder(radius, height, sides(radius)).at(0, height / 2, 0).colored(color);
  }

  public static Shape spike(float radius, float height, Color color) {
    return Shape.cone(radius, height, sides(radius)).at(0, height / 2, 0).colored(color);
  }

  public static Shape ball(float radius, Color color) {
    return Shape.sphere(radius, sides(radius)).colored(color);
  }

  public static Shape hoop(float radius, float tubeRadius, Color color) {
    return Shape.torus(radius, tubeRadius, sides(radius), 4).colored(color);
  }

  /** A turned outline: radius, y, radius, y and so on from the bottom. */
  public static Shape turned(Color color, float... profile) {
    return Shape.lathe(10, profile).colored(color);
  }

  /** A pointed leaf that lies along +z from the origin. */
  public static Shape leaf(float length, Color color) {
    return Shape.sphere(0.5f, 4)
        .at(0, 0, 0.5f)
        .scaled(length * 0.66f, 0.04f, length)
        .colored(color);
  }

  /** A shape and its mirror image across x = 0. */
  public static Shape pair(Shape right) {
    return right.plus(right.scaled(-1, 1, 1));
  }

  private static int sides(float radius) {
    return radius < 0.06f ? 5 : radius < 0.16f ? 8 : 12;
  }
}
