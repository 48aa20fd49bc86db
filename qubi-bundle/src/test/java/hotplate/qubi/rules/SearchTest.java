package hotplate.qubi.rules;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.qubi.Levels;
import hotplate.qubi.rules.generate.Endless;
import hotplate.qubi.rules.generate.Generator;
import hotplate.qubi.tiles.Direction;
import hotplate.qubi.tiles.Tile;
import java.util.List;
import java.util.Optional;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class SearchTest {
  private static final int BRUTE_FORCE_DEPTH = 6;

  @Test
  void findsTheFewestMoves() {
    assertThat(Search.solve(Levels.read(Levels.RED_ON_TOP))).hasValue(Moves.read("RDDR"));
  }

  @Test
  void bruteForceFindsNothingShorter() {
    int solved = 0;
    for (long seed = 0; seed < 300; seed++) {
      Level level = Levels.random(seed, 5);
      Optional<String> solution = Search.solve(level).map(Moves::spell);
      int fewer = Math.min(BRUTE_FORCE_DEPTH, solution.map(moves -> moves.length() - 1).orElse(99));
      assertThat(winsWithin(level, Position.atStart(level), fewer)).as("seed %d", seed).isFalse();
      if (solution.isPresent()) {
        assertThat(Levels.after(level, solution.get()).wins(level)).as("seed %d", seed).isTrue();
        solved++;
      }
    }
    assertThat(solved).isBetween(100, 280);
  }

  /** A dry diagonal makes a resting place in every row, so a plain search would slide n cubed. */
  @ParameterizedTest
  @ValueSource(ints = {32, 320, 1024})
  void takesABoundedNumberOfStepsForEachTileEvenOnOpenIce(int side) {
    MutableLevel board = MutableLevel.blank(side, side).finish(new Tile(side / 2, 2), null);
    for (int i = 0; i < side; i++) {
      board.paint(new Tile(i, i), Terrain.DRY).paint(new Tile(0, i), Terrain.DRY);
    }
    var search = Search.of(board.level());
    assertThat(search.advance(Long.MAX_VALUE)).isBetween((long) side * side, 30L * side * side);
    assertThat(search.solution()).isEmpty();
  }

  @Test
  void aLargeBoardIsSolvedOverManyTicksWithTheSameResult() {
    MutableLevel board = MutableLevel.blank(200, 200);
    IntStream.range(0, 200).forEach(y -> board.row(y, "_".repeat(200)));
    Level level = board.level();
    var solver = new IncrementalSolver(level, Position.atStart(level));
    assertThat(solver.thinking()).isTrue();
    assertThat(solver.hopeless()).isFalse();
    while (solver.thinking()) {
      solver.think();
    }
    assertThat(solver.solution().orElseThrow()).hasSize(398);
  }

  @ParameterizedTest
  @EnumSource(names = {"ICE", "DRY", "COLOUR"})
  void generatesTheParThatIsAskedFor(Generator.Style style) {
    for (int par = 1; par <= 12; par++) {
      Level level = Generator.generate(9, 7, par, style, par).orElseThrow();
      assertThat(Search.solve(level).orElseThrow()).hasSize(par);
      assertThat(level.finish().wanted() != null).isEqualTo(style == Generator.Style.COLOUR);
    }
  }

  @ParameterizedTest
  @EnumSource(
      mode = EnumSource.Mode.EXCLUDE,
      names = {"ICE", "DRY", "COLOUR"})
  void generatesLevelsThatNeedTheirPieces(Generator.Style style) {
    for (int par = 3; par <= 9; par += 3) {
      Level level = Generator.generate(7, 6, par, style, par).orElseThrow();
      assertThat(Search.solve(level).orElseThrow()).hasSize(par);
      assertThat(level.faults()).isEmpty();
      Level without = Levels.replaced(level, style.family().orElseThrow(), Terrain.SLIPPERY);
      assertThat(Search.solve(without).map(List::size).orElse(99)).isGreaterThan(par);
    }
  }

  @Test
  void aSeedGivesOneLevelAndAnotherSeedAnother() {
    LongFunction<Optional<Level>> make =
        seed -> Generator.generate(8, 6, 7, Generator.Style.DRY, seed);
    assertThat(make.apply(1)).isEqualTo(make.apply(1)).isNotEqualTo(make.apply(2));
  }

  @Test
  void theGeneratorGivesUpOnAParThatNoSuchBoardHas() {
    assertThat(Generator.generate(2, 2, 40, Generator.Style.COLOUR, 1)).isEmpty();
  }

  @Test
  void endlessLevelsGetHarder() {
    assertThat(
            Stream.of(1, 6, 15, 60)
                .map(n -> Search.solve(Endless.level(5, n)).orElseThrow().size()))
        .containsExactly(3, 7, 13, 18);
  }

  private static boolean winsWithin(Level level, Position at, int moves) {
    if (at.cube().wins(level) || moves == 0) {
      return at.cube().wins(level);
    }
    return Stream.of(Direction.values())
        .map(way -> Move.of(level, at, way))
        .anyMatch(move -> !move.goesNowhere() && winsWithin(level, move.position(), moves - 1));
  }
}
