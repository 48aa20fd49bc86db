package hotplate.qubi.view;

import hotplate.api.asset.MeshData;
import hotplate.api.canvas.Color;
import hotplate.api.scene.Material;
import hotplate.api.scene.Scene;
import hotplate.api.shape.Shape;
import hotplate.qubi.play.CubeAnimator;
import hotplate.qubi.play.ShownBoard;
import hotplate.qubi.rules.Area;
import hotplate.qubi.rules.Cube;
import hotplate.qubi.rules.Finish;
import hotplate.qubi.rules.Level;
import hotplate.qubi.rules.Piece;
import hotplate.qubi.rules.Pose;
import hotplate.qubi.rules.Special;
import hotplate.qubi.rules.Terrain;
import hotplate.qubi.tiles.Direction;
import hotplate.qubi.tiles.Ground;
import hotplate.qubi.tiles.StatefulTileKind;
import hotplate.qubi.tiles.Tile;
import java.util.ArrayList;
import org.joml.Matrix4f;
import org.joml.Quaternionfc;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Draws a board, and the cube on it. Its meshes serve every level. */
final class BoardView {
  private static final Material ICE = Material.GLOSSY.withoutShadow();
  private static final Material GRASS = Material.MATT.withoutShadow();
  private static final Material MARKER = Material.SATIN.withEmission(0.5f);
  private static final Color SHADE = Color.rgb(0xeef2f8);

  /** The most patches along a side of the flat picture that stands for a large board. */
  private static final int FAR_SIDE = 128;

  private final Meshes meshes;
  private final PieceView pieces;
  private Look look = Look.ICE;
  private final Matrix4f place = new Matrix4f();
  private @Nullable Level shown;
  private @Nullable MeshData tray;
  private @Nullable MeshData farBoard;

  BoardView(Meshes meshes, PieceView pieces) {
    this.meshes = meshes;
    this.pieces = pieces;
  }

  /** Draws the tiles of an area, which make room for a cube whose centre is given. */
  void draw(Scene scene, Level level, Area area, Look wanted, ShownBoard board, Vector3fc cube) {
    drawTray(scene, level, wanted);
    Finish finish = level.finish();
    for (int y = area.y(); y < area.y() + area.height(); y++) {
      for (int x = area.x(); x < area.x() + area.width(); x++) {
        place.translation(x, 0, y);
        Special special = level.special(x, y);
        if (x == finish.tile().x() && y == finish.tile().y()) {
          Material material = finish.ground() == Ground.DRY ? GRASS : ICE;
          scene.draw(meshes.finish(finish.ground(), finish.wanted()), material, place);
        } else if (level.piece(x, y) != null) {
          pieces.draw(scene, level, x, y, board, cube);
        } else if (special != null && special.kind() instanceof StatefulTileKind kind) {
          kind.draw(scene, place, level.specialIndex(x, y), board.state(x, y));
        } else if (special != null) {
          special.kind().draw(scene, place, level.specialIndex(x, y));
        } else {
          drawTile(scene, level.terrain(x, y), x, y);
        }
      }
    }
    place.translation(level.start().x(), 0, level.start().y());
    scene.draw(meshes.startMark(), GRASS, place, Palette.CHALK);
    pieces.drawLoose(scene, board);
  }

  /** Draws a whole board that has too many tiles to draw one by one. */
  void drawFromAfar(Scene scene, Level level, Look wanted) {
    drawTray(scene, level, wanted);
    if (farBoard == null) {
      int step = (Math.max(level.width(), level.height()) + FAR_SIDE - 1) / FAR_SIDE;
      var patches = new ArrayList<Shape>();
      for (int y = 0; y < level.height(); y += step) {
        for (int x = 0; x < level.width(); x += step) {
          int width = Math.min(step, level.width() - x);
          int height = Math.min(step, level.height() - y);
          patches.add(
              Shape.plane(width, height)
                  .at(x + (width - 1) / 2f, 0.1f, y + (height - 1) / 2f)
                  .colored(Palette.of(level, x, y)));
        }
      }
      farBoard = Shape.of(patches).mesh();
    }
    scene.draw(farBoard, GRASS, place.identity());
    Finish finish = level.finish();
    float size = markerSize(level);
    place.translation(finish.tile().x(), 0.31f * size, finish.tile().y()).scale(size);
    scene.draw(meshes.finish(finish.ground(), finish.wanted()), GRASS, place);
  }

  /** How many times larger the cube and the finish are drawn from afar, so as to be found. */
  static float markerSize(Level level) {
    return Math.max(1, Math.max(level.width(), level.height()) / 30f);
  }

  void drawCube(
      Scene scene,
      Pose pose,
      Vector3fc centre,
      Quaternionfc rotation,
      float scale,
      boolean fromAbove) {
    if (scale > 0.01f) {
      place.translationRotateScale(centre, rotation, CubeAnimator.SIDE * scale);
      scene.draw(meshes.cube(pose), Material.SATIN, place);
      if (fromAbove && rotation.x() == 0 && rotation.z() == 0) {
        scene.draw(meshes.lid(pose), GRASS, place);
      }
    }
  }

  /** An arrow on the tile beside the cube, high enough that the cube cannot hide it. */
  void drawHint(Scene scene, Cube cube, Direction direction) {
    float lift = direction == Direction.UP ? 0.75f : 0.62f;
    place
        .translation(cube.x() + direction.dx(), lift, cube.y() + direction.dy())
        .rotateY((float) Math.atan2(-direction.dy(), direction.dx()))
        .scale(1.2f);
    scene.draw(meshes.arrow(), MARKER, place, Palette.GOLD);
  }

  void drawCursor(Scene scene, Level level, Tile tile) {
    boolean raised =
        level.terrain(tile.x(), tile.y()) == Terrain.OBSTACLE
            || level.piece(tile.x(), tile.y()) == Piece.CLOSED_DOOR;
    place.translation(tile.x(), raised ? Meshes.OBSTACLE_HEIGHT - 0.08f : 0.06f, tile.y());
    scene.draw(meshes.frame(), MARKER, place, Palette.GOLD);
  }

  private void drawTile(Scene scene, Terrain terrain, int x, int y) {
    Color tint = (x + y) % 2 == 0 ? Color.WHITE : SHADE;
    int variety = (x * 7 + y * 13 + x * y) % 12;
    switch (terrain) {
      case SLIPPERY -> scene.draw(meshes.ice(variety % 3 == 0), ICE, place, tint);
      case DRY -> scene.draw(meshes.grass(), GRASS, place.rotateY(variety * 1.5708f), tint);
      case OBSTACLE ->
          scene.draw(meshes.obstacle(look), Material.MATT, place.rotateY(variety * 1.5708f), tint);
    }
  }

  @SuppressWarnings("ReferenceEquality") // Comparing a million tiles in each frame would be slow.
  private void drawTray(Scene scene, Level level, Look wanted) {
    if (tray == null
        || look != wanted
        || shown == null
        || shown.width() != level.width()
        || shown.height() != level.height()) {
      look = wanted;
      tray = Meshes.tray(level.width(), level.height(), look);
    }
    // A restore reads an equal level anew.
    if (shown != level && !level.equals(shown)) {
      farBoard = null;
    }
    shown = level;
    scene.draw(tray, Material.MATT, place.identity());
  }
}
