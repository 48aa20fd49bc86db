package hotplate.qubi.format;

import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import hotplate.qubi.format.ParsedLevel.Listed;
import hotplate.qubi.rules.Finish;
import hotplate.qubi.rules.Level;
import hotplate.qubi.rules.MutableLevel;
import hotplate.qubi.rules.Piece;
import hotplate.qubi.rules.Terrain;
import hotplate.qubi.rules.TileKinds;
import hotplate.qubi.tiles.StatefulTileKind;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads a level file, and refuses one that is faulty with all that is wrong with it. */
public final class LevelReader {
  /** Room for the largest board with every tile listed, twice over. */
  public static final int MAX_CHARACTERS = 24 << 20;

  /** The newest version of the format. A file that states none has 1. */
  public static final int FORMAT = 2;

  static final String SIZES =
      "a board has at least two tiles, and is "
          + Level.MAX_SIDE
          + " by "
          + Level.MAX_SIDE
          + " at most";

  private final TileKinds kinds;
  private final Faults faults;
  private final ParsedLevel parsed;
  private final Map<String, Optional<Piece>> pieces = new HashMap<>();

  private LevelReader(String file, TileKinds kinds) {
    this.kinds = kinds;
    faults = new Faults(file);
    parsed = new ParsedLevel(kinds, faults);
  }

  /**
   * Reads a level.
   *
   * @param file what to call it in a message
   * @throws ProblemException if it is faulty
   */
  public static Level read(String file, String text, TileKinds kinds) {
    if (text.length() > MAX_CHARACTERS) {
      throw new ProblemException(
          new Problem(file, 0, "a level file may hold 24 MB at most", "draw the board as a map"));
    }
    return new LevelReader(file, kinds).level(text);
  }

  private Level level(String text) {
    parsed.read(text);
    if (parsed.met.isEmpty() && parsed.listed.isEmpty() && !faults.any()) {
      faults.add(1, "this file is empty", "give it a board, a start and a finish");
      throw faults.refusal();
    }
    require("start", "add the lines 'begin start', 'x y' and 'end start'");
    require("finish", "add the lines 'begin finish', 'x y slippery' and 'end finish'");
    if (parsed.met.containsKey("map")) {
      measureMap();
    } else {
      require("size", "add a line such as 'size 5 3', or draw a map");
    }
    Listed start = parsed.start;
    Listed finish = parsed.finish;
    if (parsed.width > 0) {
      checkTiles(start, finish);
      checkMemory();
    }
    if (faults.any() || start == null || finish == null) {
      throw faults.refusal();
    }
    var goal = new Finish(finish.tile(), parsed.finishGround, parsed.wanted);
    var board = new MutableLevel(parsed.width, parsed.height, start.tile(), goal).name(parsed.name);
    for (int y = 0; y < parsed.rows.size(); y++) {
      board.row(y, parsed.rows.get(y).text());
    }
    for (Listed each : parsed.listed) {
      if (each.block().equals("obstacles")) {
        board.paint(each.tile(), Terrain.OBSTACLE);
      } else if (!each.block().equals("dry")) {
        piece(each.block())
            .ifPresentOrElse(
                piece -> board.paint(each.tile(), piece),
                () -> board.paint(each.tile(), kinds.find(each.block()).orElseThrow()));
      } else if (!each.tile().equals(goal.tile())) {
        board.paint(each.tile(), Terrain.DRY);
      }
    }
    return board.level();
  }

  /**
   * Format 1 is older than qubi's own pieces, so there a bundle's tile of the same name is meant.
   */
  private Optional<Piece> piece(String block) {
    return pieces.computeIfAbsent(
        block,
        name -> Piece.ofBlock(name).filter(own -> parsed.format > 1 || kinds.find(name).isEmpty()));
  }

  private void checkMemory() {
    parsed.listed.stream()
        .filter(each -> remembers(each.block()))
        .skip(Level.MAX_REMEMBERING)
        .findFirst()
        .ifPresent(
            extra ->
                faults.add(
                    extra.line(),
                    "the level has too many crates and tiles that remember",
                    "keep " + Level.MAX_REMEMBERING + " at most"));
  }

