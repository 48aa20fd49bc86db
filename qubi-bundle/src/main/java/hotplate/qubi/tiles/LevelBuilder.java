package hotplate.qubi.tiles;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Writes a level in code. Until told otherwise, it is 7 by 5 tiles of ice, with the start at the
 * top left and a slippery finish of any colour at the bottom right. The level is checked when it is
 * played, as a file is.
 */
public final class LevelBuilder {
  private final String stem;
  private final Map<String, List<Tile>> blocks = new LinkedHashMap<>();
  private String name;
  private int width = 7;
  private int height = 5;
  private Tile start = new Tile(0, 0);
  private @Nullable Tile finish;
  private Ground finishGround = Ground.SLIPPERY;
  private @Nullable Colour wanted;

  /** Starts the level whose id is {@code pack:stem}; the stem is also its default name. */
  public LevelBuilder(String stem) {
    this.stem = stem;
    this.name = stem;
  }

  /** What stands after the colon in its id. */
  public String stem() {
    return stem;
  }

  /** Names it. Line ends become spaces, and two slashes one. */
  public LevelBuilder name(String name) {
    this.name = name.replaceAll("\\R", " ").replaceAll("/+", "/");
    return this;
  }

  /** Sets the board's size in tiles. */
  public LevelBuilder size(int width, int height) {
    this.width = width;
    this.height = height;
    return this;
  }

  /** Moves the start. */
  public LevelBuilder start(int x, int y) {
    start = new Tile(x, y);
    return this;
  }

  /** Moves the finish. */
  public LevelBuilder finish(int x, int y, Ground ground) {
    finish = new Tile(x, y);
    finishGround = ground;
    return this;
  }

  /** Makes the finish want a colour on top. */
  public LevelBuilder wanting(Colour colour) {
    wanted = colour;
    return this;
  }

  /** Adds an obstacle. */
  public LevelBuilder obstacle(int x, int y) {
    return tile("obstacles", x, y);
  }

  /** Adds a dry tile. */
  public LevelBuilder dry(int x, int y) {
    return tile("dry", x, y);
  }

  /** Adds a tile of the kind with this {@link TileKind#block}. */
  public LevelBuilder tile(String block, int x, int y) {
    blocks.computeIfAbsent(block, unused -> new ArrayList<>()).add(new Tile(x, y));
    return this;
  }

  /** The level as a {@code .level} file. */
  public String text() {
    var text = new StringBuilder("name " + name + "\nsize " + width + " " + height + "\n");
    Tile goal = finish == null ? new Tile(width - 1, height - 1) : finish;
    append(text, "start", List.of(start));
    append(
        text, "finish", List.of(goal + " " + finishGround + (wanted == null ? "" : " " + wanted)));
    blocks.forEach((block, tiles) -> append(text, block, tiles));
    return text.toString();
  }

  private static void append(StringBuilder text, String block, List<?> lines) {
    text.append("\nbegin ").append(block).append('\n');
    lines.forEach(line -> text.append(line).append('\n'));
    text.append("end ").append(block).append('\n');
  }
}
