package hotplate.codebread.view.models;

import static hotplate.codebread.view.models.Palette.CREAM;
import static hotplate.codebread.view.models.Palette.INK;
import static hotplate.codebread.view.models.Palette.STEEL;
import static hotplate.codebread.view.models.Palette.TOMATO;
import static hotplate.codebread.view.models.Palette.shade;
import static hotplate.codebread.view.models.Parts.block;
import static hotplate.codebread.view.models.Parts.hoop;
import static hotplate.codebread.view.models.Parts.pair;
import static hotplate.codebread.view.models.Parts.post;
import static hotplate.codebread.view.models.Parts.slab;
import static hotplate.codebread.view.models.Parts.turned;

import hotplate.api.canvas.Color;
import hotplate.api.shape.Shape;

/** The things that the crew carries and does not eat. */
final class Tools {
  /** The height of the soil in a pot, where its plant stands. */
  static final float SOIL_Y = 0.36f;

  private Tools() {}

  /** A packet that leans back, with a small copy of what grows from it on its face. */
  static Shape seeds(Shape emblem, Color color) {
    return Shape.of(
            block(0.36f, 0.46f, 0.07f, CREAM),
            slab(0.37f, 0.09f, 0.08f, color).at(0, 0.38f, 0),
            emblem.scaled(0.6f, 0.6f, 0.25f).at(0, 0.05f, 0.05f))
        .turnedX(-30)
        .at(0, 0.02f, 0.1f);
  }

  /** A box tied with ribbon. */
  static Shape parcel(Color color) {
    return Shape.of(
        block(0.34f, 0.28f, 0.34f, color),
        slab(0.07f, 0.29f, 0.35f, CREAM),
        slab(0.35f, 0.29f, 0.07f, CREAM));
  }

  /** White, to be tinted by how wet it is. */
  static Shape soil() {
    return post(0.28f, 0.02f, Color.WHITE).at(0, SOIL_Y - 0.02f, 0);
  }

  static Shape pot(Color color) {
    return turned(
        color, 0.2f, 0, 0.28f, 0.29f, 0.34f, 0.29f, 0.34f, 0.41f, 0.28f, 0.41f, 0.28f, 0.3f);
  }

  static Shape can(Color color) {
    Shape spout = post(0.035f, 0.36f, color).plus(turned(STEEL, 0.035f, 0.33f, 0.085f, 0.42f));
    return Shape.of(
        turned(color, 0.18f, 0, 0.15f, 0.32f, 0.11f, 0.32f, 0.11f, 0.29f),
        post(0.11f, 0.3f, shade(color, 0.6f)),
        spout.turnedZ(-52).at(0.1f, 0.1f, 0),
        hoop(0.13f, 0.03f, STEEL).turnedX(90).at(-0.19f, 0.2f, 0));
  }

  static Shape extinguisher(Color color) {
    return Shape.of(
        turned(color, 0.14f, 0, 0.14f, 0.42f, 0.11f, 0.5f, 0.04f, 0.54f),
        post(0.145f, 0.12f, CREAM).at(0, 0.2f, 0),
        post(0.045f, 0.1f, STEEL).at(0, 0.53f, 0),
        slab(0.2f, 0.035f, 0.06f, INK).turnedZ(-15).at(-0.06f, 0.64f, 0),
        turned(INK, 0.025f, 0, 0.09f, 0.28f).turnedZ(-105).at(0.03f, 0.59f, 0));
  }

  static Shape patch(Color color) {
    return Shape.of(
        block(0.46f, 0.07f, 0.46f, STEEL),
        slab(0.5f, 0.085f, 0.1f, color).around(2).turnedY(45),
        slab(0.5f, 0.086f, 0.1f, color).turnedY(-45),
        post(0.03f, 0.09f, INK).at(0, 0, 0.17f).around(4));
  }

  static Shape tank(Color color) {
    Shape bottle =
        turned(color, 0.1f, 0, 0.14f, 0.05f, 0.14f, 0.52f, 0.1f, 0.62f, 0.03f, 0.66f)
            .plus(post(0.04f, 0.1f, STEEL).at(0, 0.64f, 0));
    return Shape.of(
            pair(bottle.at(0.145f, 0, 0)),
            block(0.6f, 0.1f, 0.31f, CREAM).at(0, 0.3f, 0),
            slab(0.3f, 0.04f, 0.05f, STEEL).at(0, 0.7f, 0),
            hoop(0.08f, 0.025f, TOMATO).at(0, 0.77f, 0))
        .scaled(1.6f);
  }
}
