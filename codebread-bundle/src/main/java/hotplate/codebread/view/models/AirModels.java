package hotplate.codebread.view.models;

import static hotplate.codebread.view.models.Palette.CREAM;
import static hotplate.codebread.view.models.Palette.HULL;
import static hotplate.codebread.view.models.Palette.INK;
import static hotplate.codebread.view.models.Palette.SKY;
import static hotplate.codebread.view.models.Palette.SLATE;
import static hotplate.codebread.view.models.Palette.STEEL;
import static hotplate.codebread.view.models.Palette.TOMATO;
import static hotplate.codebread.view.models.Parts.ball;
import static hotplate.codebread.view.models.Parts.block;
import static hotplate.codebread.view.models.Parts.hoop;
import static hotplate.codebread.view.models.Parts.pair;
import static hotplate.codebread.view.models.Parts.post;
import static hotplate.codebread.view.models.Parts.slab;
import static hotplate.codebread.view.models.Parts.turned;

import hotplate.api.canvas.Color;
import hotplate.api.shape.Shape;

/** What moves the air, and the marks that float in it. */
public final class AirModels {
  /** The height of a fan's hub. */
  public static final float FAN_HUB_Y = 0.52f;

  /** How far a fan is tilted up, so that its blades show from above. */
  public static final float FAN_TILT_DEGREES = 18;

  private AirModels() {}

  /** A fan that blows along +z, without its rotor. */
  static Shape fan(Color color) {
    Shape head =
        Shape.of(
            hoop(0.33f, 0.05f, color).scaled(1, 2, 1),
            slab(0.64f, 0.025f, 0.03f, STEEL).at(0, -0.1f, 0).around(3),
            turned(color, 0, -0.34f, 0.12f, -0.3f, 0.14f, -0.08f));
    return Shape.of(
        turned(INK, 0.26f, 0, 0.24f, 0.06f, 0.06f, 0.1f).at(0, 0, -0.1f),
        post(0.05f, 0.4f, STEEL).at(0, 0.05f, -0.18f),
        onFan(head));
  }

  /** Turns something that lies flat to where a fan's rotor is. */
  static Shape onFan(Shape flat) {
    return flat.turnedX(90 - FAN_TILT_DEGREES).at(0, FAN_HUB_Y, 0);
  }

  /** Four blades of radius 0.3 that lie flat. */
  static Shape rotor() {
    Shape blade = Shape.extrusion(0.02f, 0, 0, 0.2f, -0.1f, 0.3f, -0.04f, 0.28f, 0.1f);
    return blade.colored(CREAM).turnedX(16).around(4).plus(ball(0.06f, TOMATO));
  }

  /** A square plate in the floor with a round well, without its rotor. */
  static Shape vent(Color color) {
    return Shape.of(
        block(0.94f, 0.04f, 0.94f, SLATE),
        post(0.38f, 0.045f, INK),
        hoop(0.39f, 0.04f, color).at(0, 0.06f, 0),
        slab(0.07f, 0.05f, 0.07f, STEEL).at(0.38f, 0, 0.38f).around(4));
  }

  /** The frame of an airlock's outer hatch. Space is toward -z. */
  static Shape airlock(Color color) {
    Shape stripe = slab(0.11f, 0.012f, 0.42f, INK).turnedY(35);
    return Shape.of(
        slab(1, 0.9f, 1, SLATE).at(0, -0.89f, 0),
        slab(1.3f, 0.015f, 0.46f, color).at(0, 0, 0.75f),
        Shape.of(pair(stripe.at(0.15f, 0, 0)), pair(stripe.at(0.45f, 0, 0))).at(0, 0.012f, 0.75f),
        pair(block(0.3f, 1.1f, 1.2f, color).at(0.6f, 0, 0)),
        pair(slab(0.31f, 0.02f, 0.16f, INK).at(0.6f, 1.09f, 0.36f)).around(2),
        pair(post(0.12f, 0.05f, INK).at(0.6f, 1.1f, 0)));
  }

  /** Half of an outer hatch, from x = 0 to 0.5, with half of a wheel on top. */
  static Shape hatchLeaf() {
    return Shape.of(
        slab(0.48f, 0.86f, 0.62f, CREAM).at(0.26f, 0, 0),
        slab(0.07f, 0.88f, 0.66f, TOMATO).at(0.04f, 0, 0),
        hoop(0.13f, 0.035f, HULL).at(0.27f, 0.88f, 0),
        post(0.12f, 0.02f, SKY).at(0.27f, 0.86f, 0));
  }

  /** A wavy upright line, for warmth. White, to be tinted. */
  static Shape shimmer() {
    int steps = 9;
    float[] outline = new float[4 * steps];
    for (int i = 0; i < steps; i++) {
      float along = i / (steps - 1f);
      float x = 0.07f * (float) Math.sin(along * 2.5 * Math.PI);
      float half = 0.008f + 0.028f * (float) Math.sin(along * Math.PI);
      int back = outline.length - 2 * i - 2;
      outline[2 * i] = x - half;
      outline[back] = x + half;
      outline[2 * i + 1] = outline[back + 1] = (along - 0.5f) * 0.55f;
    }
    return facingCamera(Shape.extrusion(0.005f, outline));
  }

  /** A ring, for carbon dioxide. */
  static Shape bubble() {
    return facingCamera(Shape.torus(0.12f, 0.026f, 10, 3));
  }

  /** A star of frost, for a vacuum. */
  static Shape frost() {
    return facingCamera(Shape.plane(0.26f, 0.025f).around(3));
  }

  /** A small cloud, of radius 1. */
  static Shape puff() {
    return Shape.sphere(0.8f, 7).plus(Shape.sphere(0.5f, 6).at(0.6f, 0.1f, 0).around(2));
  }

  /** A flat needle, 1 m long along z. */
  static Shape streak() {
    return Shape.extrusion(0.005f, 0, -0.5f, 0.025f, 0.25f, 0, 0.5f, -0.025f, 0.25f);
  }

  /** A scrap of paper that shows from both sides. */
  static Shape scrap() {
    return slab(0.26f, 0.008f, 0.19f, Color.WHITE);
  }

  private static Shape facingCamera(Shape flat) {
    return flat.turnedX(36);
  }
}
