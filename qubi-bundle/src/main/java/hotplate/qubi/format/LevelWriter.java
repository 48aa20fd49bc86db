package hotplate.qubi.format;

import hotplate.qubi.rules.Finish;
import hotplate.qubi.rules.Level;
import hotplate.qubi.rules.Special;

/** Writes a level with its board drawn as a map. Equal levels give equal text. */
public final class LevelWriter {
  private LevelWriter() {}

  public static String write(Level level) {
    return (level.name().isEmpty() ? "" : "name " + level.name() + "\n\n") + puzzle(level);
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
    for (Special special : level.specials()) {
      text.append("\nbegin ").append(special.kind().block()).append('\n');
      special.tiles().forEach(tile -> text.append(tile).append('\n'));
      text.append("end ").append(special.kind().block()).append('\n');
    }
    return text.toString();
  }
}
