package hotplate.qubi.view;

import static java.util.Objects.requireNonNull;

import hotplate.api.canvas.Color;
import hotplate.api.scene.Material;
import hotplate.api.scene.Particles;
import hotplate.api.scene.Scene;
import hotplate.qubi.play.ShownBoard;
import hotplate.qubi.rules.Crate;
import hotplate.qubi.rules.Cube;
import hotplate.qubi.rules.Leg;
import hotplate.qubi.rules.Level;
import hotplate.qubi.rules.Piece;
import org.joml.Matrix4f;
import org.joml.Vector3fc;

/** Draws the pieces as a move has left them, or is leaving them. */
final class PieceView {
  private static final Material FLOOR = Material.SATIN.withoutShadow();
  private static final Material WET = Material.GLOSSY.withoutShadow();
  private static final Material DULL = Material.MATT.withoutShadow();
  private static final Material GLASS = WET.withEmission(0.35f);
  private static final Material GLOW = FLOOR.withEmission(0.9f);
  private static final float SPLASH_SECONDS = 0.3f;
  private static final Particles SPLASH =
      Particles.burst(22, SPLASH_SECONDS)
          .withBox(0.9f, 0.05f, 0.9f)
          .withVelocity(0, 3.4f, 0)
          .withScatter(2.4f, 1)
          .withGravity(12)
          .withSizes(0.17f, 0.08f);

  private final PieceMeshes meshes;
  private final Matrix4f place = new Matrix4f();

  PieceView(PieceMeshes meshes) {
    this.meshes = meshes;
  }

  /** Draws a tile's piece, but for a crate, with the ground under it. */
  void draw(Scene scene, Level level, int x, int y, ShownBoard board, Vector3fc cube) {
    Piece piece = requireNonNull(level.piece(x, y));
    // Nothing stands up through the cube: 0 under it, and 1 from the next tile on.
    float apart = Math.max(Math.abs(cube.x() - x), Math.abs(cube.z() - y));
    float clear = Math.max(0, Math.min(1, (apart - 0.65f) / 0.25f));
    place.translation(x, 0, y);
    scene.draw(meshes.floor(piece), floorOf(piece), place);
    switch (piece.family()) {
      case GATE -> {
        place.scale(1, Math.max(0.04f, clear * freeOfCrates(board, x, y)), 1);
        scene.draw(meshes.part(piece), Material.SATIN, place);
        scene.draw(
            meshes.panes(),
            GLASS,
            place,
            Palette.of(requireNonNull(piece.colour())).withAlpha(0.4f));
      }
      case TELEPORTER -> {
        int pair = level.pieceIndex(x, y) / 2 % PieceMeshes.PAIRS;
        scene.draw(meshes.portal(pair), GLOW, place, Palette.portal(pair));
      }
      case SNOW -> {
        float left = 1 - board.packed(x, y);
        if (left > 0.01f) {
          scene.draw(
              meshes.part(piece), DULL, place.scale(0.4f + 0.6f * left, left, 0.4f + 0.6f * left));
        }
      }
      case PAINT -> scene.draw(meshes.part(piece), WET, place);
      case TURNTABLE -> scene.draw(meshes.part(piece), FLOOR, place.rotateY(board.turned(x, y)));
      case SWITCH ->
          scene.draw(meshes.part(piece), Material.SATIN, place.scale(1, 0.2f + 0.8f * clear, 1));
      case PILLAR ->
          drawRising(scene, piece, board.raised(x, y) * clear, PieceMeshes.PILLAR_HEIGHT);
      case DOOR -> drawRising(scene, piece, board.raised(x, y) * clear, PieceMeshes.DOOR_HEIGHT);
      case HOLE, CRATE -> {}
    }
  }

  /** Draws what belongs to no one tile: the crates, and what flies up. */
  void drawLoose(Scene scene, ShownBoard board) {
    for (ShownBoard.ShownCrate crate : board.crates()) {
      if (crate.scale() > 0.01f) {
        float depth = crate.sunk() * (PieceMeshes.CRATE_HEIGHT - 0.03f);
        place.translation(crate.x(), -depth, crate.y()).scale(crate.scale());
        scene.draw(meshes.part(crate.piece()), Material.MATT, place);
        if (crate.sunk() == 1) {
          // One that fills a hole is frozen over.
          scene.draw(
              meshes.glaze(),
              WET,
              place.translation(crate.x(), 0.01f, crate.y()),
              Palette.ICE.withAlpha(0.6f));
        }
      }
    }
    for (ShownBoard.Change change : board.changes()) {
      Cube from = change.leg().from();
      if (change.share() == 0 || change.share() == 1) {
        continue;
      }
      if (change.leg().kind() == Leg.Kind.PAINT) {
        splash(scene, from, Palette.of(change.leg().to().pose().top()), change.share());
      } else if (change.leg().after().packed(from.x(), from.y())
          && !change.leg().before().packed(from.x(), from.y())) {
        splash(scene, from, Color.WHITE, change.share());
      }
    }
  }

  void drawGhost(Scene scene, Crate crate) {
    place.translation(crate.tile().x(), 0, crate.tile().y()).scale(0.5f);
    scene.draw(meshes.part(crate.piece()), DULL.withEmission(0.25f), place);
  }

  private void splash(Scene scene, Cube at, Color color, float share) {
    scene.particles(
        SPLASH.withColors(color, color),
        place.translation(at.x(), 0.05f, at.y()),
        share * SPLASH_SECONDS,
        3);
  }

  /** What is down lies under a sheet of ice, so that the two differ from above too. */
  private void drawRising(Scene scene, Piece piece, float share, float height) {
    float top = share * height;
    if (share > 0.01f) {
      scene.draw(meshes.shaft(piece), Material.SATIN, place.scale(1, top, 1));
      place.scale(1, 1 / top, 1);
    }
    scene.draw(
        meshes.part(piece), share > 0.01f ? Material.SATIN : FLOOR, place.translate(0, top, 0));
    if (share < 0.99f) {
      scene.draw(meshes.glaze(), WET, place, Palette.ICE.withAlpha(0.48f * (1 - share)));
    }
  }

  private static float freeOfCrates(ShownBoard board, int x, int y) {
    return board.crates().stream()
            .anyMatch(crate -> Math.abs(crate.x() - x) < 0.85f && Math.abs(crate.y() - y) < 0.85f)
        ? 0
        : 1;
  }

  private static Material floorOf(Piece piece) {
    return switch (piece.family()) {
      case GATE -> Material.SATIN;
      case HOLE, SWITCH, DOOR -> DULL;
      case TELEPORTER, SNOW, PAINT, PILLAR, TURNTABLE, CRATE -> WET;
    };
  }
}
