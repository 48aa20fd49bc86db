package hotplate.qubi.view;

import static java.util.Objects.requireNonNull;

import hotplate.api.asset.MeshData;
import hotplate.api.canvas.Color;
import hotplate.api.shape.Shape;
import hotplate.qubi.rules.Piece;
import hotplate.qubi.tiles.Colour;
import java.util.ArrayList;
import org.jspecify.annotations.Nullable;

/**
 * The meshes of the pieces. Each family has an outline of its own, and each colour its symbol. A
 * piece is a floor, which lies still, and perhaps a part that moves.
 */
final class PieceMeshes {
  static final float CRATE_HEIGHT = 0.56f;
  static final float PILLAR_HEIGHT = 0.62f;
  static final float DOOR_HEIGHT = 0.46f;

  /** Past this many pairs of teleporters, their marks repeat. */
  static final int PAIRS = 6;

  private final MeshCache cache = new MeshCache();

  MeshData floor(Piece piece) {
    return cache.get("floor", piece, () -> floorOf(piece));
  }

  /** All of a piece, for an icon. */
  MeshData whole(Piece piece) {
    return cache.get(
        "whole",
        piece,
        () ->
            switch (piece.family()) {
              case HOLE -> floorOf(piece);
              case TELEPORTER -> floorOf(piece).plus(portalOf(0).colored(Palette.portal(0)));
              case PILLAR, DOOR -> {
                float height = piece == Piece.OPEN_DOOR ? 0.01f : DOOR_HEIGHT;
                yield floorOf(piece)
                    .plus(shaftOf(piece).scaled(1, height, 1), partOf(piece).at(0, height, 0));
              }
              case GATE, SNOW, PAINT, TURNTABLE, SWITCH, CRATE ->
                  floorOf(piece).plus(partOf(piece));
            });
  }

  MeshData part(Piece piece) {
    return cache.get("part", piece, () -> partOf(piece));
  }

  /** The glass between a gate's posts, in white. */
  MeshData panes() {
    return cache.get("panes", () -> Shape.box(0.8f, 0.36f, 0.02f).at(0, 0.18f, 0.44f).around(4));
  }

  /** The ice over a pillar, a door or a crate that is down, in white. */
  MeshData glaze() {
    return cache.get("glaze", () -> Shape.plane(0.965f, 0.965f).at(0, 0.045f, 0));
  }

  /** A ring with as many dots as its pair's number, in white. */
  MeshData portal(int pair) {
    return cache.get("portal", pair, () -> portalOf(pair));
  }

  /** The side of a pillar or a door, which is 1 high and is stretched as that rises. */
  MeshData shaft(Piece piece) {
    return cache.get("shaft", piece.family(), () -> shaftOf(piece));
  }

  private static Shape shaftOf(Piece piece) {
    return piece == Piece.PILLAR
        ? Shape.cylinder(0.35f, 1, 12).faceted().at(0, 0.5f, 0).colored(Palette.MARBLE)
        : Shape.box(0.8f, 1, 0.8f)
            .colored(Palette.IRON)
            .plus(Shape.of(bar(-0.28f), bar(0), bar(0.28f)).around(4).colored(Palette.GOLD))
            .at(0, 0.5f, 0);
  }

  private static Shape bar(float x) {
    return Shape.box(0.1f, 1, 0.06f).at(x, 0, 0.4f);
  }

