package hotplate.codebread.view.models;

import static hotplate.codebread.view.models.Palette.CREAM;
import static hotplate.codebread.view.models.Palette.CRUST;
import static hotplate.codebread.view.models.Palette.HULL;
import static hotplate.codebread.view.models.Palette.LEAF;
import static hotplate.codebread.view.models.Palette.STEEL;
import static hotplate.codebread.view.models.Palette.TOMATO;
import static hotplate.codebread.view.models.Palette.WOOD;
import static hotplate.codebread.view.models.Palette.shade;
import static hotplate.codebread.view.models.Parts.ball;
import static hotplate.codebread.view.models.Parts.block;
import static hotplate.codebread.view.models.Parts.hoop;
import static hotplate.codebread.view.models.Parts.leaf;
import static hotplate.codebread.view.models.Parts.pair;
import static hotplate.codebread.view.models.Parts.post;
import static hotplate.codebread.view.models.Parts.slab;
import static hotplate.codebread.view.models.Parts.turned;

import hotplate.api.canvas.Color;
import hotplate.api.shape.Shape;

/** What food is put on and worked at. The middle of each top is left bare for it. */
public final class Galley {
  /** The height at which an item lies on any of them. */
  public static final float TOP_Y = 0.72f;

  private Galley() {}

  static Shape counter(Color color) {
    return Shape.of(
        block(0.94f, 0.6f, 0.86f, color),
        block(1, 0.1f, 0.96f, CRUST).at(0, 0.6f, 0),
        slab(0.74f, 0.02f, 0.7f, shade(color, 0.3f)).at(0, 0.7f, 0),
        pair(slab(0.38f, 0.42f, 0.02f, shade(color, 0.2f)).at(0.21f, 0.1f, 0.435f)),
        pair(slab(0.04f, 0.14f, 0.04f, STEEL).at(0.08f, 0.32f, 0.45f)));
  }

  /** A butcher's block with a round board, a rolling pin and a sack of flour. */
  static Shape board(Color color) {
    Shape pin =
        post(0.075f, 0.44f, CREAM)
            .at(0, -0.22f, 0)
            .plus(post(0.035f, 0.74f, TOMATO).at(0, -0.37f, 0));
    Shape sack =
        turned(CREAM, 0.12f, 0, 0.16f, 0.1f, 0.13f, 0.26f, 0.06f, 0.32f, 0.11f, 0.4f)
            .plus(hoop(0.07f, 0.025f, TOMATO).at(0, 0.32f, 0));
    return Shape.of(
        slab(0.14f, 0.5f, 0.14f, WOOD).at(0.38f, 0, 0.38f).around(4),
        block(1, 0.22f, 0.98f, WOOD).at(0, 0.46f, 0),
        post(0.42f, 0.04f, color).at(0, 0.68f, 0.04f),
        post(0.26f, 0.005f, color.mix(Color.WHITE, 0.5f)).at(0, 0.72f, 0.04f),
        pin.turnedZ(90).turnedY(-8).at(-0.12f, 0.77f, -0.39f),
        sack.at(0.36f, 0.68f, -0.35f));
  }

  /** A turntable through a wall, between two low rails, with an arrow toward each room. */
  static Shape window(Color color) {
    return Shape.of(
        block(1, 0.62f, 1.12f, color),
        block(1, 0.07f, 1.24f, CREAM).at(0, 0.61f, 0),
        post(0.39f, 0.04f, shade(color, 0.3f)).at(0, 0.68f, 0),
        pair(block(0.1f, 0.8f, 1, color).at(0.5f, 0, 0)),
        Machines.chevron().scaled(0.8f).colored(HULL).at(0, 0.69f, -0.52f).around(2));
  }

  /** A heap in a slatted box, with peelings on it. */
  static Shape compost(Color color) {
    Shape slat = slab(0.9f, 0.12f, 0.05f, WOOD).at(0, 0, 0.43f);
    Shape side =
        Shape.of(
            slat.at(0, 0.05f, 0),
            slat.at(0, 0.25f, 0),
            slab(0.1f, 0.48f, 0.1f, CRUST).at(0.42f, 0, 0.42f));
    return Shape.of(
        side.around(4),
        turned(color, 0.44f, 0, 0.45f, 0.4f, 0.3f, 0.62f, 0.12f, 0.74f, 0, 0.76f).faceted(),
        leaf(0.26f, LEAF).turnedX(35).at(0, 0.72f, 0.13f).around(3),
        ball(0.07f, TOMATO).at(0.24f, 0.6f, 0.18f),
        Foods.mushroom(CRUST).scaled(0.5f).at(-0.24f, 0.56f, 0.16f),
        post(0.025f, 0.7f, CRUST).turnedZ(-20).at(0.14f, 0.55f, -0.2f));
  }
}
