package hotplate.qubi.view;

import hotplate.api.canvas.Color;
import hotplate.api.shape.Shape;

/** What stands on a chapter's islands. Each is about 1 high, on the origin. */
enum Prop {
  FIR,
  TREE,
  CRYSTAL,
  PEAK,
  ARCH,
  MUSHROOM,
  COLUMN,
  WINDMILL,
  LANTERN;

  private static final Color BARK = Color.rgb(0x6a4630);

  Shape shape(Color main) {
    Color light = main.mix(Color.WHITE, 0.3f);
    Shape shape =
        switch (this) {
          case FIR ->
              Shape.of(
                  trunk(0.3f),
                  Shape.cone(0.36f, 0.5f, 7).at(0, 0.42f, 0),
                  Shape.cone(0.28f, 0.44f, 7)
                      .turnedY(25)
                      .at(0, 0.68f, 0)
                      .colored(main.mix(light, 0.5f)),
                  Shape.cone(0.19f, 0.38f, 7).at(0, 0.94f, 0).colored(Palette.SNOW));
          case TREE ->
              Shape.of(
                  trunk(0.55f),
                  Shape.sphere(0.34f, 7).at(0, 0.72f, 0),
                  Shape.sphere(0.22f, 6).at(0.24f, 0.56f, 0.12f).colored(light),
                  Shape.sphere(0.2f, 6).at(-0.2f, 0.88f, 0.1f).colored(light));
          case CRYSTAL ->
              Shape.of(
                  crystal(),
                  crystal().scaled(0.62f).turnedZ(-28).at(0.12f, 0, 0.04f).colored(light),
                  crystal().scaled(0.48f).turnedZ(32).at(-0.12f, 0, 0.08f).colored(Palette.GLINT));
          case PEAK ->
              Shape.of(
                  Shape.lathe(5, 0.5f, 0, 0.2f, 0.66f),
                  Shape.lathe(5, 0.21f, 0.66f, 0.01f, 1.1f).colored(Palette.SNOW));
          case ARCH ->
              Shape.of(
                  Shape.box(0.16f, 0.74f, 0.2f, 0.02f).at(0.26f, 0.37f, 0).around(2),
                  Shape.box(0.8f, 0.15f, 0.26f, 0.03f).at(0, 0.8f, 0).colored(light),
                  Shape.box(0.3f, 0.12f, 0.2f, 0.03f).at(0, 0.92f, 0));
          case MUSHROOM ->
              Shape.of(
                  Shape.lathe(7, 0.11f, 0, 0.07f, 0.6f).colored(Palette.CHALK),
                  Shape.lathe(9, 0.38f, 0.55f, 0.33f, 0.72f, 0.16f, 0.86f, 0.01f, 0.89f),
                  Shape.sphere(0.05f, 5).at(0.25f, 0.78f, 0).around(5).colored(Palette.CHALK));
          case COLUMN ->
              Shape.of(
                  Shape.box(0.4f, 0.1f, 0.4f, 0.02f).at(0, 0.05f, 0),
                  Shape.lathe(10, 0.15f, 0.1f, 0.12f, 0.92f),
                  Shape.box(0.36f, 0.1f, 0.36f, 0.02f).at(0, 0.96f, 0));
          case WINDMILL ->
              Shape.of(
                  Shape.lathe(6, 0.24f, 0, 0.15f, 0.72f).colored(Palette.CHALK),
                  Shape.cone(0.21f, 0.26f, 6).at(0, 0.85f, 0),
                  Shape.box(0.36f, 0.02f, 0.12f)
                      .at(0.24f, 0, 0.03f)
                      .around(4)
                      .turnedY(30)
                      .turnedX(80)
                      .at(0, 0.7f, 0.26f)
                      .colored(Palette.WOOD));
          case LANTERN ->
              Shape.of(
                  Shape.lathe(6, 0.13f, 0, 0.04f, 0.14f, 0.035f, 0.7f).colored(Palette.IRON),
                  Shape.lathe(4, 0.1f, 0.7f, 0.17f, 0.96f),
                  Shape.cone(0.23f, 0.16f, 4).at(0, 1.04f, 0).colored(Palette.IRON));
        };
    return shape.colored(main).faceted();
  }

  private static Shape trunk(float height) {
    return Shape.cylinder(0.07f, height, 6).at(0, height / 2, 0).colored(BARK);
  }

  private static Shape crystal() {
    return Shape.lathe(5, 0.1f, 0, 0.17f, 0.75f, 0.005f, 1.05f);
  }
}