  private static Shape floorOf(Piece piece) {
    Shape ice = Meshes.slab(Palette.ICE);
    return switch (piece.family()) {
      case GATE ->
          Shape.of(
              Meshes.slab(Palette.of(colour(piece)).mix(Color.WHITE, 0.78f)),
              Meshes.symbol(colour(piece), Palette.of(colour(piece)))
                  .scaled(1.05f)
                  .at(0, 0.005f, 0),
              Shape.box(0.11f, 0.5f, 0.11f, 0.02f)
                  .at(0.445f, 0.22f, 0.445f)
                  .around(4)
                  .colored(Palette.of(colour(piece))));
      case HOLE ->
          Shape.of(
              ice,
              Shape.cylinder(0.46f, 0.006f, 9).colored(Palette.GLINT),
              Shape.cylinder(0.42f, 0.012f, 9).colored(Palette.BASE.mix(Palette.ABYSS, 0.45f)),
              Shape.cylinder(0.36f, 0.018f, 9).at(0.01f, 0, 0.055f).colored(Palette.ABYSS));
      case TELEPORTER ->
          ice.plus(Shape.cylinder(0.45f, 0.03f, 8).turnedY(22.5f).colored(Palette.VIOLET));
      case SWITCH, DOOR -> Meshes.slab(Palette.IRON).plus(studs());
      case PILLAR -> ice.plus(Shape.cylinder(0.45f, 0.012f, 12).colored(Palette.IRON));
      case TURNTABLE -> ice.plus(Shape.cylinder(0.475f, 0.012f, 24).colored(Palette.IRON));
      case SNOW, PAINT, CRATE -> ice;
    };
  }

  private static Shape partOf(Piece piece) {
    return switch (piece.family()) {
      case GATE ->
          Shape.box(0.8f, 0.05f, 0.05f)
              .at(0, 0.38f, 0.445f)
              .around(4)
              .colored(Palette.of(colour(piece)));
      case SNOW -> snow();
      case PAINT -> puddle(colour(piece));
      case PILLAR ->
          Shape.of(
              Shape.lathe(12, 0.35f, -0.1f, 0.41f, -0.05f, 0.41f, 0.01f, 0.37f, 0.025f)
                  .faceted()
                  .colored(Palette.MARBLE),
              Shape.box(0.2f, 0.01f, 0.045f)
                  .at(0.22f, 0.025f, 0)
                  .around(12)
                  .colored(Palette.MARBLE.mix(Palette.IRON, 0.55f)));
      case TURNTABLE ->
          piece == Piece.LEFT_TURNTABLE
              ? turntable(Palette.GOLD).scaled(-1, 1, 1)
              : turntable(Palette.ORANGE);
      case SWITCH ->
          Shape.of(
              Shape.cylinder(0.38f, 0.06f, 20).colored(Palette.GOLD),
              Shape.lathe(20, 0.31f, 0, 0.31f, 0.1f, 0.27f, 0.135f)
                  .colored(Palette.of(colour(piece))),
              Meshes.symbol(colour(piece)).scaled(0.75f).at(0, 0.135f, 0));
      case DOOR -> doorTop();
      case CRATE -> crate(piece.colour());
      case HOLE, TELEPORTER ->
          throw new IllegalArgumentException(piece + " has no part that moves");
    };
  }

  private static Colour colour(Piece piece) {
    return requireNonNull(piece.colour());
  }

  private static Shape studs() {
    return Shape.cylinder(0.035f, 0.03f, 6).at(0.42f, 0, 0.42f).around(4).colored(Palette.GOLD);
  }

  private static Shape portalOf(int pair) {
    Shape dot =
        Shape.cylinder(pair < 3 ? 0.075f : 0.055f, 0.05f, 10).at(pair == 0 ? 0 : 0.15f, 0, 0);
    return Shape.torus(0.34f, 0.04f, 24, 6).at(0, 0.02f, 0).plus(dot.around(pair + 1));
  }

  private static Shape snow() {
    Shape arm =
        Shape.of(
            Shape.box(0.27f, 0.008f, 0.04f).at(0.135f, 0, 0),
            Shape.box(0.1f, 0.008f, 0.03f).at(0.05f, 0, 0).turnedY(55).at(0.16f, 0, 0),
            Shape.box(0.1f, 0.008f, 0.03f).at(0.05f, 0, 0).turnedY(-55).at(0.16f, 0, 0));
    return Shape.of(
        Shape.box(0.97f, 0.14f, 0.97f, 0.06f).at(0, -0.01f, 0).colored(Color.WHITE),
        Shape.sphere(0.11f, 6)
            .scaled(1, 0.6f, 1)
            .at(0.36f, 0.05f, 0.36f)
            .around(4)
            .faceted()
            .colored(Color.WHITE),
        arm.around(6).at(0, 0.062f, 0).colored(Palette.ICE));
  }

