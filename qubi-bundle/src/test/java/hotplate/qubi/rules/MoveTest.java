package hotplate.qubi.rules;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.qubi.Levels;
import hotplate.qubi.tiles.Colour;
import hotplate.qubi.tiles.Direction;
import hotplate.qubi.tiles.Tile;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MoveTest {
  @ParameterizedTest
  @CsvSource({
    "R, 3, 0, RED, false",
    "RD, 3, 1, GREEN, false",
    "RDD, 3, 2, RED, false",
    "RDDR, 4, 2, RED, true",
    "D, 0, 2, GREEN, false",
    "UL, 0, 0, BLUE, false"
  })
  void slidesOnIceAndFlipsOntoAndOffDryGround(
      String moves, int x, int y, Colour top, boolean wins) {
    Level level = Levels.read(Levels.RED_ON_TOP);
    Cube cube = Levels.after(level, moves);
    assertThat(cube.tile()).isEqualTo(new Tile(x, y));
    assertThat(cube.pose().top()).isEqualTo(top);
    assertThat(cube.wins(level)).isEqualTo(wins);
  }

  @Test
  void joinsSlidesIntoOneLeg() {
    Level level = Levels.read(Levels.drawn("_...._", "0 0", "5 0 dry"));
    assertThat(Move.of(level, Position.atStart(level), Direction.RIGHT).legs())
        .extracting(leg -> leg.kind() + " to " + leg.to().x())
        .containsExactly("FLIP to 1", "SLIDE to 4", "FLIP to 5");
  }

  @Test
  void slidingOverTheFinishWinsNothing() {
    Level level = Levels.read(Levels.drawn("....", "0 0", "2 0 slippery"));
    assertThat(Levels.after(level, "R").x()).isEqualTo(3);
    assertThat(Search.solve(level)).isEmpty();
  }

  @Test
  void aFinishThatWantsAnotherColourIsAnOrdinaryTile() {
    Level level = Levels.read(Levels.drawn("....", "0 0", "2 0 dry green"));
    assertThat(Levels.after(level, "R").wins(level)).isFalse();
    assertThat(Levels.after(level, "RR").x()).isEqualTo(3);
  }

  @Test
  void aMoveThatGoesNowhereIsNotCounted() {
    var attempt = new Attempt(Levels.read(Levels.RED_ON_TOP));
    assertThat(attempt.move(Direction.UP)).isFalse();
    assertThat(attempt.made()).isZero();
  }

  @ParameterizedTest
  @CsvSource({
    "pits, 2 0, R, 2, 0, true",
    "portals, 1 0;2 1, R, 4, 1, false",
    "chutes, 2 0, R, 2, 2, false",
    "gates, 2 0, R, 2, 0, false",
    "gates, 1 0;2 0, RR, 1, 0, false"
  })
  void obeysTilesFromOtherBundles(
      String block, String tiles, String moves, int x, int y, boolean lost) {
    Cube cube = Levels.after(with(block, tiles), moves);
    assertThat(cube.tile()).isEqualTo(new Tile(x, y));
    assertThat(cube.lost()).isEqualTo(lost);
  }

  @Test
  void aMoveThatWouldNeverEndIsNotMade() {
    Level level = with("portals", "3 0;1 0");
    var between = new Position(new Cube(2, 0, Pose.START, false), BoardState.atStart(level));
    assertThat(Move.of(level, between, Direction.RIGHT).goesNowhere()).isTrue();
    assertThat(Search.of(level, between).solution()).hasValue(Moves.read("DR"));
  }

  @Test
  void undoRestoresEveryStateAndRedoBringsItBack() {
    for (long seed = 0; seed < 100; seed++) {
      var random = new SplittableRandom(seed);
      var attempt = new Attempt(Levels.random(seed, 7));
      var seen = new ArrayList<>(List.of(attempt.cube()));
      for (int i = 0; i < 30; i++) {
        if (attempt.move(List.of(Direction.values()).get(random.nextInt(4)))) {
          seen.add(attempt.cube());
        }
      }
      for (int made = seen.size() - 2; made >= 0; made--) {
        assertThat(attempt.undo()).isTrue();
        assertThat(attempt.cube()).as("seed %d", seed).isEqualTo(seen.get(made));
      }
      assertThat(attempt.undo()).isFalse();
      for (Cube cube : seen.subList(1, seen.size())) {
        assertThat(attempt.redo()).isTrue();
        assertThat(attempt.cube()).as("seed %d", seed).isEqualTo(cube);
      }
      assertThat(attempt.redo()).isFalse();
    }
  }

  private static Level with(String block, String tiles) {
    return Levels.read(
        Levels.drawn("..... ..... .....", "0 0", "4 2 slippery")
            + "begin %s\n%s\nend %s".formatted(block, tiles.replace(';', '\n'), block));
  }
}
