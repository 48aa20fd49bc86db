package hotplate.qubi.tiles;

/**
 * What a tile does to the cube that enters it. After a {@link Jump} or a {@link Turn} the cube goes
 * on or stops as the ground under it says. A move that would never end is not made.
 */
public sealed interface Effect {
  /** The effects that need no more said. */
  enum Plain implements Effect {
    /** Nothing: the tile is ordinary ground. */
    NONE,
    /** The cube stays out, as at an obstacle. */
    BLOCK,
    /** The cube is lost, until the player takes the move back. */
    FALL
  }

  /** Puts the cube on another tile of the board, whose own effect does not apply. */
  record Jump(Tile to) implements Effect {}

  /** Sends the cube another way. */
  record Turn(Direction heading) implements Effect {}
}
