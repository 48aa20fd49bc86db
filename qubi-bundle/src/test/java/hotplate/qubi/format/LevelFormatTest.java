package hotplate.qubi.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import hotplate.qubi.Levels;
import hotplate.qubi.rules.Level;
import hotplate.qubi.rules.Moves;
import hotplate.qubi.rules.MutableLevel;
import hotplate.qubi.rules.Search;
import hotplate.qubi.tiles.LevelBuilder;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class LevelFormatTest {
  private static final String CLEAN = Levels.RED_ON_TOP;
  private static final String DRAWN = Levels.drawn("_...# ..._. .#...", "0 0", "4 2 slippery red");

  static Stream<String> typings() {
    String named = "name Red on top\n";
    return Stream.of(
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        "\uFEFF" + CLEAN,
        CLEAN.strip(),
        CLEAN.toUpperCase(Locale.ROOT).replace("RED ON TOP", "Red on top"),
        CLEAN.replace("\n", " \t\n\n\t "),
        CLEAN.replace(" ", "\t  "),
        CLEAN.replace(" ", "\u00a0"),
        CLEAN.replace("\n", "// end start\n"),
        CLEAN.replaceAll("(\\d) (\\d)", "$1,$2"),
        CLEAN.replaceAll("(\\d) (\\d)", "$1 , $2"),
        CLEAN.replace("size 5 3", "") + "size 5 3",
        CLEAN.replace("4 0\n", "4 0\n4 0\nend obstacles\nbegin obstacles\n"),
        CLEAN.replace("3 1\n", "3 1\n4 2\n"),
        named + DRAWN,
        named + "size 5 3\n" + DRAWN,
        named + DRAWN.replace(".#...", ". # . . #"));
  }

  @ParameterizedTest
  @MethodSource("typings")
  void readsAFileAsPeopleTypeIt(String text) {
    assertThat(Levels.read(text)).isEqualTo(Levels.read(CLEAN));
  }

  static Stream<Arguments> faults() {
    return Stream.of(
        arguments(CLEAN.replace("1 2", "5 2"), 14, "the tile 5 2 is off the board"),
        arguments(CLEAN.replace("1 2", "1 -1"), 14, "off the board"),
        arguments(CLEAN.replace("1 2", "1 99999999999999999999"), 14, "off the board"),
        arguments(CLEAN.replace("1 2", "1.5 2"), 14, "is no tile"),
        arguments(CLEAN.replace("1 2", "1 2 3 2"), 14, "a line of its own"),
        arguments(CLEAN.replace("1 2", "3 1"), 19, "already in 'obstacles', on line 14"),
        arguments(CLEAN.replace("1 2", "4 2"), 9, "the finish is on an obstacle"),
        arguments(CLEAN.replace("start\n0 0", "start\n4 0"), 5, "the start is on an obstacle"),
        arguments(CLEAN.replace("start\n0 0", "start\n4 2"), 5, "the start is on the finish"),
        arguments(CLEAN.replace("start\n0 0", "start\n0 0\n1 1"), 6, "only one start"),
        arguments(CLEAN.replace("start\n0 0", "start"), 4, "the start block is empty"),
        arguments(CLEAN.replace("begin start\n0 0\nend start\n", ""), 17, "no start"),
        arguments(CLEAN.replaceAll("(?s)begin finish.*end finish\n", ""), 17, "no finish"),
        arguments(CLEAN.replace("end dry", ""), 17, "'dry' is not closed"),
        arguments(CLEAN.replace("end obstacles", ""), 12, "'obstacles' is not closed"),
        arguments(CLEAN.replace("end dry", "end obstacles"), 20, "write 'end dry'"),
        arguments("// later\n", 1, "this file is empty"),
        arguments(CLEAN + "end dry", 21, "no begin"),
        arguments(CLEAN + "author Me", 21, "unknown word 'author'"),
        arguments(CLEAN + "size 5 3", 21, "already given on line 2"),
        arguments(CLEAN + "begin lava\n1 1\nend lava", 21, "needs the tile 'lava'"),
        arguments(CLEAN + "begin pits\n1 1\n1 1\nend pits", 23, "already in 'pits'"),
        arguments(CLEAN.replace("slippery red", "slippery pink"), 9, "unknown word 'pink'"),
        arguments(CLEAN.replace(" slippery red", ""), 9, "add slippery or dry"),
        arguments(CLEAN.replace("size 5 3", ""), 20, "no size"),
        arguments(CLEAN.replace("5 3", "1025 3"), 2, "1024 by 1024 at most"),
        arguments(CLEAN.replace("5 3", "0 3"), 2, "at least two tiles"),
        arguments(CLEAN.replace("Red on top", "x".repeat(201)), 1, "too long"),
        arguments(DRAWN.replace("..._.", "..._"), 3, "this row has 4 tiles"),
        arguments("# Mine\n" + DRAWN, 1, "start a comment with //"),
        arguments("begin pillar\nend pillar\n" + DRAWN, 1, "or write pillars"),
        arguments(DRAWN.replace("..._.", "..x_."), 3, "'x' is no tile of a map"),
        arguments(DRAWN.replace("..._.", ".".repeat(1025)), 3, "too large"),
        arguments(DRAWN.replace("0 0", "4 0"), 7, "the start is on an obstacle"),
        arguments("size 4 4\n" + DRAWN, 1, "disagrees with the map"));
  }

  @ParameterizedTest(name = "{2}")
  @MethodSource("faults")
  void refusesAFaultOnceAndWithItsLine(String text, int line, String words) {
    assertThat(problems(text).stream().map(Problem::sentence))
        .singleElement()
        .asString()
        .startsWith("a.level:" + line + ": ")
        .contains(words);
  }

  @Test
  void reportsAllFaultsTogetherUpToALimit() {
    assertThat(problems(CLEAN.replace("4 0", "9 0").replace("red", "pink")))
        .extracting(Problem::line)
        .containsExactly(9, 13);
    assertThat(problems("prose\n".repeat(1000))).hasSize(20);
  }

  @Test
  void refusesAFilePastTheLimitOfSize() {
    assertThat(problems(" ".repeat(LevelReader.MAX_CHARACTERS + 1)).get(0).cause())
        .contains("24 MB");
  }

  @Test
  void aWrittenLevelReadsBackEqual() {
    for (long seed = 0; seed < 300; seed++) {
      Level level = Levels.random(seed, 9);
      assertThat(Levels.read(LevelWriter.write(level))).isEqualTo(level);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"a // b", "two\nbegin map", " ", "Zoë, 雪 😀", "a/\u0000/b", "x\u2028y"})
  void anyNameStaysText(String name) {
    Level level = MutableLevel.blank(2, 1).name(name).level();
    assertThat(Levels.read(LevelWriter.write(level))).isEqualTo(level);
    assertThat(Levels.read(new LevelBuilder("a").name(name).size(2, 1).text())).isEqualTo(level);
  }

  @Test
  void theBuilderHasDefaults() {
    assertThat(Levels.read(new LevelBuilder("plain").text()))
        .isEqualTo(MutableLevel.blank(7, 5).name("plain").level());
  }

  @Test
  void mangledFilesAreReadOrRefused() {
    fuzz(3_000);
  }

  @Test
  @Tag("full")
  void manyMangledFilesAreReadOrRefused() {
    fuzz(Integer.getInteger("fuzz.files", 300_000));
  }

  private static void fuzz(int files) {
    String[] pieces =
        ("begin|end|map|start|finish|dry|pits|portals|size|name|red|slippery|\n|\r| |,|//|/|#|_|.|-"
                + "|0|1|1024|2147483647|\u0000|\u001f|\u0085|\uFEFF|\u2028|İ|😀|\nbegin map\n|\nend map\n|?")
            .split("\\|", -1);
    var random = new SplittableRandom(1);
    int read = 0;
    for (int i = 0; i < files; i++) {
      var text = new StringBuilder(i % 3 == 0 ? CLEAN : LevelWriter.write(Levels.random(i, 6)));
      for (int edits = random.nextInt(1, 5); edits > 0 && !text.isEmpty(); edits--) {
        int at = random.nextInt(text.length());
        int end = Math.min(text.length(), at + random.nextInt(random.nextBoolean() ? 3 : 40));
        switch (random.nextInt(4)) {
          case 0 -> text.delete(at, end);
          case 1 -> text.insert(random.nextInt(text.length()), text.substring(at, end));
          case 2 -> text.setCharAt(at, (char) random.nextInt(128));
          default -> text.replace(at, Math.min(end, at + 2), pieces[random.nextInt(pieces.length)]);
        }
      }
      try {
        Level level = Levels.read(text.toString());
        assertThat(Levels.read(LevelWriter.write(level))).as(text::toString).isEqualTo(level);
        Search.solve(level)
            .ifPresent(
                moves -> assertThat(Levels.after(level, Moves.spell(moves)).wins(level)).isTrue());
        read++;
      } catch (ProblemException e) {
        assertThat(e.problems()).as(text::toString).allMatch(problem -> problem.line() > 0);
      }
    }
    assertThat(read).isBetween(files / 50, files / 2);
  }

  private static List<Problem> problems(String text) {
    return Assertions.assertThrows(ProblemException.class, () -> Levels.read(text)).problems();
  }
}
