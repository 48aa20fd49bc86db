package hotplate.qubi.format;

import hotplate.qubi.rules.Level;
import hotplate.qubi.rules.MutableLevel;
import hotplate.qubi.rules.Piece;
import hotplate.qubi.rules.TileKinds;
import hotplate.qubi.tiles.Colour;
import hotplate.qubi.tiles.Ground;
import hotplate.qubi.tiles.Tile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a level file says, line by line, before it is checked as a whole. */
final class ParsedLevel {
  /** A tile that a block lists. */
  record Listed(String block, int x, int y, int line) {
    Tile tile() {
      return new Tile(x, y);
    }
  }

  private static final List<String> KEYWORDS = List.of("format", "name", "size");

  final List<Listed> listed = new ArrayList<>();
  final List<Line> rows = new ArrayList<>();

  /** The line of each keyword and block met, even if what it holds was refused. */
  final Map<String, Integer> met = new HashMap<>();

  int format = 1;
  String name = "";
  int width;
  int height;
  @Nullable Listed start;
  @Nullable Listed finish;
  Ground finishGround = Ground.SLIPPERY;
  @Nullable Colour wanted;
  int lastLine;

  private final TileKinds kinds;
  private final Faults faults;
  private String block = "";
  private boolean blockIsKnown;
  private int blockLine;
  private int linesInBlock;

  ParsedLevel(TileKinds kinds, Faults faults) {
    this.kinds = kinds;
    this.faults = faults;
  }

  void read(String text) {
    lastLine = Line.each(text, this::read);
    requireClosed();
  }

  private void read(Line line) {
    if (block.equals("map") && !Character.isLetter(line.text().charAt(0))) {
      linesInBlock++;
      readRow(line);
      return;
    }
    List<String> words = line.words();
    String first = words.isEmpty() ? line.text() : words.get(0);
    if (first.equals("begin")) {
      begin(line, words);
    } else if (first.equals("end")) {
      end(line, words);
    } else if (!block.isEmpty() && !KEYWORDS.contains(first)) {
      readInBlock(line, words);
    } else {
      requireClosed();
      readKeyword(line, first, words);
    }
  }

  private void readKeyword(Line line, String keyword, List<String> words) {
    if (!KEYWORDS.contains(keyword)) {
      refuse(
          line,
          "unknown word " + Line.quote(keyword),
          keyword.startsWith("#")
              ? "start a comment with //, and draw a map between 'begin map' and 'end map'"
              : "outside a block, a line starts with format, name, size or begin");
    } else if (isFirst(line, keyword)) {
      if (keyword.equals("name")) {
        readName(line);
      } else if (keyword.equals("format")) {
        readFormat(line, words);
      } else {
        readSize(line, words);
      }
    }
  }

  /** The rest of a newer file would only give misleading faults. */
  private void readFormat(Line line, List<String> words) {
    format = words.size() == 2 && isNumber(words.get(1)) ? number(words.get(1)) : 0;
    if (format < 1) {
      refuse(line, Line.quote(line.text()) + " is no format", "write format " + LevelReader.FORMAT);
    } else if (format > LevelReader.FORMAT) {
      refuse(
          line,
          "this level has " + Line.quote(line.text()) + ", which is for a newer qubi",
          "update the game, which reads formats up to " + LevelReader.FORMAT);
      throw faults.refusal();
    }
  }

  private void readName(Line line) {
    name = line.tail();
    if (name.codePointCount(0, name.length()) > Level.MAX_NAME) {
      refuse(line, "the name is too long", "keep it within " + Level.MAX_NAME + " characters");
    }
  }

  private void readSize(Line line, List<String> words) {
    if (words.size() != 3 || !isNumber(words.get(1)) || !isNumber(words.get(2))) {
      refuse(line, Line.quote(line.text()) + " is no size", "give a width and a height: size 5 3");
    } else if (!MutableLevel.fits(number(words.get(1)), number(words.get(2)))) {
      refuse(line, "no board has the " + Line.quote(line.text()), LevelReader.SIZES);
    } else {
      width = number(words.get(1));
      height = number(words.get(2));
    }
  }

  private void begin(Line line, List<String> words) {
    requireClosed();
    block = words.size() > 1 ? words.get(1) : "?";
    blockIsKnown =
        TileKinds.BUILT_IN.contains(block)
            || Piece.ofBlock(block).isPresent()
            || kinds.find(block).isPresent();
    blockLine = line.number();
    linesInBlock = 0;
    if (words.size() != 2) {
      refuse(
          line,
          "begin takes the name of one block",
          "write it as one word, such as red-gates, and put each tile on a line of its own");
      met.putIfAbsent(block, blockLine);
    } else if (!blockIsKnown) {
      var known = new LinkedHashSet<>(TileKinds.BUILT_IN);
      Stream.of(Piece.values()).forEach(piece -> known.add(piece.block()));
      kinds.all().forEach(kind -> known.add(kind.block()));
      List<String> alike = known.stream().filter(name -> name.contains(block)).toList();
      refuse(
          line,
          "this level needs the tile " + Line.quote(block) + ", which no running bundle adds",
          "install the bundle that has it, or write "
              + (alike.size() == 1 ? "" : "one of ")
              + String.join(", ", alike.isEmpty() ? known : alike));
    } else if (List.of("start", "finish", "map").contains(block)) {
      isFirst(line, block);
    }
  }

