package hotplate.qubi.rules;

import hotplate.qubi.tiles.Tile;

/**
 * A crate, and where it has got to.
 *
 * @param sunk whether it fills the hole there, which makes that ice
 */
public record Crate(Piece piece, Tile tile, boolean sunk) {}
