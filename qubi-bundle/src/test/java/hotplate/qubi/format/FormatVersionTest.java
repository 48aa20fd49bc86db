package hotplate.qubi.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hotplate.api.problem.ProblemException;
import hotplate.qubi.Levels;
import hotplate.qubi.rules.Level;
import hotplate.qubi.rules.Piece;
import hotplate.qubi.rules.TileKinds;
import hotplate.qubi.save.Progress;
import hotplate.qubi.tiles.Effect;
import hotplate.qubi.tiles.Tile;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FormatVersionTest {
  /** As 1.0.0 wrote a level with the tiles of its example bundle. */
  private static final String FIRST =
      """
      name Mind the gap

      begin map
      ....
      end map

      begin start
      0 0
      end start

      begin finish
      3 0 slippery
      end finish

      begin holes
      1 0
      end holes
      """;

  private static final String SECOND = "format 2\n" + FIRST;

  /** A bundle whose holes can be crossed. */
  private static final TileKinds BUNDLE =
      new TileKinds(List.of(Levels.kind("holes", at -> Effect.Plain.NONE)));

  @Test
  void aBundlesTileKeepsItsNameInFormatOneAndYieldsItInFormatTwo() {
    assertThat(Levels.after(read(FIRST, BUNDLE), "R").lost()).isFalse();
    assertThat(Levels.after(read(SECOND, BUNDLE), "R").lost()).isTrue();
    assertThat(LevelWriter.write(read(FIRST, BUNDLE))).isEqualTo(FIRST);
    assertThat(LevelWriter.write(read(SECOND, BUNDLE))).isEqualTo(SECOND);
  }

  @Test
  void withoutTheBundleAnOldLevelGetsThePieceAndKeepsItsStars() {
    Level level = read(FIRST, TileKinds.NONE);
    assertThat(level.pieces()).containsEntry(Piece.HOLE, List.of(new Tile(1, 0)));
    assertThat(Progress.key(level)).isEqualTo(Progress.key(read(FIRST, BUNDLE)));
  }

  @Test
  void theFormatMayStandAnywhereInAnyCase() {
    assertThat(read(FIRST + " FORMAT  2\r\n", BUNDLE)).isEqualTo(read(SECOND, BUNDLE));
  }

  @ParameterizedTest
  @CsvSource({"format 3, newer qubi", "format two, is no format", "format 0, is no format"})
  void anUnknownFormatIsRefused(String line, String cause) {
    assertThatThrownBy(() -> read(line + "\n" + FIRST, TileKinds.NONE))
        .isInstanceOf(ProblemException.class)
        .hasMessageContainingAll("a.level:1", cause);
  }

  @Test
  void tooManyTilesThatRememberAreRefused() {
    String text =
        Levels.tooLarge().replace("end map", "_".repeat(32) + "\nend map")
            + "begin crates\n0 32\n1 32\n2 32\nend crates";
    assertThatThrownBy(() -> read(text, TileKinds.NONE)).hasMessageContaining("1024 at most");
  }

  private static Level read(String text, TileKinds kinds) {
    return LevelReader.read("a.level", text, kinds);
  }
}
