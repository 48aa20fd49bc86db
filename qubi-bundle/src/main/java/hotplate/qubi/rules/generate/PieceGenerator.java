package hotplate.qubi.rules.generate;

import hotplate.qubi.rules.Level;
import hotplate.qubi.rules.MutableLevel;
import hotplate.qubi.rules.Piece;
import hotplate.qubi.rules.Search;
import hotplate.qubi.rules.Terrain;
import hotplate.qubi.tiles.Colour;
import hotplate.qubi.tiles.Tile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * Makes levels that need one family of pieces. It climbs as {@link Generator} does, but counts only
 * the finishes that would be farther if those pieces were ice, or obstacles. At the end it clears
 * away each tile that the level does not need.
 */
final class PieceGenerator {
  /** Bounds the search by work and not by time, so that a seed gives one level everywhere. */
  private static final long BUDGET_STEPS = 30_000_000;

  /** A board that takes more to survey is passed over. */
  private static final long SURVEY_STEPS = 200_000;

  private static final int TRIES_WITHOUT_GAIN = 400;
  private static final int MOST_PIECES = 4;
  private static final int MOST_CRATES = 2;

  /** A finish that a board could have. */
  private record Goal(Tile tile, @Nullable Colour wanted) {}

  private final int width;
  private final int height;
  private final int par;
  private final Piece.Family family;
  private final List<Piece> variants;
  private final Random random;
  private long spentSteps;

  PieceGenerator(int width, int height, int par, Piece.Family family, Random random) {
    this.width = width;
    this.height = height;
    this.par = par;
    this.family = family;
    this.random = random;
    variants = family.variants();
  }

  Optional<Level> climb() {
    Level board = scatter();
    int reach = -1;
    int stale = 0;
    while (spentSteps < BUDGET_STEPS) {
      boolean afresh = stale > TRIES_WITHOUT_GAIN;
      Level changed = afresh ? scatter() : change(board);
      int farthest = 0;
      for (Map.Entry<Goal, Integer> each : goals(changed).entrySet()) {
        farthest = Math.max(farthest, each.getValue());
        if (farthest == par) {
          Goal goal = each.getKey();
          Level level = new MutableLevel(changed).finish(goal.tile(), goal.wanted()).level();
          return Optional.of(pruned(level, goal));
        }
      }
      stale = afresh || farthest > reach ? 0 : stale + 1;
      if (afresh || farthest >= reach) {
        board = changed;
        reach = farthest;
      }
    }
    return Optional.empty();
  }

  /** The finishes, up to par moves away, that need the family, each with its fewest moves. */
  private Map<Goal, Integer> goals(Level board) {
    var goals = new LinkedHashMap<Goal, Integer>();
    spentSteps += 10L * width * height;
    if (!board.faults().isEmpty() || !survey(board, goals)) {
      return Map.of();
    }
    Map<Goal, Integer> all = Map.copyOf(goals);
    goals
        .keySet()
        .removeIf(
            goal ->
                goal.tile().equals(board.start())
                    || board.piece(goal.tile().x(), goal.tile().y()) != null
                    || (goal.wanted() != null
                        && all.getOrDefault(goal, 0).equals(all.get(new Goal(goal.tile(), null)))));
    for (Terrain instead : Terrain.values()) {
      if (instead == Terrain.DRY && family != Piece.Family.SNOW) {
        continue;
      }
      var plain = new MutableLevel(board);
      tilesOfFamily(board).forEach(tile -> plain.paint(tile, instead));
      var without = new HashMap<Goal, Integer>();
      if (!survey(plain.level(), without)) {
        return Map.of();
      }
      goals
          .entrySet()
          .removeIf(each -> without.getOrDefault(each.getKey(), par + 1) <= each.getValue());
    }
    return goals;
  }

  /** False if the board is too large to survey. */
  private boolean survey(Level board, Map<Goal, Integer> fewest) {
    long steps =
        Search.survey(
            board,
            par,
            SURVEY_STEPS,
            (cube, moves) -> {
              fewest.putIfAbsent(new Goal(cube.tile(), null), moves);
              fewest.putIfAbsent(new Goal(cube.tile(), cube.pose().top()), moves);
            });
    spentSteps += steps;
    return steps <= SURVEY_STEPS;
  }

  private Level pruned(Level level, Goal goal) {
    Level kept = level;
    for (int cell = 0; cell < width * height && spentSteps < 2 * BUDGET_STEPS; cell++) {
      var tile = new Tile(cell % width, cell / width);
      if (kept.terrain(tile.x(), tile.y()) != Terrain.SLIPPERY
          || kept.piece(tile.x(), tile.y()) != null) {
        Level bare = new MutableLevel(kept).paint(tile, Terrain.SLIPPERY).level();
        if (goals(bare).getOrDefault(goal, 0) == par) {
          kept = bare;
        }
      }
    }
    return kept;
  }

  private Level scatter() {
    MutableLevel board = MutableLevel.blank(width, height).start(anyTile());
    for (int i = 0; i < width * height / 8; i++) {
      board.paint(anyTile(), anyFeature());
    }
    for (int i = 0; i < 2; i++) {
      board.paint(anyTile(), any(variants)).paint(anyTile(), any(companions()));
    }
    return board.level();
  }

  private Level change(Level level) {
    var board = new MutableLevel(level);
    List<Tile> placed = new ArrayList<>();
    level.pieces().values().forEach(placed::addAll);
    int most = family == Piece.Family.CRATE ? MOST_CRATES : MOST_PIECES;
    switch (random.nextInt(10)) {
      case 0 -> board.start(anyTile());
      case 1, 2 -> board.paint(anyTile(), anyFeature());
      case 3 -> {
        if (tilesOfFamily(level).size() < most) {
          board.paint(anyTile(), any(variants));
        }
      }
      case 4, 5, 6 -> {
        Piece piece = any(companions());
        if (!placed.isEmpty()) {
          Tile from = any(placed);
          Piece moved = board.piece(from);
          piece = moved == null ? piece : any(moved.family().variants());
          board.paint(from, Terrain.SLIPPERY);
        }
        board.paint(anyTile(), piece);
      }
      default -> board.paint(anyTile(), Terrain.SLIPPERY);
    }
    return board.level();
  }

  /** What the family is best with. */
  private List<Piece> companions() {
    return switch (family) {
      case SWITCH -> Piece.Family.DOOR.variants();
      case PAINT -> Piece.Family.GATE.variants();
      case TELEPORTER, CRATE -> List.of(Piece.HOLE);
      default -> variants;
    };
  }

  private List<Tile> tilesOfFamily(Level level) {
    return variants.stream()
        .flatMap(piece -> level.pieces().getOrDefault(piece, List.of()).stream())
        .toList();
  }

  private Terrain anyFeature() {
    return random.nextInt(5) < 2 ? Terrain.DRY : Terrain.OBSTACLE;
  }

  private Tile anyTile() {
    return new Tile(random.nextInt(width), random.nextInt(height));
  }

  private <T> T any(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
