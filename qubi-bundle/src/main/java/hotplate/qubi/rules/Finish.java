package hotplate.qubi.rules;

import hotplate.qubi.tiles.Colour;
import hotplate.qubi.tiles.Ground;
import hotplate.qubi.tiles.Tile;
import org.jspecify.annotations.Nullable;

/**
 * Where the cube must come to rest.
 *
 * @param wanted the colour that must be on top, or null if any will do
 */
public record Finish(Tile tile, Ground ground, @Nullable Colour wanted) {}
