package hotplate.qubi.view;

import hotplate.api.asset.MeshData;
import hotplate.api.canvas.Color;
import hotplate.api.shape.Shape;
import hotplate.qubi.rules.Pose;
import hotplate.qubi.tiles.Colour;
import hotplate.qubi.tiles.Ground;
import java.util.ArrayList;
import org.jspecify.annotations.Nullable;

/** The meshes of the cube and of the plain tiles. A tile's top face is at y = 0. */
final class Meshes {
  static final float OBSTACLE_HEIGHT = 0.41f;

  private final MeshCache cache = new MeshCache();

  MeshData ice(boolean glinting) {
    return glinting
        ? cache.get("glinting ice", () -> slab(Palette.ICE).plus(glints()))
        : cache.get("ice", () -> slab(Palette.ICE));
  }

  MeshData grass() {
    return cache.get("grass", () -> slab(Palette.GRASS).plus(tufts(0.28f)));
  }

  MeshData obstacle(Look look) {
    return cache.get(
        "obstacle",
        look,
        () ->
            Shape.of(
                Shape.box(0.96f, 0.66f, 0.96f, 0.09f).colored(look.rock()),
                Shape.lathe(7, 0.45f, 0.26f, 0.4f, 0.37f, 0.27f, OBSTACLE_HEIGHT + 0.03f)
                    .faceted()
                    .colored(look.rock().mix(Palette.WOOD, 0.22f))));
  }

  /** Red, set in a border of the ground that it acts as, with a ring round what it wants. */
  MeshData finish(Ground ground, @Nullable Colour wanted) {
    return cache.get(
        "finish",
        ground + " " + wanted,
        () -> {
          Shape under =
              ground == Ground.DRY
                  ? slab(Palette.GRASS).plus(tuft().scaled(1.3f).at(0.41f, 0, 0.41f).around(4))
                  : slab(Palette.ICE);
          float side = ground == Ground.DRY ? 0.8f : 0.9f;
          Shape plate = Shape.box(side, 0.06f, side, 0.02f).at(0, -0.02f, 0);
          Shape ring = Shape.cylinder(0.335f, 0.036f, 32).colored(Palette.CHALK);
          Shape disc = Shape.cylinder(0.285f, 0.046f, 32);
          return under.plus(
              plate.colored(Palette.FINISH),
              ring,
              wanted == null
                  ? disc.colored(Palette.FINISH).plus(chequer())
                  : disc.colored(Palette.of(wanted))
                      .plus(symbol(wanted).scaled(0.8f).at(0, 0.025f, 0)));
        });
  }

  /** 1 on a side. */
  MeshData cube(Pose pose) {
    return cache.get(
        "cube",
        pose,
        () ->
            Shape.of(
                Shape.box(0.98f, 0.98f, 0.98f, 0.06f).colored(Palette.CHALK),
                faces(pose.top()),
                faces(pose.side()).turnedZ(90),
                faces(pose.front()).turnedX(90)));
  }

  /** Lies on the cube when it is seen from above, and shows its sides folded out round its top. */
  MeshData lid(Pose pose) {
    return cache.get(
        "lid",
        pose,
        () ->
            Shape.of(
                    Shape.box(1.12f, 0.02f, 1.12f).colored(Palette.CHALK),
                    Shape.box(0.56f, 0.04f, 0.56f).colored(Palette.of(pose.top())),
                    symbol(pose.top()).scaled(0.85f).at(0, 0.03f, 0),
                    flaps(pose.front()),
                    flaps(pose.side()).turnedY(90))
                .at(0, 0.53f, 0));
  }

  /** A stroke along x, 1 long and wide, for the way of a move. */
  MeshData stroke() {
    return cache.get("stroke", () -> Shape.plane(1, 1));
  }

  /** Marks where a move would lose the cube. */
  MeshData cross() {
    return cache.get("cross", () -> Shape.box(0.62f, 0.06f, 0.13f, 0.02f).turnedY(45).around(4));
  }

  /** Lies flat, and points along x. */
  MeshData arrow() {
    return cache.get(
        "arrow",
        () ->
            Shape.extrusion(
                0.1f, -0.3f, -0.11f, 0, -0.11f, 0, -0.28f, 0.34f, 0, 0, 0.28f, 0, 0.11f, -0.3f,
                0.11f));
  }

