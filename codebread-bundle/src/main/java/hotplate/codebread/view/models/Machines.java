package hotplate.codebread.view.models;

import static hotplate.codebread.view.models.Palette.CHAR;
import static hotplate.codebread.view.models.Palette.CHEESE;
import static hotplate.codebread.view.models.Palette.CLAY;
import static hotplate.codebread.view.models.Palette.CREAM;
import static hotplate.codebread.view.models.Palette.HULL;
import static hotplate.codebread.view.models.Palette.ICE;
import static hotplate.codebread.view.models.Palette.INK;
import static hotplate.codebread.view.models.Palette.LEAF;
import static hotplate.codebread.view.models.Palette.MOSS;
import static hotplate.codebread.view.models.Palette.ORANGE;
import static hotplate.codebread.view.models.Palette.SKY;
import static hotplate.codebread.view.models.Palette.SLATE;
import static hotplate.codebread.view.models.Palette.SOIL;
import static hotplate.codebread.view.models.Palette.STEEL;
import static hotplate.codebread.view.models.Palette.TOMATO;
import static hotplate.codebread.view.models.Palette.WOOD;
import static hotplate.codebread.view.models.Parts.ball;
import static hotplate.codebread.view.models.Parts.block;
import static hotplate.codebread.view.models.Parts.hoop;
import static hotplate.codebread.view.models.Parts.pair;
import static hotplate.codebread.view.models.Parts.post;
import static hotplate.codebread.view.models.Parts.slab;
import static hotplate.codebread.view.models.Parts.turned;

import hotplate.api.canvas.Color;
import hotplate.api.shape.Shape;

/** The fixtures that the crew works, and the ship's own machinery. */
public final class Machines {
  /** Where the top of an oven's chimney is. */
  public static final float CHIMNEY_Y = 1.5f;

  /** How far along +z a turbine's nozzle ends. */
  public static final float NOZZLE_Z = 2.1f;

  private Machines() {}

  /** A brick dome with an arched mouth and a chimney. */
  static Shape oven() {
    return Shape.of(
        block(1, 0.45f, 1, CREAM),
        turned(CLAY, 0.5f, 0.45f, 0.5f, 0.68f, 0.42f, 0.92f, 0.25f, 1.09f, 0, 1.15f)
            .faceted()
            .scaled(1, 1, 0.85f)
            .at(0, 0, -0.08f),
        Shape.torus(0.33f, 0.07f, 10, 4)
            .colored(CREAM)
            .faceted()
            .scaled(1, 2.4f, 1)
            .turnedX(62)
            .at(0, 0.62f, 0.33f),
        block(0.78f, 0.08f, 0.34f, SLATE).at(0, 0.42f, 0.46f),
        turned(SLATE, 0.11f, 1, 0.11f, 1.38f, 0.16f, 1.38f, 0.16f, CHIMNEY_Y).at(0, 0, -0.16f),
        post(0.11f, 0.01f, CHAR).at(0, CHIMNEY_Y, -0.16f),
        pair(post(0.08f, 0.1f, WOOD).turnedX(90).at(0.1f, 0.14f, 0.44f)));
  }

  /** White, to be tinted by the heat inside. */
  static Shape ovenMouth() {
    return post(0.3f, 0.14f, Color.WHITE).turnedX(62).at(0, 0.62f, 0.33f);
  }

  /** A serving counter under a striped awning, with a bell. */
  static Shape hatch() {
    Shape red = slab(0.2f, 0.05f, 0.46f, TOMATO);
    Shape white = slab(0.2f, 0.05f, 0.46f, CREAM);
    Shape awning = Shape.of(red, pair(white.at(0.2f, 0, 0)), pair(red.at(0.4f, 0, 0)));
    return Shape.of(
        block(0.96f, 0.55f, 0.9f, TOMATO),
        block(1, 0.09f, 1, STEEL).at(0, 0.55f, 0),
        slab(0.56f, 0.02f, 0.8f, INK).at(0, 0.64f, 0.02f),
        slab(0.8f, 0.7f, 0.06f, INK).at(0, 0.64f, -0.42f),
        slab(0.8f, 0.7f, 0.02f, TOMATO).at(0, 0.64f, -0.46f),
        post(0.2f, 0.02f, CHEESE).turnedX(-90).at(0, 1.1f, -0.47f),
        pair(block(0.1f, 0.8f, 0.14f, CREAM).at(0.44f, 0.62f, -0.4f)),
        awning.turnedX(22).at(0, 1.38f, -0.28f),
        turned(CHEESE, 0.1f, 0.64f, 0.08f, 0.73f, 0.02f, 0.77f, 0.02f, 0.81f).at(0.38f, 0, 0.32f));
  }

  /** A flat arrowhead that points along -z. White, to be tinted. */
  static Shape chevron() {
    return Shape.extrusion(
        0.02f, 0, -0.12f, 0.2f, 0.04f, 0.2f, 0.14f, 0, -0.01f, -0.2f, 0.14f, -0.2f, 0.04f);
  }

