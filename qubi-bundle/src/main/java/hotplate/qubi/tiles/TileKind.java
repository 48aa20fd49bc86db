package hotplate.qubi.tiles;

import hotplate.api.canvas.Color;
import hotplate.api.scene.Scene;
import java.util.List;
import java.util.Optional;
import org.joml.Matrix4fc;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * A new kind of tile: register one as a service, and level files, the solver, hints and the editor
 * all know it. An extension bundle implements it, with no state: any thread may call it. If it
 * throws, the host pauses the game.
 */
@ConsumerType
public interface TileKind {
  /** The lower-case word after {@code begin} in a level file, such as {@code holes}. */
  String block();

  /** What the editor calls one such tile, such as {@code Hole}. */
  String label();

  /** Its colour on small maps. */
  Color mapColor();

  /** Whether the cube slides onto it or flips. */
  default Ground ground() {
    return Ground.SLIPPERY;
  }

  /** The rule. The solver relies on equal arrivals having equal effects. */
  Effect enter(Arrival arrival);

  /**
   * The look: draws one whole tile, ground included.
   *
   * @param place carries a tile that is 1 wide, with the middle of its top face at the origin, to
   *     its place on the board
   * @param index which tile of its kind this is, in the order of the level file
   */
  void draw(Scene scene, Matrix4fc place, int index);

  /**
   * What is wrong with a level's tiles of this kind, as a clause with no full stop. {@code pack
   * check} and the editor report it; the rule must still cope.
   */
  default Optional<String> fault(List<Tile> tiles) {
    return Optional.empty();
  }
}