  private void end(Line line, List<String> words) {
    if (block.isEmpty()) {
      refuse(line, "this end has no begin", "remove it, or begin its block");
    } else if (!words.equals(List.of("end", block)) && !block.equals("?")) {
      refuse(
          line,
          Line.quote(line.text()) + " does not close the block begun on line " + blockLine,
          "write " + Line.quote("end " + block));
    } else if (linesInBlock == 0 && List.of("start", "finish", "map").contains(block)) {
      faults.add(blockLine, "the " + block + " block is empty", "fill it in");
    }
    block = "";
  }

  private void requireClosed() {
    if (!block.isEmpty()) {
      faults.add(
          blockLine,
          "the block " + Line.quote(block) + " is not closed",
          "add " + Line.quote("end " + block) + " after its last line");
      block = "";
    }
  }

  private void readInBlock(Line line, List<String> words) {
    linesInBlock++;
    switch (block) {
      case "map" -> readRow(line);
      case "start", "finish" -> readEnd(line, words);
      default -> {
        if (blockIsKnown) {
          tile(line, words, 2).ifPresent(listed::add);
        }
      }
    }
  }

  private void readRow(Line line) {
    char[] typed = line.text().toCharArray();
    int tiles = 0;
    for (int i = 0; i < typed.length; i++) {
      char c = typed[i];
      if (c == '.' || c == '_' || c == '#') {
        typed[tiles++] = c;
      } else if (!Line.isSpace(c)) {
        refuse(
            line,
            Line.quote(Character.toString(line.text().codePointAt(i))) + " is no tile of a map",
            "draw with . for slippery, _ for dry and # for an obstacle, and list all else in blocks");
        tiles = 0;
        break;
      }
    }
    rows.add(new Line(line.number(), new String(typed, 0, tiles)));
    if (Math.max(rows.size(), tiles) > Level.MAX_SIDE) {
      refuse(line, "the map is too large", LevelReader.SIZES);
      throw faults.refusal();
    }
  }

  private void readEnd(Line line, List<String> words) {
    if (linesInBlock > 1) {
      refuse(line, "a level has only one " + block, "remove this line");
    } else if (block.equals("start")) {
      start = tile(line, words, 2).orElse(null);
    } else {
      finish = tile(line, words, 4).orElse(null);
      if (finish != null) {
        readDemands(line, words);
      }
    }
  }

  private void readDemands(Line line, List<String> words) {
    if (words.size() == 2) {
      refuse(line, "the finish does not say what its ground is", "add slippery or dry after x y");
      return;
    }
    finishGround = choose(line, words.get(2), Ground.values()).orElse(Ground.SLIPPERY);
    if (words.size() == 4) {
      wanted = choose(line, words.get(3), Colour.values()).orElse(null);
    }
  }

  private <T> Optional<T> choose(Line line, String word, T[] choices) {
    Optional<T> choice = Stream.of(choices).filter(each -> each.toString().equals(word)).findAny();
    if (choice.isEmpty()) {
      refuse(
          line,
          "unknown word " + Line.quote(word),
          "write the finish as x y slippery|dry [red|green|blue]");
    }
    return choice;
  }

  private Optional<Listed> tile(Line line, List<String> words, int mostWords) {
    if (words.size() < 2 || !isNumber(words.get(0)) || !isNumber(words.get(1))) {
      refuse(line, Line.quote(line.text()) + " is no tile", "write x and y as whole numbers: 4 2");
    } else if (words.size() > mostWords) {
      refuse(
          line,
          "unknown word " + Line.quote(words.get(mostWords)),
          "put each tile on a line of its own, and // before a comment");
    } else {
      return Optional.of(
          new Listed(block, number(words.get(0)), number(words.get(1)), line.number()));
    }
    return Optional.empty();
  }

  private boolean isFirst(Line line, String word) {
    Integer earlier = met.putIfAbsent(word, line.number());
    if (earlier != null) {
      refuse(line, "the " + word + " was already given on line " + earlier, "keep one of the two");
    }
    return earlier == null;
  }

  private void refuse(Line line, String cause, String remedy) {
    faults.add(line.number(), cause, remedy);
  }

  private static boolean isNumber(String word) {
    int firstDigit = word.startsWith("-") ? 1 : 0;
    for (int i = firstDigit; i < word.length(); i++) {
      if (word.charAt(i) < '0' || word.charAt(i) > '9') {
        return false;
      }
    }
    return word.length() > firstDigit;
  }

  /** A number too long for an int is as far off the board as any. */
  private static int number(String word) {
    try {
      return Integer.parseInt(word);
    } catch (NumberFormatException e) {
      return Integer.MAX_VALUE;
    }
  }
}
