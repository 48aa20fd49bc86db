package hotplate.qubi.format;

import hotplate.qubi.rules.Finish;
import hotplate.qubi.rules.Level;
import hotplate.qubi.rules.Piece;
import hotplate.qubi.tiles.Tile;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;

/** Writes a level with its board drawn as a map. Equal levels give equal text. */
public final class LevelWriter {
  private LevelWriter() {}

  /** In format 1, which every release reads, unless it has pieces. */
  public static String write(Level level) {
    // Only format 1 can name a bundle's tile that shares its block with a piece.
    boolean first =
        level.pieces().isEmpty()
            || level.specials().stream()
                .anyMatch(special -> Piece.ofBlock(special.kind().block()).isPresent());
    String head =
        (first ? "" : "format " + LevelReader.FORMAT + "\n")
            + (level.name().isEmpty() ? "" : "name " + level.name() + "\n");
    return head + (head.isEmpty() ? "" : "\n") + puzzle(level);
  }

  /** A file's comments, a line each, to stand above the level that replaces it. */
  public static String comments(String oldFile) {
    var comments = new StringBuilder();
    oldFile
        .lines()
        .filter(line -> line.contains("//"))
        .forEach(line -> comments.append(line.substring(line.indexOf("//"))).append('\n'));
    return comments.toString();
  }

  /** All of a level but its name. Progress is kept under a hash of this, so it must not change. */
  public static String puzzle(Level level) {
    var text = new StringBuilder("begin map\n");
    for (int y = 0; y < level.height(); y++) {
      text.append(level.row(y)).append('\n');
    }
    Finish finish = level.finish();
    text.append("end map\n\nbegin start\n").append(level.start()).append("\nend start\n\n");
    text.append("begin finish\n").append(finish.tile()).append(' ').append(finish.ground());
    if (finish.wanted() != null) {
      text.append(' ').append(finish.wanted());
    }
    text.append("\nend finish\n");
    var blocks = new TreeMap<String, Set<Tile>>();
    BiConsumer<String, List<Tile>> add =
        (block, tiles) ->
            blocks.computeIfAbsent(block, name -> new LinkedHashSet<>()).addAll(tiles);
    level.specials().forEach(special -> add.accept(special.kind().block(), special.tiles()));
    level.pieces().forEach((piece, tiles) -> add.accept(piece.block(), tiles));
    blocks.forEach(
        (block, tiles) -> {
          text.append("\nbegin ").append(block).append('\n');
          tiles.forEach(tile -> text.append(tile).append('\n'));
          text.append("end ").append(block).append('\n');
        });
    return text.toString();
  }
}
