package hotplate.qubi.share;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hotplate.api.problem.ProblemException;
import hotplate.qubi.Levels;
import hotplate.qubi.catalogue.Catalogue;
import hotplate.qubi.catalogue.Chapter;
import hotplate.qubi.catalogue.Entry;
import hotplate.qubi.format.LevelWriter;
import hotplate.qubi.rules.Level;
import hotplate.qubi.rules.MutableLevel;
import hotplate.qubi.rules.Piece;
import hotplate.qubi.rules.TileKinds;
import hotplate.qubi.tiles.Tile;
import hotplate.testkit.FolderContent;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LevelCodeTest {
  /** Written by version 1 of the code, and to be read for ever. */
  private static final String KEPT = "qubi1-11cg72s72f397cwcrjcb9qw7as7ecgek6xazgm9a";

  private static final Level LEVEL =
      new MutableLevel(Levels.read(Levels.RED_ON_TOP))
          .name("Zoë's 雪")
          .paint(new Tile(4, 0), Piece.TELEPORTER)
          .paint(new Tile(0, 2), Piece.TELEPORTER)
          .paint(new Tile(2, 1), Piece.BLUE_CRATE)
          .level();

  private static Level read(String text) throws CodeException {
    return LevelCode.read(text, Levels.KINDS);
  }

  private static String code(Level level) {
    return LevelCode.write(level).orElseThrow();
  }

  @Test
  void readsACodeOfVersion1() throws CodeException {
    assertThat(code(LEVEL)).isEqualTo(KEPT);
    assertThat(read(KEPT)).isEqualTo(LEVEL);
  }

  @Test
  void anyBoardComesBackTheSame() throws CodeException {
    for (long seed = 0; seed < 100; seed++) {
      var random = new SplittableRandom(seed);
      var board = new MutableLevel(Levels.random(seed, 9));
      for (int i = 0; i < seed % 12; i++) {
        board.paint(
            new Tile(random.nextInt(6), random.nextInt(6)),
            List.of(Piece.values()).get(random.nextInt(Piece.values().length)));
      }
      assertThat(read(code(board.level()))).as("seed %d", seed).isEqualTo(board.level());
    }
  }

  @Test
  void everyShippedLevelFitsInALineOfChat() throws CodeException {
    var content = new FolderContent().add("qubi", Path.of("src/main/resources/pack"));
    for (Chapter chapter : new Catalogue(content, List.of()).chapters()) {
      for (Entry entry : chapter.levels()) {
        Level level = entry.read(TileKinds.NONE);
        assertThat(code(level)).hasSizeLessThan(120);
        assertThat(read(code(level))).isEqualTo(level);
      }
    }
  }

  @Test
  void survivesWhatChatProgramsDo() throws CodeException {
    for (String text :
        List.of(
            KEPT.toUpperCase(Locale.ROOT),
            "my qubi 1st try, and qubi2: “" + KEPT + "”. Have fun with qubi 1!",
            "```\r\n" + KEPT + "\r\n```",
            "> " + KEPT.replaceAll("(.{9})", "$1-\n> "),
            KEPT.replace("-", " – ").replaceAll("(.{3})", "$1\u200b\u00ad"),
            "**" + KEPT + "**🧊",
            "ｑｕｂｉ１－" + KEPT.substring(6).replace('0', 'O').replace('1', 'l'))) {
      assertThat(read(text)).as(text).isEqualTo(LEVEL);
    }
  }

  @Test
  void noChangedLostOrCutLetterGoesUnnoticed() {
    for (int at = "qubi1-".length(); at < KEPT.length(); at++) {
      String head = KEPT.substring(0, at);
      String tail = KEPT.substring(at + 1);
      assertThatThrownBy(() -> read(head)).hasMessageContaining("end of this code is missing");
      for (String instead : List.of("", "u", KEPT.charAt(at) == 'x' ? "y" : "x")) {
        assertThatThrownBy(() -> read(head + instead + tail))
            .isInstanceOf(CodeException.class)
            .hasMessageContaining("missing");
      }
    }
  }

  @Test
  void saysWhatElseIsWrong() {
    assertThatThrownBy(() -> read("see you at 5")).hasMessageContaining("no level's code");
    assertThatThrownBy(() -> read(KEPT.replace("qubi1", "qubi2")))
        .hasMessageContaining("newer qubi");
    String pitted = code(new MutableLevel(LEVEL).paint(new Tile(1, 1), Levels.PIT).level());
    assertThatThrownBy(() -> LevelCode.read(pitted, TileKinds.NONE))
        .hasMessageContaining("needs the tile 'pits'");

    MutableLevel crowded = MutableLevel.blank(99, 99);
    IntStream.range(1, 60).forEach(y -> crowded.row(y, "#._".repeat(33)));
    assertThat(LevelCode.write(crowded.level())).isEmpty();
  }

  @Test
  void anyBitsAreALevelOrAreRefused() {
    String whole = KEPT.substring("qubi1-xx".length(), KEPT.length() - 5);
    var random = new SplittableRandom(1);
    int levels = 0;
    for (int i = 0; i < 300; i++) {
      var letters = new StringBuilder(whole);
      letters.setCharAt(
          random.nextInt(whole.length()), "0123456789abcdefghz".charAt(random.nextInt(19)));
      try {
        Level level = PackedLevel.unpack(Bits.of(letters.toString()), TileKinds.NONE);
        assertThat(Levels.read(LevelWriter.write(level))).isEqualTo(level);
        levels++;
      } catch (CodeException | ProblemException | IllegalArgumentException refused) {
        assertThat(refused).hasMessageMatching("(?s).+");
      }
    }
    assertThat(levels).isBetween(1, 299);
  }
}
