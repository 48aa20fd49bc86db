package hotplate.qubi.tiles;

import java.util.List;

/**
 * The cube, about to enter a tile of a {@link TileKind}.
 *
 * @param tiles every tile of that kind on the board, in the order of the level file
 * @param index which of them it is entering
 * @param heading the way that it is going
 * @param top the colour that it will have on top once there
 */
public record Arrival(List<Tile> tiles, int index, Direction heading, Colour top) {}
