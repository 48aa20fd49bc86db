package hotplate.codebread.view.models;

import static hotplate.codebread.view.models.Palette.CHEESE;
import static hotplate.codebread.view.models.Palette.CREAM;
import static hotplate.codebread.view.models.Palette.CRUST;
import static hotplate.codebread.view.models.Palette.HULL;
import static hotplate.codebread.view.models.Palette.ICE;
import static hotplate.codebread.view.models.Palette.INK;
import static hotplate.codebread.view.models.Palette.MOSS;
import static hotplate.codebread.view.models.Palette.SLATE;
import static hotplate.codebread.view.models.Palette.SOIL;
import static hotplate.codebread.view.models.Palette.STEEL;
import static hotplate.codebread.view.models.Parts.ball;
import static hotplate.codebread.view.models.Parts.block;
import static hotplate.codebread.view.models.Parts.hoop;
import static hotplate.codebread.view.models.Parts.post;
import static hotplate.codebread.view.models.Parts.slab;
import static hotplate.codebread.view.models.Parts.turned;

import hotplate.api.canvas.Color;
import hotplate.api.shape.Shape;

/** Props that a voyage's upgrades bring aboard. Each fits a square metre. */
final class Gadgets {
  private Gadgets() {}

  static Shape sprinkler(Color color) {
    Shape arm =
        Shape.of(
            slab(0.05f, 0.05f, 0.42f, STEEL).at(0, 1.12f, 0.2f),
            turned(CREAM, 0.1f, 0, 0.03f, 0.1f).at(0, 1.03f, 0.4f),
            ball(0.05f, ICE).scaled(1, 1.5f, 1).at(0, 0.88f, 0.4f));
    return Shape.of(
        turned(color, 0.26f, 0, 0.34f, 0.12f, 0.34f, 0.42f, 0.2f, 0.56f, 0.05f, 0.58f),
        hoop(0.34f, 0.025f, CREAM).at(0, 0.27f, 0),
        post(0.045f, 0.62f, STEEL).at(0, 0.55f, 0),
        ball(0.1f, color).at(0, 1.17f, 0),
        arm.around(4).turnedY(45));
  }

  static Shape scrubber(Color color) {
    Shape blade = slab(0.09f, 0.02f, 0.22f, CREAM).turnedZ(20).at(0, 0, 0.13f);
    Shape fan =
        Shape.of(
            post(0.29f, 0.02f, INK), hoop(0.29f, 0.035f, STEEL), blade.around(5).at(0, 0.03f, 0));
    return Shape.of(
        block(0.8f, 0.95f, 0.6f, color),
        fan.turnedX(90).at(0, 0.55f, 0.31f),
        slab(0.5f, 0.05f, 0.02f, ICE).at(0, 0.1f, 0.305f),
        post(0.11f, 0.2f, STEEL).at(-0.2f, 0.95f, 0),
        post(0.11f, 0.2f, STEEL).at(0.2f, 0.95f, 0));
  }

  static Shape growLamp(Color color) {
    return Shape.of(
        turned(SLATE, 0.3f, 0, 0.26f, 0.08f, 0.05f, 0.12f).at(0, 0, -0.12f),
        post(0.04f, 1.15f, STEEL).at(0, 0.1f, -0.12f),
        Shape.of(
                turned(CREAM, 0.36f, 0, 0.3f, 0.14f, 0.08f, 0.26f),
                ball(0.22f, color).at(0, 0.02f, 0))
            .turnedX(-50)
            .at(0, 1.1f, 0.06f));
  }

  static Shape log(Color color) {
    Shape cap = Foods.mushroom(color).scaled(0.8f);
    return Shape.of(
        Shape.of(post(0.24f, 0.9f, SOIL), post(0.19f, 0.92f, CRUST).at(0, -0.01f, 0))
            .turnedZ(90)
            .at(0.45f, 0.24f, 0),
        ball(0.16f, MOSS).scaled(1.4f, 0.5f, 1).at(0.05f, 0.44f, 0.05f),
        cap.at(-0.25f, 0.42f, 0),
        cap.scaled(0.75f).at(0.26f, 0.43f, -0.04f),
        cap.scaled(0.6f).at(0.05f, 0, 0.34f));
  }

  static Shape stove(Color color) {
    return Shape.of(
        post(0.04f, 0.16f, STEEL).at(0.2f, 0, 0.2f).around(4),
        turned(
            HULL, 0.24f, 0.14f, 0.38f, 0.35f, 0.38f, 0.6f, 0.27f, 0.8f, 0.33f, 0.82f, 0.33f, 0.88f,
            0, 0.88f),
        block(0.36f, 0.26f, 0.08f, color).at(0, 0.34f, 0.35f),
        slab(0.26f, 0.04f, 0.02f, CHEESE).at(0, 0.4f, 0.395f),
        slab(0.26f, 0.04f, 0.02f, CHEESE).at(0, 0.49f, 0.395f),
        post(0.08f, 0.4f, STEEL).at(0, 0.86f, -0.16f),
        ball(0.15f, CREAM).scaled(1, 0.6f, 1).at(0, 0.92f, 0.1f));
  }
}