  /** A basin of water under a tall spout. */
  static Shape tap() {
    Shape rim = block(0.9f, 0.14f, 0.13f, CREAM).at(0, 0.52f, 0.385f);
    return Shape.of(
        block(0.86f, 0.55f, 0.86f, SLATE),
        rim.around(4),
        slab(0.7f, 0.05f, 0.7f, SKY).at(0, 0.55f, 0),
        post(0.062f, 0.55f, STEEL).at(0, 0.6f, -0.36f),
        block(0.13f, 0.12f, 0.46f, STEEL).at(0, 1.1f, -0.2f),
        post(0.062f, 0.12f, STEEL).at(0, 1, -0.03f),
        pair(ball(0.085f, SKY).at(0.22f, 0.73f, -0.37f)),
        turned(ICE, 0, 0, 0.05f, 0.015f, 0.07f, 0.06f, 0.05f, 0.115f, 0, 0.2f)
            .at(0, 0.76f, -0.03f));
  }

  static Shape bin() {
    return Shape.of(
        turned(MOSS, 0.28f, 0, 0.37f, 0.66f, 0.41f, 0.66f, 0.41f, 0.74f, 0.32f, 0.74f, 0.32f, 0.6f),
        post(0.32f, 0.02f, INK).at(0, 0.66f, 0),
        post(0.38f, 0.05f, STEEL).at(0, 0, 0.38f).turnedX(-70).at(0, 0.74f, -0.36f),
        block(0.24f, 0.06f, 0.16f, STEEL).at(0, 0.03f, 0.35f));
  }

  /** A stepped stand with two rows of seed packets. */
  static Shape seedRack(Color color) {
    Shape row =
        Shape.of(packet(TOMATO).at(-0.28f, 0, 0), packet(CHEESE), packet(LEAF).at(0.28f, 0, 0));
    return Shape.of(
        block(0.96f, 0.36f, 0.9f, WOOD),
        block(0.96f, 0.36f, 0.46f, WOOD).at(0, 0.34f, -0.22f),
        block(0.98f, 0.5f, 0.08f, color).at(0, 0.68f, -0.43f),
        row.at(0, 0.36f, 0.32f),
        row.at(0, 0.7f, -0.12f));
  }

  private static Shape packet(Color color) {
    return slab(0.22f, 0.3f, 0.04f, CREAM)
        .plus(slab(0.13f, 0.13f, 0.05f, color).turnedZ(45).at(0.045f, 0.11f, 0))
        .turnedX(-35);
  }

  /** An engine pod whose nozzle points along +z. */
  static Shape turbine() {
    return Shape.of(
            Shape.lathe(12, 0.3f, -0.5f, 0.72f, -0.2f, 0.85f, 0.4f, 0.8f, 1.3f).colored(CREAM),
            post(0.87f, 0.25f, TOMATO).at(0, 0.55f, 0),
            Shape.lathe(12, 0.55f, 1.3f, 0.5f, 1.5f, 0.72f, NOZZLE_Z, 0.6f, NOZZLE_Z, 0.4f, 1.6f)
                .colored(HULL),
            slab(0.1f, 1, 0.4f, SLATE).at(0, 0.4f, 0.9f).around(3).turnedY(60))
        .turnedX(90);
  }

  /** Half of a door one metre wide: it reaches from x = 0, where the halves meet, to x = 0.5. */
  static Shape doorLeaf() {
    return Shape.of(
        slab(0.42f, 0.78f, 0.26f, STEEL).at(0.29f, 0, 0),
        slab(0.075f, 0.8f, 0.3f, CHEESE).at(0.0425f, 0, 0),
        slab(0.26f, 0.22f, 0.28f, HULL).at(0.28f, 0.42f, 0));
  }

  /** A padlock, leaning back to face the camera, with its shackle shut or swung open. */
  static Shape padlock(boolean shut) {
    Shape shackle = hoop(0.13f, 0.04f, CREAM).scaled(1, 1, 1.25f).turnedX(90);
    return Shape.of(
            block(0.42f, 0.32f, 0.14f, shut ? TOMATO : SKY),
            slab(0.06f, 0.14f, 0.02f, INK).at(0, 0.09f, 0.07f),
            shut ? shackle.at(0, 0.34f, 0) : shackle.at(0.24f, 0.4f, -0.02f))
        .turnedX(-45);
  }

  static Shape meteor() {
    return Shape.sphere(0.5f, 6)
        .plus(Shape.sphere(0.3f, 5).at(0.28f, 0.15f, 0.1f).around(3))
        .faceted()
        .colored(SOIL.mix(SLATE, 0.3f));
  }

  /** A torn gap, with the wall's plates bent up round it, that runs along z. */
  static Shape gash(float wallHeight) {
    Shape gap =
        Shape.extrusion(
            wallHeight + 0.03f,
            -0.34f,
            -0.53f,
            0.3f,
            -0.53f,
            0.2f,
            -0.25f,
            0.38f,
            -0.05f,
            0.2f,
            0.2f,
            0.34f,
            0.53f,
            -0.3f,
            0.53f,
            -0.18f,
            0.28f,
            -0.38f,
            0.05f,
            -0.2f,
            -0.2f);
    Shape shard = Shape.cone(0.15f, 0.36f, 3).faceted().colored(STEEL).turnedZ(-30);
    return Shape.of(
        gap.colored(Color.BLACK).at(0, wallHeight / 2 + 0.03f, 0),
        gap.colored(ORANGE).scaled(1.3f, 1, 0.985f).at(0, wallHeight / 2 + 0.015f, 0),
        Shape.of(shard.at(0.38f, 0, -0.3f), shard.scaled(0.8f).at(0.4f, 0, 0.25f))
            .around(2)
            .at(0, wallHeight + 0.1f, 0));
  }
}
