package hotplate.qubi.tiles;

import hotplate.api.scene.Scene;
import org.joml.Matrix4fc;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * A kind of tile that remembers, or that reads or changes all of the cube's faces. Register it as a
 * {@link TileKind}. Each tile has a state, a number from 0 to {@link #MAX_STATE} that starts at 0.
 * qubi keeps it, so undo, saves and the solver follow; the implementation still has no state of its
 * own, and any thread may call it.
 *
 * @since 1.1
 */
@ConsumerType
public interface StatefulTileKind extends TileKind {
  /** The highest state of a tile. */
  int MAX_STATE = 15;

  /** The rule. The solver relies on equal contacts having equal reactions. */
  Reaction touch(Contact contact);

  /** A tile's state once the cube has moved off it. */
  default int afterLeaving(int state) {
    return state;
  }

  /** Whether the cube slides or flips onto a tile in this state. */
  default Ground ground(int state) {
    return ground();
  }

  /** The look of a tile in this state; otherwise as {@link TileKind#draw}. */
  void draw(Scene scene, Matrix4fc place, int index, int state);

  /** The look at the start of a level. */
  @Override
  default void draw(Scene scene, Matrix4fc place, int index) {
    draw(scene, place, index, 0);
  }

  /** Never called: {@link #touch} takes its place. */
  @Override
  default Effect enter(Arrival arrival) {
    return Effect.Plain.NONE;
  }
}