  /** The border of one tile. */
  MeshData frame() {
    return cache.get("frame", () -> Shape.box(1.08f, 0.08f, 0.08f, 0.02f).at(0, 0, 0.5f).around(4));
  }

  /** A white square that marks the start. */
  MeshData startMark() {
    return cache.get("start", () -> Shape.box(0.5f, 0.012f, 0.05f).at(0, 0, 0.225f).around(4));
  }

  /** The base under a board, and the wall round it. */
  static MeshData tray(int width, int height, Look look) {
    return Shape.of(
            wall(width, height, 0.26f, 0.6f).at(0, -0.3f, 0).colored(look.wall()),
            wall(width, height, 0.34f, 0.2f).at(0, 0.04f, 0).colored(look.rim()),
            Shape.plane(width, height).at(0, -0.17f, 0).colored(Palette.BASE))
        .at((width - 1) / 2f, 0, (height - 1) / 2f)
        .mesh();
  }

  private static Shape wall(int width, int depth, float thickness, float height) {
    Shape across = Shape.box(width + 2 * thickness, height, thickness, 0.06f);
    Shape along = Shape.box(thickness, height, depth + 2 * thickness, 0.06f);
    return Shape.of(
        across.at(0, 0, (depth + thickness) / 2).around(2),
        along.at((width + thickness) / 2, 0, 0).around(2));
  }

  static Shape slab(Color color) {
    return Shape.box(0.965f, 0.16f, 0.965f, 0.025f).at(0, -0.08f, 0).colored(color);
  }

  private static Shape glints() {
    return Shape.of(Shape.plane(0.34f, 0.035f), Shape.plane(0.18f, 0.035f).at(0, 0, -0.09f))
        .turnedY(45)
        .at(-0.2f, 0.004f, -0.2f)
        .colored(Palette.GLINT);
  }

  private static Shape tufts(float spread) {
    return Shape.of(
        tuft().at(-spread, 0, -spread * 0.7f),
        tuft().turnedY(70).at(spread, 0, -spread * 0.2f),
        tuft().turnedY(140).at(-spread * 0.3f, 0, spread));
  }

  private static Shape tuft() {
    return Shape.cone(0.05f, 0.17f, 3)
        .at(0, 0.06f, 0)
        .turnedZ(-22)
        .at(0.025f, 0, 0)
        .around(3)
        .faceted()
        .colored(Palette.TUFT);
  }

  private static Shape chequer() {
    var squares = new ArrayList<Shape>();
    for (int i = 0; i < 9; i += 2) {
      int row = i / 3;
      squares.add(Shape.plane(0.12f, 0.12f).at((i % 3 - 1) * 0.12f, 0.028f, (row - 1) * 0.12f));
    }
    return Shape.of(squares).colored(Palette.CHALK);
  }

  private static Shape faces(Colour colour) {
    Shape face =
        Shape.box(0.84f, 0.06f, 0.84f, 0.02f)
            .at(0, 0.475f, 0)
            .colored(Palette.of(colour))
            .plus(symbol(colour).at(0, 0.505f, 0));
    return face.plus(face.turnedX(180));
  }

  private static Shape flaps(Colour colour) {
    return Shape.extrusion(0.04f, -0.28f, 0.31f, 0.28f, 0.31f, 0.5f, 0.54f, -0.5f, 0.54f)
        .colored(Palette.of(colour))
        .plus(symbol(colour).scaled(0.38f).at(0, 0.03f, 0.425f))
        .around(2);
  }

  static Shape symbol(Colour colour) {
    return symbol(colour, Palette.CHALK);
  }

  /** Each looks the same after a quarter turn, so a pose has only one picture. */
  static Shape symbol(Colour colour, Color ink) {
    Shape symbol =
        switch (colour) {
          case RED ->
              Shape.extrusion(
                  0.016f, 0.25f, 0.25f, 0, 0.11f, -0.25f, 0.25f, -0.11f, 0, -0.25f, -0.25f, 0,
                  -0.11f, 0.25f, -0.25f, 0.11f, 0);
          case GREEN -> Shape.box(0.35f, 0.016f, 0.35f).turnedY(45);
          case BLUE -> Shape.torus(0.17f, 0.055f, 24, 4).scaled(1, 0.15f, 1);
        };
    return symbol.colored(ink);
  }
}
