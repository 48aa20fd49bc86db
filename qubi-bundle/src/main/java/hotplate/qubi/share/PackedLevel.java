package hotplate.qubi.share;

import hotplate.api.words.Text;
import hotplate.qubi.format.LevelReader;
import hotplate.qubi.format.Line;
import hotplate.qubi.rules.Finish;
import hotplate.qubi.rules.Level;
import hotplate.qubi.rules.MutableLevel;
import hotplate.qubi.rules.Special;
import hotplate.qubi.rules.Terrain;
import hotplate.qubi.rules.TileKinds;
import hotplate.qubi.tiles.Colour;
import hotplate.qubi.tiles.Ground;
import hotplate.qubi.tiles.LevelBuilder;
import hotplate.qubi.tiles.Tile;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A level in few bits: its size, start and finish, the tiles of each block of its file, and its
 * name. People keep codes, so this layout must not change within a {@link LevelCode}'s version.
 */
final class PackedLevel {
  /** Blocks that go by their place here, counted from 1. Any other is spelled out after a 0. */
  private static final List<String> BLOCKS =
      List.of(
          "obstacles",
          "dry",
          "red-gates",
          "green-gates",
          "blue-gates",
          "holes",
          "teleporters",
          "snow",
          "red-paint",
          "green-paint",
          "blue-paint",
          "pillars",
          "right-turntables",
          "left-turntables",
          "red-switches",
          "green-switches",
          "blue-switches",
          "closed-doors",
          "open-doors",
          "crates",
          "red-crates",
          "green-crates",
          "blue-crates");

  private static final List<Colour> COLOURS = List.of(Colour.RED, Colour.GREEN, Colour.BLUE);

  private PackedLevel() {}

  /** Empty if it takes more bits than given. */
  static Optional<Bits> pack(Level level, int mostBits) {
    Map<String, List<Tile>> blocks = blocks(level);
    if (blocks.values().stream().mapToInt(List::size).sum() > mostBits) {
      return Optional.empty();
    }
    int width = level.width();
    int cellBits = Bits.widthOf(width * level.height());
    Finish finish = level.finish();
    var bits =
        new Bits()
            .putSmall(width - 1)
            .putSmall(level.height() - 1)
            .put(cell(level.start(), width), cellBits)
            .put(cell(finish.tile(), width), cellBits)
            .put(finish.ground() == Ground.DRY ? 1 : 0, 1)
            .put(finish.wanted() == null ? 0 : COLOURS.indexOf(finish.wanted()) + 1, 2)
            .putSmall(blocks.size());
    blocks.forEach(
        (block, tiles) -> {
          bits.putSmall(BLOCKS.indexOf(block) + 1);
          if (!BLOCKS.contains(block)) {
            bits.putText(block);
          }
          // The order of a block can matter, as with teleporters, so a gap may wrap round the
          // board.
          bits.putSmall(tiles.size() - 1);
          int next = 0;
          for (Tile tile : tiles) {
            bits.putSmall(Math.floorMod(cell(tile, width) - next, width * level.height()));
            next = cell(tile, width) + 1;
          }
        });
    bits.putText(level.name());
    return bits.length() <= mostBits ? Optional.of(bits) : Optional.empty();
  }

  /**
   * Throws {@link IllegalArgumentException} or a {@code ProblemException} if the bits are no level.
   */
  static Level unpack(Bits bits, TileKinds kinds) throws CodeException {
    int width = bits.takeSmall() + 1;
    int height = bits.takeSmall() + 1;
    if (!MutableLevel.fits(width, height)) {
      throw new IllegalArgumentException("no board is " + width + " by " + height);
    }
    int cells = width * height;
    int start = bits.take(Bits.widthOf(cells));
    int finish = bits.take(Bits.widthOf(cells));
    LevelBuilder level =
        new LevelBuilder("code")
            .size(width, height)
            .start(start % width, start / width)
            .finish(
                finish % width, finish / width, bits.take(1) == 1 ? Ground.DRY : Ground.SLIPPERY);
    int wanted = bits.take(2);
    if (wanted > 0) {
      level.wanting(COLOURS.get(wanted - 1));
    }
    for (int blocks = bits.takeSmall(); blocks > 0; blocks--) {
      String block = takeBlock(bits, kinds);
      int next = 0;
      for (int left = bits.takeSmall(); left >= 0; left--) {
        int cell = (next + bits.takeSmall()) % cells;
        level.tile(block, cell % width, cell / width);
        next = cell + 1;
      }
    }
    Level unnamed = LevelReader.read("the code", "format 2\n" + level.text(), kinds);
    return new MutableLevel(unnamed).name(bits.takeText()).level();
  }

  private static String takeBlock(Bits bits, TileKinds kinds) throws CodeException {
    int number = bits.takeSmall();
    if (number > BLOCKS.size()) {
      throw new CodeException(
          Text.of("This code is from a newer qubi. Update Hotplate to play it."));
    } else if (number > 0) {
      return BLOCKS.get(number - 1);
    }
    String block = bits.takeText();
    if (kinds.find(block).isEmpty()) {
      throw new CodeException(
          Text.of(
              "This level needs the tile {0}. Install the bundle that adds it.",
              Line.quote(block)));
    }
    return block;
  }

  private static Map<String, List<Tile>> blocks(Level level) {
    var blocks = new LinkedHashMap<String, List<Tile>>();
    for (int y = 0; y < level.height(); y++) {
      for (int x = 0; x < level.width(); x++) {
        Terrain terrain = level.terrain(x, y);
        if (terrain != Terrain.SLIPPERY
            && level.special(x, y) == null
            && level.piece(x, y) == null
            && !level.finish().tile().equals(new Tile(x, y))) {
          blocks
              .computeIfAbsent(
                  terrain == Terrain.DRY ? "dry" : "obstacles", key -> new ArrayList<>())
              .add(new Tile(x, y));
        }
      }
    }
    level.pieces().forEach((piece, tiles) -> blocks.put(piece.block(), tiles));
    for (Special special : level.specials()) {
      // A bundle's tile that shares its block with a piece goes as that piece, which everybody has.
      blocks.merge(
          special.kind().block(),
          special.tiles(),
          (some, more) -> Stream.concat(some.stream(), more.stream()).toList());
    }
    return blocks;
  }

  private static int cell(Tile tile, int width) {
    return tile.y() * width + tile.x();
  }
}
