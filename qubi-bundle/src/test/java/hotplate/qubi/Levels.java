package hotplate.qubi;

import hotplate.api.canvas.Color;
import hotplate.api.scene.Scene;
import hotplate.qubi.format.LevelReader;
import hotplate.qubi.format.LevelWriter;
import hotplate.qubi.rules.Attempt;
import hotplate.qubi.rules.Cube;
import hotplate.qubi.rules.Level;
import hotplate.qubi.rules.Moves;
import hotplate.qubi.rules.MutableLevel;
import hotplate.qubi.rules.Piece;
import hotplate.qubi.rules.Terrain;
import hotplate.qubi.rules.TileKinds;
import hotplate.qubi.tiles.Arrival;
import hotplate.qubi.tiles.Colour;
import hotplate.qubi.tiles.Direction;
import hotplate.qubi.tiles.Effect;
import hotplate.qubi.tiles.Ground;
import hotplate.qubi.tiles.Tile;
import hotplate.qubi.tiles.TileKind;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.Supplier;
import org.joml.Matrix4fc;

/** Levels and tiles for tests. */
public final class Levels {
  /** Won by RDDR; R rests at 3 0 with red on top, RD at 3 1 with green, RDD at 3 2 with red. */
  public static final String RED_ON_TOP =
      """
      name Red on top
      size 5 3

      begin start
      0 0
      end start

      begin finish
      4 2 slippery red
      end finish

      begin obstacles
      4 0
      1 2
      end obstacles

      begin dry
      0 0
      3 1
      end dry
      """;

  public static final TileKind PIT = new Rule("pits", Ground.SLIPPERY, at -> Effect.Plain.FALL);

  /** Sends the cube to the next portal of the file, and from the last to the first. */
  public static final TileKind PORTAL =
      new Rule(
          "portals",
          Ground.SLIPPERY,
          at -> new Effect.Jump(at.tiles().get((at.index() + 1) % at.tiles().size())));

  public static final TileKind CHUTE =
      new Rule("chutes", Ground.SLIPPERY, at -> new Effect.Turn(Direction.DOWN));

  /** Lets the cube in only if red will be on top. */
  public static final TileKind GATE =
      new Rule(
          "gates",
          Ground.DRY,
          at -> at.top() == Colour.RED ? Effect.Plain.NONE : Effect.Plain.BLOCK);

  public static final TileKinds KINDS = new TileKinds(List.of(PIT, PORTAL, CHUTE, GATE));

  private Levels() {}

  private record Rule(String block, Ground ground, Function<Arrival, Effect> rule)
      implements TileKind {
    @Override
    public String label() {
      return block;
    }

    @Override
    public Color mapColor() {
      return Color.BLACK;
    }

    @Override
    public Effect enter(Arrival arrival) {
      return rule.apply(arrival);
    }

    @Override
    public void draw(Scene scene, Matrix4fc place, int index) {
      scene.model(block, place, Color.WHITE);
    }
  }

  /** A slippery tile of another bundle. */
  public static TileKind kind(String block, Function<Arrival, Effect> rule) {
    return new Rule(block, Ground.SLIPPERY, rule);
  }

  public static Level read(String text) {
    return LevelReader.read("a.level", text, KINDS);
  }

  /** The text of a level with a drawn map, whose rows are parted by spaces. */
  public static String drawn(String rows, String start, String finish) {
    return "begin map\n"
        + rows.replace(' ', '\n')
        + "\nend map\nbegin start\n"
        + start
        + "\nend start\nbegin finish\n"
        + finish
        + "\nend finish\n";
  }

  /** A field of snow with too many positions to search. 31 moves right and 31 down win it. */
  public static String tooLarge() {
    MutableLevel board = MutableLevel.blank(32, 32);
    for (int cell = 0; cell < 32 * 32; cell++) {
      board.paint(new Tile(cell % 32, cell / 32), Piece.SNOW);
    }
    return LevelWriter.write(board.level());
  }

  /** A small board with every kind of tile, for half of all seeds the added ones too. */
  public static Level random(long seed, int longestSide) {
    var random = new SplittableRandom(seed);
    int width = random.nextInt(2, longestSide + 1);
    int height = random.nextInt(1, longestSide + 1);
    Supplier<Tile> anyTile = () -> new Tile(random.nextInt(width), random.nextInt(height));
    MutableLevel board = MutableLevel.blank(width, height).name("Seed " + seed);
    for (int i = 0; i < width * height / 2; i++) {
      board.paint(anyTile.get(), List.of(Terrain.values()).get(random.nextInt(3)));
      if (seed % 2 == 1 && random.nextInt(3) == 0) {
        board.paint(anyTile.get(), KINDS.all().get(random.nextInt(4)));
      }
    }
    Colour wanted = random.nextBoolean() ? null : List.of(Colour.values()).get(random.nextInt(3));
    return board.start(anyTile.get()).finish(anyTile.get(), wanted).level();
  }

  /** A level with plain terrain in place of a family of pieces. */
  public static Level replaced(Level level, Piece.Family family, Terrain terrain) {
    var board = new MutableLevel(level);
    for (Piece piece : family.variants()) {
      level.pieces().getOrDefault(piece, List.of()).forEach(tile -> board.paint(tile, terrain));
    }
    return board.level();
  }

  /** The cube after some moves from the start. */
  public static Cube after(Level level, String moves) {
    var attempt = new Attempt(level);
    Moves.read(moves).forEach(attempt::move);
    return attempt.cube();
  }
}
