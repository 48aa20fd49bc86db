package hotplate.qubi.tiles;

/**
 * The cube, about to enter a tile of a {@link StatefulTileKind}.
 *
 * @param faces how the cube will lie once there
 * @param state what this tile remembers
 * @since 1.1
 */
public record Contact(Arrival arrival, Faces faces, int state) {
  /** An effect that changes neither the cube's faces nor the tile's state. */
  public Reaction react(Effect effect) {
    return new Reaction(effect, faces, state);
  }
}
