package hotplate.codebread.content;

import hotplate.api.toml.TextBlock;
import hotplate.api.toml.TomlFile;
import hotplate.codebread.rules.catalog.Side;
import hotplate.codebread.rules.catalog.Spot;
import hotplate.codebread.rules.catalog.Tile;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * A ship's map as marks on a grid, with no blank margin. It remembers where each stands in the
 * file.
 */
final class MapGrid {
  /** The most characters along a side. */
  static final int MAX_SIDE = 128;

  private static final int MAX_REPORTS = 30;
  private static final Mark SPACE = new Mark.Bare(Tile.SPACE);

  final int columns;
  final int rows;

  private final TomlFile file;
  private final int firstLine;
  private final int margin;
  private final Mark[] marks;
  private int reports;

  MapGrid(TomlFile file, TextBlock map, Map<Integer, Mark> legend) {
    this.file = file;
    List<String> lines =
        map.lines().stream()
            .map(line -> Normalizer.normalize(line, Normalizer.Form.NFC).stripTrailing())
            .toList();
    int[] drawn =
        IntStream.range(0, lines.size()).filter(row -> !lines.get(row).isEmpty()).toArray();
    int top = drawn.length == 0 ? 0 : drawn[0];
    int height = drawn.length == 0 ? 0 : drawn[drawn.length - 1] + 1 - top;
    firstLine = map.firstLine() + top;
    margin =
        IntStream.of(drawn)
            .map(row -> (int) lines.get(row).chars().takeWhile(c -> c == ' ').count())
            .min()
            .orElse(0);
    int width =
        IntStream.of(drawn)
            .map(row -> (int) lines.get(row).codePoints().count() - margin)
            .max()
            .orElse(0);
    boolean fits = Math.max(width, height) <= MAX_SIDE;
    columns = fits ? width : 0;
    rows = fits ? height : 0;
    marks = new Mark[columns * rows];
    Arrays.fill(marks, SPACE);
    if (!fits) {
      report(
          "the map is " + width + " by " + height + " characters", "keep each side to " + MAX_SIDE);
    } else if (rows == 0) {
      report("the map is empty", "draw it between two lines of '''");
    }
    var unknown = new HashSet<Integer>();
    for (int row = 0; row < rows; row++) {
      int[] characters = lines.get(top + row).codePoints().toArray();
      for (int column = 0; column < characters.length - margin; column++) {
        int character = characters[margin + column];
        Mark mark = legend.get(character);
        marks[row * columns + column] = mark != null ? mark : new Mark.Bare(Tile.WALL);
        if (mark == null && unknown.add(character)) {
          reportUnknown(new Spot(column, row), character);
        }
      }
    }
  }

  Mark mark(Spot spot) {
    return spot.column() < 0 || spot.row() < 0 || spot.column() >= columns || spot.row() >= rows
        ? SPACE
        : marks[index(spot)];
  }

  Tile tile(Spot spot) {
    return mark(spot).tile();
  }

  /** Whether someone could stand on a tile. */
  boolean isOpen(Spot spot) {
    Mark mark = mark(spot);
    return mark.tile() == Tile.DOOR
        || (mark.tile() == Tile.FLOOR
            && !(mark instanceof Mark.OfProp prop && prop.kind().solid()));
  }

  int index(Spot spot) {
    return spot.row() * columns + spot.column();
  }

  /** Every tile, row after row. */
  List<Spot> spots() {
    var spots = new ArrayList<Spot>(marks.length);
    for (int i = 0; i < marks.length; i++) {
      spots.add(new Spot(i % columns, i / columns));
    }
    return spots;
  }

  /**
   * The tiles joined to one by sides, through tiles that belong. It marks them in {@code seen}, and
   * passes over those marked.
   */
  List<Spot> flood(Spot from, Predicate<Spot> belongs, boolean[] seen) {
    var found = new ArrayList<>(List.of(from));
    seen[index(from)] = true;
    for (int i = 0; i < found.size(); i++) {
      for (Side side : Side.values()) {
        Spot next = found.get(i).step(side);
        if (belongs.test(next) && !seen[index(next)]) {
          seen[index(next)] = true;
          found.add(next);
        }
      }
    }
    found.sort(Comparator.comparingInt(this::index));
    return found;
  }

  /** Notes a problem with the map as a whole. */
  void report(String cause, String remedy) {
    file.report(firstLine, cause, remedy);
  }

  /** Notes a problem at a tile. */
  void report(Spot spot, String cause, String remedy) {
    if (++reports <= MAX_REPORTS) {
      file.report(
          firstLine + spot.row(), cause + " (column " + (margin + spot.column() + 1) + ")", remedy);
    }
  }

  private void reportUnknown(Spot spot, int character) {
    if (character == '\t') {
      report(spot, "the map holds a tab, which could be any width", "use spaces");
    } else if (Character.isSpaceChar(character)
        || Character.isISOControl(character)
        || Character.getType(character) == Character.FORMAT) {
      report(
          spot,
          "the map holds the invisible character U+%04X".formatted(character),
          "use plain spaces");
    } else {
      report(
          spot,
          "the legend does not say what '" + Character.toString(character) + "' is",
          "add it under [ship.legend]");
    }
  }
}
