package hotplate.codebread.view.models;

import static hotplate.codebread.view.models.Palette.CHEESE;
import static hotplate.codebread.view.models.Palette.CREAM;
import static hotplate.codebread.view.models.Palette.HULL;
import static hotplate.codebread.view.models.Palette.ICE;
import static hotplate.codebread.view.models.Palette.INK;
import static hotplate.codebread.view.models.Palette.ORANGE;
import static hotplate.codebread.view.models.Palette.SLATE;
import static hotplate.codebread.view.models.Palette.STEEL;
import static hotplate.codebread.view.models.Palette.TEAL;
import static hotplate.codebread.view.models.Palette.WOOD;
import static hotplate.codebread.view.models.Palette.shade;
import static hotplate.codebread.view.models.Parts.block;
import static hotplate.codebread.view.models.Parts.hoop;
import static hotplate.codebread.view.models.Parts.pair;
import static hotplate.codebread.view.models.Parts.post;
import static hotplate.codebread.view.models.Parts.slab;
import static hotplate.codebread.view.models.Parts.turned;

import hotplate.api.canvas.Color;
import hotplate.api.shape.Shape;
import hotplate.codebread.rules.catalog.Figure;
import org.jspecify.annotations.Nullable;

/** Props that stand about. Each fits a square metre. */
final class Furniture {
  private Furniture() {}

  /** The parts of a prop that shine, or null if none do. */
  static @Nullable Shape glow(Figure figure, Color color) {
    return switch (figure) {
      case LAMP -> post(0.17f, 0.06f, color);
      case REACTOR -> post(0.25f, 0.75f, color).at(0, 0.25f, 0);
      case CONSOLE ->
          Shape.of(
                  slab(0.66f, 0.02f, 0.34f, shade(TEAL, 0.3f)).at(0, 0.1f, -0.08f),
                  hoop(0.11f, 0.015f, ICE).at(-0.15f, 0.125f, -0.08f),
                  slab(0.2f, 0.03f, 0.03f, ICE).at(0.16f, 0.1f, -0.14f),
                  slab(0.14f, 0.03f, 0.03f, ICE).at(0.13f, 0.1f, -0.04f),
                  pair(slab(0.1f, 0.04f, 0.08f, CHEESE).at(0.2f, 0.1f, 0.2f)))
              .turnedX(25)
              .at(0, 0.62f, 0);
      default -> null;
    };
  }

  static Shape table(Color color) {
    return Shape.of(
        turned(STEEL, 0.28f, 0, 0.07f, 0.08f, 0.07f, 0.55f),
        post(0.48f, 0.07f, CREAM).at(0, 0.55f, 0),
        slab(0.6f, 0.01f, 0.6f, color).turnedY(45).at(0, 0.62f, 0),
        post(0.07f, 0.13f, CREAM).at(0.1f, 0.63f, 0.05f));
  }

  static Shape crate(Color color) {
    Color frame = color.mix(CREAM, 0.25f);
    Shape side =
        Shape.of(
            slab(0.12f, 0.76f, 0.12f, frame).at(0.37f, 0, 0.37f),
            slab(0.64f, 0.11f, 0.12f, frame).at(0, 0.65f, 0.37f));
    return Shape.of(
        slab(0.78f, 0.7f, 0.78f, shade(color, 0.15f)),
        side.around(4),
        slab(0.95f, 0.04f, 0.12f, frame).turnedY(45).at(0, 0.7f, 0));
  }

  static Shape barrel(Color color) {
    return Shape.of(
        post(0.36f, 0.8f, color),
        hoop(0.36f, 0.035f, STEEL).at(0, 0.8f, 0),
        hoop(0.36f, 0.035f, STEEL).at(0, 0.4f, 0),
        post(0.07f, 0.84f, INK).at(0.15f, 0, 0.1f));
  }

  static Shape locker(Color color) {
    Shape vent = slab(0.24f, 0.03f, 0.02f, INK);
    return pair(
        Shape.of(
                block(0.46f, 1.15f, 0.66f, color),
                vent.at(0, 0.95f, 0.33f),
                vent.at(0, 0.86f, 0.33f),
                slab(0.05f, 0.16f, 0.05f, CHEESE).at(-0.12f, 0.5f, 0.34f))
            .at(0.235f, 0, -0.1f));
  }

  static Shape fridge(Color color) {
    Shape handle = slab(0.06f, 0.24f, 0.07f, SLATE);
    return Shape.of(
        block(0.86f, 0.74f, 0.8f, color),
        block(0.86f, 0.42f, 0.8f, color).at(0, 0.74f, 0),
        handle.at(-0.3f, 0.42f, 0.42f),
        handle.at(-0.3f, 0.82f, 0.42f),
        slab(0.18f, 0.2f, 0.02f, CHEESE).turnedZ(10).at(0.15f, 0.4f, 0.405f));
  }

  static Shape shelf(Color color) {
    Shape board = slab(0.86f, 0.05f, 0.6f, color.mix(CREAM, 0.25f));
    return Shape.of(
        pair(block(0.07f, 0.85f, 0.64f, color).at(0.45f, 0, 0)),
        board.at(0, 0.1f, 0),
        board.at(0, 0.65f, 0),
        block(0.5f, 0.3f, 0.45f, CREAM).at(0.1f, 0.15f, 0.05f),
        post(0.11f, 0.24f, TEAL).at(-0.25f, 0.7f, 0.05f),
        post(0.09f, 0.3f, CREAM).at(0, 0.7f, -0.1f),
        post(0.11f, 0.18f, ORANGE).at(0.24f, 0.7f, 0.08f));
  }

  static Shape console(Color color) {
    return block(0.8f, 0.6f, 0.55f, shade(color, 0.3f))
        .plus(block(0.94f, 0.1f, 0.72f, color).turnedX(25).at(0, 0.62f, 0));
  }

  static Shape bed(Color color) {
    return Shape.of(
        block(0.86f, 0.22f, 0.98f, WOOD),
        block(0.78f, 0.14f, 0.9f, CREAM).at(0, 0.2f, 0),
        block(0.82f, 0.18f, 0.58f, color).at(0, 0.2f, 0.18f),
        block(0.5f, 0.12f, 0.22f, Color.WHITE).at(0, 0.32f, -0.28f),
        block(0.86f, 0.56f, 0.08f, WOOD).at(0, 0, -0.45f));
  }

  static Shape seat(Color color) {
    return Shape.of(
        turned(STEEL, 0.26f, 0, 0.06f, 0.07f, 0.06f, 0.3f),
        block(0.6f, 0.14f, 0.56f, color).at(0, 0.28f, 0),
        block(0.6f, 0.56f, 0.14f, color).turnedX(-10).at(0, 0.36f, -0.24f),
        pair(block(0.1f, 0.1f, 0.42f, INK).at(0.33f, 0.48f, 0)));
  }

  /** Set into the floor, since the crew walks over it. */
  static Shape lamp() {
    return turned(SLATE, 0.27f, 0, 0.22f, 0.04f);
  }

  static Shape reactor() {
    return Shape.of(
        turned(HULL, 0.48f, 0, 0.48f, 0.16f, 0.36f, 0.28f),
        turned(STEEL, 0.38f, 0.95f, 0.38f, 1.05f, 0.2f, 1.16f),
        slab(0.08f, 0.75f, 0.08f, SLATE).at(0.24f, 0.22f, 0.24f).around(4),
        post(0.12f, 0.05f, CHEESE).at(0, 1.15f, 0));
  }
}