  private boolean remembers(String block) {
    return piece(block)
        .map(Piece::remembers)
        .orElseGet(() -> kinds.find(block).orElse(null) instanceof StatefulTileKind);
  }

  private void require(String word, String remedy) {
    if (!parsed.met.containsKey(word)) {
      faults.add(parsed.lastLine, "the level has no " + word, remedy);
    }
  }

  /** Takes the size from the map, or leaves none if the map is faulty. */
  private void measureMap() {
    List<Line> rows = parsed.rows;
    int statedWidth = parsed.width;
    parsed.width = 0;
    if (rows.isEmpty() || rows.stream().anyMatch(row -> row.text().isEmpty())) {
      return;
    }
    int width = rows.get(0).text().length();
    for (Line row : rows) {
      if (row.text().length() != width) {
        faults.add(
            row.number(),
            "this row has " + row.text().length() + " tiles, and the first has " + width,
            "make all rows equally long");
        return;
      }
    }
    if (!MutableLevel.fits(width, rows.size())) {
      faults.add(rows.get(0).number(), "the map is too small", SIZES);
    } else if (statedWidth > 0 && (statedWidth != width || parsed.height != rows.size())) {
      faults.add(
          parsed.met.getOrDefault("size", 0),
          "the size disagrees with the map, which is " + width + " by " + rows.size(),
          "remove this line");
    } else {
      parsed.width = width;
      parsed.height = rows.size();
    }
  }

  private void checkTiles(@Nullable Listed start, @Nullable Listed finish) {
    var holders = new Listed[parsed.listed.isEmpty() ? 0 : parsed.width * parsed.height];
    for (Listed each : parsed.listed) {
      if (isOnBoard(each)) {
        checkClash(each, holders[cell(each)]);
        holders[cell(each)] = each;
      }
    }
    if (start != null && isOnBoard(start)) {
      if (finish != null && start.tile().equals(finish.tile())) {
        faults.add(start.line(), "the start is on the finish", "move one of them");
      } else if (isDrawnObstacle(start)) {
        faults.add(start.line(), "the start is on an obstacle of the map", "move one of them");
      } else {
        checkFree(start, holders);
      }
    }
    if (finish != null && isOnBoard(finish)) {
      checkFree(finish, holders);
    }
  }

  /** An ordinary tile may be listed twice. A special one may not, since its order can matter. */
  private void checkClash(Listed tile, @Nullable Listed earlier) {
    if (earlier != null) {
      if (!earlier.block().equals(tile.block()) || !TileKinds.BUILT_IN.contains(tile.block())) {
        faults.add(
            tile.line(),
            "the tile %s is already in '%s', on line %s"
                .formatted(tile.tile(), earlier.block(), earlier.line()),
            "keep one of the two");
      }
    } else if (isDrawnObstacle(tile) && !tile.block().equals("obstacles")) {
      faults.add(tile.line(), "the map has an obstacle at " + tile.tile(), "keep one of the two");
    }
  }

  private void checkFree(Listed end, Listed[] holders) {
    Listed holder = holders.length == 0 ? null : holders[cell(end)];
    if (holder != null && !holder.block().equals("dry")) {
      String what =
          holder.block().equals("obstacles") ? "an obstacle" : "one of the " + holder.block();
      faults.add(
          end.line(),
          "the " + end.block() + " is on " + what + ", from line " + holder.line(),
          "move one of them");
    }
  }

  private boolean isOnBoard(Listed tile) {
    if (tile.x() >= 0 && tile.x() < parsed.width && tile.y() >= 0 && tile.y() < parsed.height) {
      return true;
    }
    boolean huge = Math.max(tile.x(), tile.y()) == Integer.MAX_VALUE;
    faults.add(
        tile.line(),
        (huge ? "this tile" : "the tile " + tile.tile()) + " is off the board",
        "x runs from 0 to " + (parsed.width - 1) + " and y from 0 to " + (parsed.height - 1));
    return false;
  }

  private boolean isDrawnObstacle(Listed tile) {
    return !parsed.rows.isEmpty()
        && parsed.rows.get(tile.y()).text().charAt(tile.x()) == Terrain.OBSTACLE.symbol();
  }

  private int cell(Listed tile) {
    return tile.y() * parsed.width + tile.x();
  }
}
