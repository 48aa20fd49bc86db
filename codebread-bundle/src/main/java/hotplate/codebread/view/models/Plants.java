package hotplate.codebread.view.models;

import static hotplate.codebread.view.models.Palette.CRUST;
import static hotplate.codebread.view.models.Palette.LEAF;
import static hotplate.codebread.view.models.Palette.SOIL;
import static hotplate.codebread.view.models.Palette.WOOD;
import static hotplate.codebread.view.models.Parts.ball;
import static hotplate.codebread.view.models.Parts.leaf;
import static hotplate.codebread.view.models.Parts.post;
import static hotplate.codebread.view.models.Parts.spike;

import hotplate.api.canvas.Color;
import hotplate.api.shape.Shape;
import hotplate.codebread.rules.catalog.Figure;
import java.util.ArrayList;
import java.util.List;

/** Plants at each stage of their lives, standing on their soil. */
final class Plants {
  /** How many steps of growth, and of ripening, look different. */
  static final int STAGES = 6;

  private final float grown;
  private final float ripe;
  private final float droopDegrees;
  private final Color green;
  private final Color color;

  /**
   * A plant's state.
   *
   * @param growth from 0 to {@link #STAGES}
   * @param ripeness from 0 (bare) to {@link #STAGES}
   * @param wilt 0 when well, 1 when thirsty, 2 when dead
   * @param color its crop's or its flower's
   */
  Plants(int growth, int ripeness, int wilt, Color color) {
    this.grown = growth / (float) STAGES;
    this.ripe = ripeness / (float) STAGES;
    this.droopDegrees = wilt * 32;
    this.green = wilt == 0 ? LEAF : wilt == 1 ? LEAF.mix(CRUST, 0.65f) : SOIL.mix(WOOD, 0.4f);
    this.color = color;
  }

  /** The plant with this figure, or else a leafy bush. */
  Shape shape(Figure figure) {
    if (grown == 0) {
      return post(0.02f, 0.12f, green).plus(leaves(0.17f, 2, 0.11f).turnedY(90));
    }
    return switch (figure) {
      case SUNFLOWER -> sunflower();
      case STALKS -> wheat();
      case VINE -> vine();
      default -> bush();
    };
  }

  /** A sunflower's head, facing up. */
  static Shape bloom(Color petals) {
    return ball(0.14f, SOIL)
        .scaled(1, 0.45f, 1)
        .plus(leaf(0.24f, petals).turnedX(-8).at(0, 0, 0.09f).around(11));
  }

  private Shape sunflower() {
    float height = 0.2f + 0.65f * grown;
    Shape head =
        grown < 0.6f
            ? ball(0.08f, green)
            : bloom(droopDegrees > 0 ? CRUST.mix(green, 0.5f) : color).scaled(grown * grown);
    return Shape.of(
            post(0.03f, height, green),
            leaves(0.16f + 0.18f * grown, 2, height * 0.3f).turnedY(70),
            leaves(0.1f + 0.18f * grown, 2, height * 0.6f).turnedY(120),
            head.turnedX(40 + droopDegrees * 1.4f).at(0, height, 0.05f))
        .turnedZ(droopDegrees * 0.3f);
  }

  private Shape wheat() {
    float height = 0.14f + 0.36f * grown;
    Color straw = droopDegrees > 0 ? green : green.mix(CRUST, ripe * ripe);
    Shape stalk = spike(0.035f, height + 0.12f, straw);
    if (ripe > 0) {
      Shape ear = Foods.ear(ripeColor()).scaled(0.5f + 0.7f * ripe);
      stalk = stalk.plus(ear.turnedX(droopDegrees).at(0, height - 0.05f, 0));
    }
    return stalk.turnedX(13 + droopDegrees * 0.7f).at(0, 0, 0.13f).around(7).plus(stalk);
  }

  private Shape vine() {
    float height = 0.2f + 0.5f * grown;
    List<Shape> parts = new ArrayList<>();
    parts.add(post(0.02f, 0.82f, WOOD).at(0, 0, -0.06f));
    parts.add(post(0.035f, height, green));
    parts.add(leaves(0.14f + 0.22f * grown, 4, height * 0.3f));
    parts.add(leaves(0.1f + 0.17f * grown, 3, height * 0.65f).turnedY(50));
    parts.add(leaves(0.08f + 0.1f * grown, 3, height));
    for (int i = 0; ripe > 0 && i < 4; i++) {
      Shape fruit = ball(0.05f + 0.07f * ripe, ripeColor());
      parts.add(fruit.at(0, 0.28f + i % 2 * 0.22f, 0.2f).turnedY(i * 85 - 45));
    }
    return Shape.of(parts);
  }

  private Shape bush() {
    float height = 0.12f + 0.3f * grown;
    Shape bush =
        Shape.of(
            post(0.03f, height, green),
            leaves(0.16f + 0.22f * grown, 5, height * 0.3f),
            leaves(0.12f + 0.18f * grown, 5, height * 0.7f).turnedY(36),
            leaves(0.1f + 0.1f * grown, 3, height));
    Shape bud = ball(0.04f + 0.05f * ripe, ripeColor()).at(0, height + 0.06f, 0.17f);
    return ripe > 0 ? bush.plus(bud.around(5)) : bush;
  }

  private Shape leaves(float length, int count, float y) {
    return leaf(length, green).turnedX(droopDegrees * 1.5f - 25).around(count).at(0, y, 0);
  }

  /** Stays green until it can be picked, so that a ripe plant stands out. */
  private Color ripeColor() {
    return green.mix(color, ripe < 1 ? ripe * 0.4f : 1);
  }
}
