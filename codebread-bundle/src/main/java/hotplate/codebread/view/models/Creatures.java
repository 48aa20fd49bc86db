package hotplate.codebread.view.models;

import static hotplate.codebread.view.models.Palette.CLAY;
import static hotplate.codebread.view.models.Palette.CREAM;
import static hotplate.codebread.view.models.Palette.HULL;
import static hotplate.codebread.view.models.Palette.ICE;
import static hotplate.codebread.view.models.Palette.INK;
import static hotplate.codebread.view.models.Palette.MOSS;
import static hotplate.codebread.view.models.Palette.SKIN;
import static hotplate.codebread.view.models.Palette.SOIL;
import static hotplate.codebread.view.models.Palette.STEEL;
import static hotplate.codebread.view.models.Palette.TOMATO;
import static hotplate.codebread.view.models.Palette.crew;
import static hotplate.codebread.view.models.Palette.shade;
import static hotplate.codebread.view.models.Parts.ball;
import static hotplate.codebread.view.models.Parts.block;
import static hotplate.codebread.view.models.Parts.hoop;
import static hotplate.codebread.view.models.Parts.pair;
import static hotplate.codebread.view.models.Parts.post;
import static hotplate.codebread.view.models.Parts.slab;
import static hotplate.codebread.view.models.Parts.spike;
import static hotplate.codebread.view.models.Parts.turned;

import hotplate.api.canvas.Color;
import hotplate.api.shape.Shape;

/** The crew and the cat, in parts that move. A limb hangs from its joint at the origin. */
public final class Creatures {
  public static final float HIP_Y = 0.32f;
  public static final float SHOULDER_Y = 0.74f;
  public static final float NECK_Y = 0.8f;

  private Creatures() {}

  /** A suit in the seat's colour, with an apron. */
  static Shape body(int seat) {
    Color suit = crew(seat);
    return Shape.of(
        turned(suit, 0.2f, 0.26f, 0.29f, 0.36f, 0.29f, 0.58f, 0.24f, 0.76f, 0.14f, 0.84f),
        ball(0.22f, CREAM).scaled(1, 1.1f, 0.6f).at(0, 0.5f, 0.2f),
        block(0.36f, 0.36f, 0.18f, STEEL).at(0, 0.42f, -0.3f),
        slab(0.2f, 0.06f, 0.02f, suit).at(0, 0.62f, -0.395f));
  }

  /**
   * A head that stands on the origin. Each seat has a hat of its own shape, and a computer crewmate
   * has a screen for a face.
   */
  static Shape head(int seat, boolean computer, boolean awake) {
    Color eyes = computer ? ICE : INK;
    Shape eye =
        awake
            ? ball(0.042f, eyes).scaled(1, 1.4f, 0.6f)
            : slab(0.11f, 0.025f, 0.04f, eyes).turnedZ(-12);
    Shape face =
        computer
            ? block(0.54f, 0.46f, 0.5f, STEEL)
                .plus(block(0.44f, 0.26f, 0.06f, INK).at(0, 0.12f, 0.235f))
            : ball(0.29f, skin(seat))
                .scaled(1, 0.92f, 1)
                .at(0, 0.24f, 0)
                .plus(ball(0.055f, skin(seat).mix(TOMATO, 0.25f)).at(0, 0.2f, 0.29f));
    Shape hat = hat(seat).turnedX(-16).at(0, 0.39f, -0.05f);
    return Shape.of(face, pair(eye.at(0.11f, 0.28f, 0.265f)), hat);
  }

  static Shape arm(int seat) {
    return Shape.of(
        post(0.075f, 0.28f, crew(seat)).at(0, -0.26f, 0), ball(0.095f, CREAM).at(0, -0.31f, 0));
  }

  static Shape leg() {
    return Shape.of(
        post(0.08f, 0.24f, HULL).at(0, -0.22f, 0),
        block(0.18f, 0.13f, 0.28f, INK).at(0, -HIP_Y, 0.04f));
  }

  /** A tabby, without legs or tail. */
  static Shape cat(Color fur) {
    Color stripe = fur.mix(SOIL, 0.45f);
    Shape head =
        Shape.of(
            ball(0.16f, fur).scaled(1.1f, 0.9f, 0.95f),
            pair(spike(0.07f, 0.15f, stripe).turnedZ(-18).at(0.09f, 0.09f, 0)),
            ball(0.07f, CREAM).scaled(1.2f, 0.8f, 1).at(0, -0.04f, 0.11f),
            pair(ball(0.026f, INK).at(0.07f, 0.04f, 0.13f)));
    Shape band = hoop(0.125f, 0.028f, stripe).turnedX(90);
    return Shape.of(
        ball(0.15f, fur).scaled(1, 1, 1.9f).at(0, 0.26f, 0),
        band.at(0, 0.27f, 0.03f),
        band.at(0, 0.26f, -0.1f),
        head.at(0, 0.4f, 0.29f));
  }

  static Shape paw() {
    return post(0.045f, 0.2f, CREAM).at(0, -0.2f, 0);
  }

  /** Rises from its root at the origin. */
  static Shape tail(Color fur) {
    return post(0.04f, 0.3f, fur).plus(ball(0.055f, CREAM).at(0, 0.32f, 0));
  }

  private static Color skin(int seat) {
    return SKIN.mix(SOIL.mix(CLAY, 0.35f), seat * 3 % 4 * 0.24f);
  }

  private static Shape hat(int seat) {
    Color color = crew(seat);
    return switch (seat % 4) {
      case 0 ->
          Shape.of(
              post(0.24f, 0.1f, color),
              post(0.21f, 0.26f, CREAM),
              ball(0.15f, CREAM).at(0, 0.3f, 0.13f).around(5));
      case 1 ->
          Shape.of(
              dome(color),
              block(0.36f, 0.04f, 0.24f, CREAM).at(0, 0.02f, 0.29f),
              pair(post(0.11f, 0.1f, INK).turnedZ(-90).at(0.25f, -0.1f, 0.04f)),
              post(0.018f, 0.42f, STEEL).at(0.3f, -0.05f, 0),
              ball(0.055f, CREAM).at(0.3f, 0.39f, 0));
      case 2 ->
          Shape.of(
              turned(color, 0.42f, 0, 0.42f, 0.03f, 0.23f, 0.07f, 0.19f, 0.24f, 0, 0.27f),
              post(0.235f, 0.07f, MOSS).at(0, 0.06f, 0));
      default ->
          Shape.of(
              dome(color),
              pair(ball(0.15f, shade(color, 0.25f)).at(0.26f, 0.17f, 0)),
              pair(hoop(0.065f, 0.028f, CREAM).turnedX(55).at(0.085f, 0.12f, 0.21f)));
    };
  }

  private static Shape dome(Color color) {
    return turned(color, 0.29f, -0.02f, 0.26f, 0.1f, 0.16f, 0.19f, 0, 0.22f);
  }
}
