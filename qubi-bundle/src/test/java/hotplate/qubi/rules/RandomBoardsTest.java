package hotplate.qubi.rules;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.qubi.Levels;
import hotplate.qubi.format.LevelWriter;
import hotplate.qubi.tiles.Colour;
import hotplate.qubi.tiles.Direction;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What holds on any board of pieces. */
class RandomBoardsTest {
  @ParameterizedTest
  @EnumSource(Piece.Family.class)
  void aSimpleSearchAgreesWithTheSolver(Piece.Family family) {
    assertAgreement(family, 300, 5);
  }

  @Tag("full")
  @ParameterizedTest
  @EnumSource(Piece.Family.class)
  void aSimpleSearchAgreesOnAThousandLargerBoards(Piece.Family family) {
    assertAgreement(family, 1000, 7);
  }

  @Test
  void legsJoinUpAndUndoAndARestoreBringBackEveryPosition() {
    var kinds = EnumSet.noneOf(Leg.Kind.class);
    for (int seed = 0; seed < 300; seed++) {
      var random = new SplittableRandom(seed);
      Level level = sketch(Piece.Family.CRATE, random, 6).level();
      var attempt = new Attempt(level);
      var seen = new ArrayList<>(List.of(attempt.position()));
      for (int i = 0; i < 20; i++) {
        Position at = attempt.position();
        if (attempt.move(List.of(Direction.values()).get(random.nextInt(4)))) {
          for (Leg leg : attempt.legs(attempt.made() - 1)) {
            assertThat(new Position(leg.from(), leg.before())).isEqualTo(at);
            assertThat(leg.crate() >= 0).isEqualTo(leg.kind().name().startsWith("CRATE"));
            assertThat(leg.ticks()).isPositive();
            at = new Position(leg.to(), leg.after());
            kinds.add(leg.kind());
          }
          assertThat(attempt.position()).isEqualTo(at);
          seen.add(at);
        }
      }
      Level reread = Levels.read(LevelWriter.write(level));
      assertThat(reread).isEqualTo(level);
      var restored = new Attempt(reread, attempt.moves(), attempt.trail(), attempt.made());
      for (int made = seen.size() - 1; made >= 0; made--) {
        assertThat(restored.position()).as("seed %d", seed).isEqualTo(seen.get(made));
        restored.undo();
      }
    }
    assertThat(EnumSet.complementOf(kinds)).containsExactly(Leg.Kind.CHANGE);
  }

  private static void assertAgreement(Piece.Family family, int boards, int longestSide) {
    var random = new SplittableRandom(family.name().hashCode());
    int solved = 0;
    for (int i = 0; i < boards; i++) {
      Sketch sketch = sketch(family, random, longestSide);
      var simple = new SimpleSearch(sketch);
      Optional<String> solution = Search.solve(sketch.level()).map(Moves::spell);
      assertThat(solution.map(String::length).orElse(-1))
          .as("%s", sketch)
          .isEqualTo(simple.fewestMoves().orElse(-1));
      if (solution.isPresent()) {
        assertThat(simple.isWonBy(solution.get())).as("%s", sketch).isTrue();
        solved++;
      }
    }
    assertThat(solved).isBetween(boards / 5, boards * 9 / 10);
  }

  /** A board with at least two tiles of a family, among any others. */
  private static Sketch sketch(Piece.Family family, SplittableRandom random, int longestSide) {
    int width = random.nextInt(3, longestSide + 1);
    char[] tiles = ".".repeat(width * random.nextInt(3, longestSide + 1)).toCharArray();
    var free = new ArrayList<Integer>();
    for (int i = 0; i < tiles.length; i++) {
      free.add(random.nextInt(i + 1), i);
    }
    int start = free.remove(0);
    int finish = free.remove(0);
    tiles[start] = "._".charAt(random.nextInt(2));
    tiles[finish] = "._".charAt(random.nextInt(2));
    List<Piece> pieces = new ArrayList<>(family.variants());
    for (int i = 0; i < 2; i++) {
      tiles[free.remove(0)] = symbol(pieces.get(random.nextInt(pieces.size())));
    }
    String others = "###____TTTDd123" + Sketch.PIECES;
    for (int i = random.nextInt(tiles.length / 3); i >= 0; i--) {
      tiles[free.remove(0)] = others.charAt(random.nextInt(others.length()));
    }
    String rows = new String(tiles).replaceAll(".{" + width + "}", "$0 ").strip();
    Colour wanted = random.nextBoolean() ? null : List.of(Colour.values()).get(random.nextInt(3));
    return new Sketch(rows, start, finish, wanted);
  }

  private static char symbol(Piece piece) {
    return Sketch.PIECES.charAt(List.of(Piece.values()).indexOf(piece));
  }
}
