package hotplate.qubi.view;

import hotplate.api.canvas.Color;
import hotplate.api.scene.Material;
import hotplate.api.scene.Scene;
import hotplate.qubi.rules.Crate;
import hotplate.qubi.rules.Cube;
import hotplate.qubi.rules.Leg;
import hotplate.qubi.rules.Move;
import hotplate.qubi.rules.Position;
import java.util.List;
import org.joml.Matrix4f;

/** Draws moves that have not been made: their ways, and ghosts of where they end. */
final class MoveView {
  private static final Material LINE = Material.MATT.withoutShadow().withEmission(0.6f);

  /** Solid, since through a clear cube the far faces would mix with the colour on top. */
  private static final Material GHOST = Material.SATIN.withoutShadow().withEmission(0.25f);

  private static final float GHOST_SIDE = 0.46f;
  private static final float SHARED_SIDE = 0.36f;

  private final Meshes meshes;
  private final PieceView pieces;
  private final Matrix4f place = new Matrix4f();

  MoveView(Meshes meshes, PieceView pieces) {
    this.meshes = meshes;
    this.pieces = pieces;
  }

  void drawGhosts(Scene scene, Position from, List<Move> moves) {
    List<Crate> crates = from.board().crates();
    for (int i = 0; i < moves.size(); i++) {
      Move move = moves.get(i);
      drawWay(scene, move.legs(), Palette.CHALK.withAlpha(0.8f));
      move.position().board().crates().stream()
          .filter(crate -> !crates.contains(crate))
          .forEach(crate -> pieces.drawGhost(scene, crate));
      Cube end = move.end();
      boolean shared =
          moves.stream().filter(other -> other.end().tile().equals(end.tile())).count() > 1;
      boolean underCube = end.tile().equals(from.cube().tile());
      if (end.lost()) {
        scene.draw(meshes.cross(), LINE, place.translation(end.x(), 0.12f, end.y()), Palette.CHALK);
      } else if (!end.equals(from.cube())) {
        float side = shared || underCube ? SHARED_SIDE : GHOST_SIDE;
        place.translation(end.x(), side / 2 + (underCube ? 1.1f : 0.08f), end.y());
        if (shared) {
          place.translate(i % 2 == 0 ? -0.22f : 0.22f, 0, i < 2 ? -0.22f : 0.22f);
        }
        scene.draw(meshes.cube(end.pose()), GHOST, place.scale(side));
      }
    }
  }

  /** A line on the ground wherever the cube slides or flips. */
  void drawWay(Scene scene, List<Leg> legs, Color color) {
    for (Leg leg : legs) {
      if (leg.kind() == Leg.Kind.SLIDE || leg.kind() == Leg.Kind.FLIP) {
        Cube from = leg.from();
        Cube to = leg.to();
        place
            .translation((from.x() + to.x()) / 2f, 0.075f, (from.y() + to.y()) / 2f)
            .scale(Math.abs(to.x() - from.x()) + 0.06f, 1, Math.abs(to.y() - from.y()) + 0.06f);
        scene.draw(meshes.stroke(), LINE, place, color);
      }
    }
  }
}
