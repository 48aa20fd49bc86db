package hotplate.codebread.view.models;

import static hotplate.codebread.view.models.Palette.CHEESE;
import static hotplate.codebread.view.models.Palette.CREAM;
import static hotplate.codebread.view.models.Palette.HULL;
import static hotplate.codebread.view.models.Palette.INK;
import static hotplate.codebread.view.models.Palette.shade;

import hotplate.api.canvas.Color;
import hotplate.api.shape.Shape;
import java.util.ArrayList;
import java.util.List;

/** Square metres of floor. No two faces overlap, since a software driver pays for each pixel. */
final class Floors {
  private Floors() {}

  /** Neighbouring rooms differ in pattern as well as in colour. */
  static Shape tile(int room, Color color, boolean even) {
    Color light = color.mix(CREAM, 0.1f);
    Color dark = shade(color, 0.08f);
    Color seam = shade(color, 0.24f);
    return switch (room % 4) {
      case 0 -> patch(0, 0, 0.5f, 0.5f, light).plus(patch(0.5f, 0, 0.5f, 0.5f, dark)).around(2);
      case 1 ->
          Shape.of(
              patch(0, 0, 0.95f, 0.95f, even ? light : color),
              patch(0.95f, 0, 0.05f, 1, seam),
              patch(0, 0.95f, 0.95f, 0.05f, seam));
      case 2 ->
          Shape.of(
              patch(0, 0, 1, 0.46f, even ? light : color),
              patch(0, 0.46f, 1, 0.04f, seam),
              patch(0, 0.5f, 1, 0.46f, even ? color : dark),
              patch(0, 0.96f, 1, 0.04f, seam));
      default -> patch(0, 0, 1, 1, even ? light : dark);
    };
  }

  /** The floor of a doorway that is crossed along z: a track between warning stripes. */
  static Shape sill(float width, float depth) {
    List<Shape> parts = new ArrayList<>();
    parts.add(Shape.plane(width, depth - 0.24f).colored(HULL));
    for (int i = 0; i < width * 4; i++) {
      Shape stripe = Shape.plane(0.25f, 0.12f).colored(i % 2 == 0 ? CHEESE : INK);
      parts.add(stripe.at(i * 0.25f + 0.125f - width / 2, 0, depth / 2 - 0.06f).around(2));
    }
    return Shape.of(parts);
  }

  private static Shape patch(float x, float z, float width, float depth, Color color) {
    return Shape.plane(width, depth)
        .at(x + width / 2 - 0.5f, 0, z + depth / 2 - 0.5f)
        .colored(color);
  }
}
