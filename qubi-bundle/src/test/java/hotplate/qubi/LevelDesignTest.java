package hotplate.qubi;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.qubi.catalogue.Catalogue;
import hotplate.qubi.catalogue.Chapter;
import hotplate.qubi.catalogue.Entry;
import hotplate.qubi.rules.Cube;
import hotplate.qubi.rules.Leg;
import hotplate.qubi.rules.Level;
import hotplate.qubi.rules.Move;
import hotplate.qubi.rules.Moves;
import hotplate.qubi.rules.MutableLevel;
import hotplate.qubi.rules.Piece;
import hotplate.qubi.rules.Position;
import hotplate.qubi.rules.Search;
import hotplate.qubi.rules.Terrain;
import hotplate.qubi.rules.TileKinds;
import hotplate.qubi.rules.generate.Generator;
import hotplate.qubi.tiles.Direction;
import hotplate.qubi.tiles.Tile;
import hotplate.testkit.FolderContent;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The standard of the chapters that bring in a piece. */
class LevelDesignTest {
  private static final int LESSONS = 2;
  private static final int WALKS = 100;
  private static final int MOVES_PER_WALK = 200;

  private static final List<Chapter> CHAPTERS =
      new Catalogue(new FolderContent().add("qubi", Player.CAMPAIGN), List.of())
          .chapters().stream().skip(CampaignTest.RELEASED_CHAPTERS).toList();

  /** A player with no plan, who picks at random among the moves that cost least. */
  private enum Habit {
    RANDOM,
    ENDS_NEAREST_THE_FINISH,
    PRESSES_TOWARD_THE_FINISH;

    int cost(Tile finish, Cube from, Direction way, Cube to) {
      return switch (this) {
        case RANDOM -> 0;
        case ENDS_NEAREST_THE_FINISH -> Leg.distance(to.tile(), finish);
        case PRESSES_TOWARD_THE_FINISH -> Leg.distance(from.tile().next(way), finish);
      };
    }
  }

  static Stream<Arguments> levels() {
    return CHAPTERS.stream()
        .flatMap(
            chapter ->
                chapter.levels().stream()
                    .map(
                        entry ->
                            Arguments.of(
                                Named.of(entry.id(), entry.read(TileKinds.NONE)),
                                family(chapter),
                                chapter.levels().indexOf(entry))));
  }

  @ParameterizedTest
  @MethodSource("levels")
  void needsItsPieceAndEveryTileAndIsNotWonWithoutAPlan(
      Level level, Piece.Family family, int place) {
    String solution = Moves.spell(Search.solve(level).orElseThrow());
    for (Terrain instead : Terrain.values()) {
      if (instead != Terrain.DRY || family == Piece.Family.SNOW) {
        assertThat(par(Levels.replaced(level, family, instead)))
            .as("par with %s for its pieces", instead)
            .isGreaterThan(solution.length());
      }
    }
    assertThat(idleTiles(level, solution)).isEmpty();
    if (place >= LESSONS) {
      for (Habit habit : Habit.values()) {
        assertThat(wins(level, habit)).as("wins by %s", habit).isLessThan(WALKS / 2);
      }
    }
  }

  @Test
  void theStandardRefusesAWeakLevel() {
    Level weak = Levels.read(Levels.drawn("... .#. ...", "0 0", "2 2 slippery"));
    assertThat(idleTiles(weak, "DR")).containsExactly(new Tile(1, 1));
    assertThat(Habit.values()).allMatch(habit -> wins(weak, habit) == WALKS);
  }

  @Test
  void sixtySmallLevelsEachStateAnIdeaOfTheirOwn() {
    List<Entry> all = CHAPTERS.stream().flatMap(chapter -> chapter.levels().stream()).toList();
    assertThat(all).hasSizeGreaterThanOrEqualTo(60);
    assertThat(all.stream().map(entry -> entry.text().get().lines().findFirst().orElseThrow()))
        .allMatch(idea -> idea.matches("// [A-Z][^.]{20,}\\."))
        .doesNotHaveDuplicates();
    assertThat(all.stream().map(entry -> entry.read(TileKinds.NONE)))
        .allMatch(level -> Math.max(level.width(), level.height()) <= 7);
  }

  private static List<Tile> idleTiles(Level level, String solution) {
    var idle = new ArrayList<Tile>();
    for (int y = 0; y < level.height(); y++) {
      for (int x = 0; x < level.width(); x++) {
        Level bare = new MutableLevel(level).paint(new Tile(x, y), Terrain.SLIPPERY).level();
        if (!bare.equals(level)
            && Levels.after(bare, solution).wins(bare)
            && par(bare) == solution.length()) {
          idle.add(new Tile(x, y));
        }
      }
    }
    return idle;
  }

  private static int wins(Level level, Habit habit) {
    var random = new SplittableRandom(1);
    Map<Position, List<Position>> choices = new HashMap<>();
    int wins = 0;
    for (int walk = 0; walk < WALKS; walk++) {
      Position at = Position.atStart(level);
      for (int i = 0; i < MOVES_PER_WALK && !at.cube().wins(level); i++) {
        List<Position> next = choices.computeIfAbsent(at, from -> cheapest(level, habit, from));
        at = next.isEmpty() ? at : next.get(random.nextInt(next.size()));
      }
      wins += at.cube().wins(level) ? 1 : 0;
    }
    return wins;
  }

  /** No move that falls is among them, since the player would take it back. */
  private static List<Position> cheapest(Level level, Habit habit, Position from) {
    var cheapest = new ArrayList<Position>();
    int least = Integer.MAX_VALUE;
    for (Direction way : Direction.values()) {
      Move move = Move.of(level, from, way);
      int cost = habit.cost(level.finish().tile(), from.cube(), way, move.end());
      if (!move.position().equals(from) && !move.end().lost() && cost <= least) {
        if (cost < least) {
          cheapest.clear();
        }
        least = cost;
        cheapest.add(move.position());
      }
    }
    return cheapest;
  }

  private static Piece.Family family(Chapter chapter) {
    return Generator.Style.valueOf(chapter.title().toUpperCase(Locale.ROOT)).family().orElseThrow();
  }

  private static int par(Level level) {
    return Search.solve(level).map(List::size).orElse(Integer.MAX_VALUE);
  }
}