  private static Shape puddle(Colour colour) {
    return Shape.of(
            drop(0.31f, 0, 0),
            drop(0.15f, 0.25f, -0.17f),
            drop(0.17f, -0.22f, 0.2f),
            drop(0.12f, -0.25f, -0.2f),
            drop(0.11f, 0.17f, 0.28f),
            drop(0.055f, 0.39f, 0.14f),
            drop(0.045f, 0.02f, -0.41f),
            drop(0.04f, 0.36f, 0.39f))
        .colored(Palette.of(colour))
        .plus(Meshes.symbol(colour).scaled(0.7f).at(0, 0.02f, 0));
  }

  private static Shape drop(float radius, float x, float z) {
    return Shape.lathe(14, radius, 0, radius - 0.015f, 0.02f).at(x, 0, z);
  }

  /** Two arrows that chase each other clockwise. */
  private static Shape turntable(Color color) {
    var arrow = new ArrayList<Shape>();
    for (int degrees = 0; degrees < 90; degrees += 15) {
      arrow.add(Shape.box(0.09f, 0.012f, 0.1f).at(-0.03f, 0, -0.26f).turnedY(degrees));
    }
    arrow.add(Shape.extrusion(0.012f, 0, -0.42f, 0.25f, -0.2f, -0.02f, -0.08f));
    return Shape.of(
        Shape.lathe(24, 0.45f, 0, 0.44f, 0.03f).colored(color),
        Shape.of(arrow).around(2).at(0, 0.032f, 0).colored(Palette.ABYSS));
  }

  private static Shape doorTop() {
    var stripes = new ArrayList<Shape>();
    for (int i = -1; i <= 1; i++) {
      stripes.add(Shape.box(0.1f, 0.012f, 0.7f).at(i * 0.26f, 0.02f, 0));
    }
    return Shape.box(0.86f, 0.06f, 0.86f, 0.02f)
        .at(0, -0.01f, 0)
        .colored(Palette.IRON.mix(Color.WHITE, 0.16f))
        .plus(Shape.of(stripes).colored(Palette.GOLD));
  }

  private static Shape crate(@Nullable Colour colour) {
    float height = CRATE_HEIGHT;
    Color frame = Palette.WOOD.mix(Palette.ROCK, 0.4f);
    Shape plank = Shape.box(0.2f, 0.03f, 0.64f, 0.008f);
    Shape box =
        Shape.of(
            Shape.box(0.74f, height - 0.06f, 0.74f)
                .at(0, height / 2, 0)
                .colored(colour == null ? Palette.WOOD : Palette.of(colour)),
            Shape.of(
                    Shape.box(0.1f, height, 0.1f, 0.015f).at(0.35f, height / 2, 0.35f),
                    Shape.box(0.7f, 0.09f, 0.1f, 0.015f).at(0, height - 0.045f, 0.35f),
                    Shape.box(0.7f, 0.09f, 0.1f, 0.015f).at(0, 0.045f, 0.35f))
                .around(4)
                .colored(frame),
            Shape.of(plank.at(-0.21f, 0, 0), plank, plank.at(0.21f, 0, 0))
                .at(0, height - 0.025f, 0)
                .colored(Palette.WOOD));
    if (colour == null) {
      Shape brace = Shape.box(0.74f, 0.08f, 0.04f).turnedZ(32).at(0, height / 2, 0.375f);
      return box.plus(
          brace.around(4).colored(frame),
          Shape.box(0.86f, 0.02f, 0.09f).turnedY(45).at(0, height - 0.005f, 0).colored(frame));
    }
    return box.plus(
        Shape.cylinder(0.22f, 0.02f, 16).at(0, height - 0.005f, 0).colored(Palette.of(colour)),
        Meshes.symbol(colour).scaled(0.6f).at(0, height + 0.005f, 0),
        Meshes.symbol(colour).scaled(0.6f).turnedX(90).at(0, height / 2, 0.375f).around(4));
  }
}
