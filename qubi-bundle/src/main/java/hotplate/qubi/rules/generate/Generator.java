package hotplate.qubi.rules.generate;

import hotplate.qubi.rules.Cube;
import hotplate.qubi.rules.Level;
import hotplate.qubi.rules.MutableLevel;
import hotplate.qubi.rules.Piece;
import hotplate.qubi.rules.Search;
import hotplate.qubi.rules.Terrain;
import hotplate.qubi.tiles.Colour;
import hotplate.qubi.tiles.Tile;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * Makes levels with a wanted par. It scatters tiles, and keeps each small change that leaves the
 * farthest resting place no nearer, until one lies exactly par moves away: that is the finish.
 */
public final class Generator {
  /** Bounds the search by work and not by time, so that a seed gives one level everywhere. */
  private static final long BUDGET_TILES = 12_000_000;

  private static final int TRIES_WITHOUT_GAIN = 1500;

  /** Which ideas a level uses. */
  public enum Style {
    /** Ice and obstacles. */
    ICE,
    /** Dry tiles too. */
    DRY,
    /** Dry tiles, and a finish whose colour makes the way longer. */
    COLOUR,
    /** This and the rest: a level that cannot be won at par without those pieces. */
    GATES(Piece.Family.GATE),
    TELEPORTERS(Piece.Family.TELEPORTER),
    SNOW(Piece.Family.SNOW),
    PAINT(Piece.Family.PAINT),
    PILLARS(Piece.Family.PILLAR),
    TURNTABLES(Piece.Family.TURNTABLE),
    SWITCHES(Piece.Family.SWITCH),
    CRATES(Piece.Family.CRATE);

    private final Piece.@Nullable Family family;

    Style() {
      family = null;
    }

    Style(Piece.Family family) {
      this.family = family;
    }

    /** The pieces that it is about, if any. */
    public Optional<Piece.Family> family() {
      return Optional.ofNullable(family);
    }
  }

  private final int width;
  private final int height;
  private final int par;
  private final Style style;
  private final Random random;

  private Generator(int width, int height, int par, Style style, Random random) {
    this.width = width;
    this.height = height;
    this.par = par;
    this.style = style;
    this.random = random;
  }

  /**
   * A level whose shortest solution has exactly {@code par} moves, or none if none was found.
   *
   * @throws IllegalArgumentException if no board has this size
   */
  public static Optional<Level> generate(int width, int height, int par, Style style, long seed) {
    // Random's sequence is fixed by its specification; it is stirred so that near seeds differ.
    var random = new Random(new SplittableRandom(seed).nextLong());
    return style.family == null
        ? new Generator(width, height, par, style, random).climb()
        : new PieceGenerator(width, height, par, style.family, random).climb();
  }

  private Optional<Level> climb() {
    Level board = scatter();
    int reach = -1;
    int stale = 0;
    for (long spent = 0; spent < BUDGET_TILES; spent += (long) width * height + 100) {
      boolean afresh = stale > TRIES_WITHOUT_GAIN;
      Level changed = afresh ? scatter() : change(board);
      var goals = new ArrayList<Cube>();
      int farthest = survey(changed, goals);
      if (!goals.isEmpty()) {
        Cube goal = goals.get(random.nextInt(goals.size()));
        Colour wanted = style == Style.COLOUR ? goal.pose().top() : null;
        return Optional.of(new MutableLevel(changed).finish(goal.tile(), wanted).level());
      }
      stale = afresh || farthest > reach ? 0 : stale + 1;
      if (afresh || farthest >= reach) {
        board = changed;
        reach = farthest;
      }
    }
    return Optional.empty();
  }

  /** Collects the finishes that have the par; returns the highest par, up to it, that any has. */
  private int survey(Level board, List<Cube> goals) {
    var reached = new BitSet();
    var reachedWith = new EnumMap<Colour, BitSet>(Colour.class);
    int[] farthest = {0};
    Search.survey(
        board,
        par,
        Long.MAX_VALUE,
        (cube, moves) -> {
          int cell = cube.y() * width + cube.x();
          BitSet sameTop = reachedWith.computeIfAbsent(cube.pose().top(), top -> new BitSet());
          if (!sameTop.get(cell) && !cube.tile().equals(board.start())) {
            if (style == Style.COLOUR || !reached.get(cell)) {
              farthest[0] = moves;
              if (moves == par && (style != Style.COLOUR || reached.get(cell) || par < 4)) {
                goals.add(cube);
              }
            }
          }
          sameTop.set(cell);
          // A colour counts as a demand only if the tile was reached in fewer moves without it.
          if (moves < par || style != Style.COLOUR) {
            reached.set(cell);
          }
        });
    return farthest[0];
  }

  private Level scatter() {
    MutableLevel mutableLevel = MutableLevel.blank(width, height);
    for (int i = 0; i < width * height / 5; i++) {
      mutableLevel.paint(anyTile(), anyFeature());
    }
    return mutableLevel.start(anyTile()).level();
  }

  private Level change(Level board) {
    var mutableLevel = new MutableLevel(board);
    if (random.nextInt(12) == 0) {
      mutableLevel.start(anyTile());
    }
    for (int i = random.nextInt(2 + width * height / 200); i >= 0; i--) {
      mutableLevel.paint(anyTile(), random.nextInt(4) == 0 ? anyFeature() : Terrain.SLIPPERY);
    }
    return mutableLevel.level();
  }

  private Terrain anyFeature() {
    return style != Style.ICE && random.nextInt(5) < 2 ? Terrain.DRY : Terrain.OBSTACLE;
  }

  private Tile anyTile() {
    return new Tile(random.nextInt(width), random.nextInt(height));
  }
}
