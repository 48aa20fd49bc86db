package hotplate.example.tiles;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.problem.Problem;
import hotplate.qubi.catalogue.Catalogue;
import hotplate.qubi.catalogue.Entry;
import hotplate.qubi.commands.LevelChecker;
import hotplate.qubi.format.LevelReader;
import hotplate.qubi.format.LevelWriter;
import hotplate.qubi.rules.Attempt;
import hotplate.qubi.rules.Cube;
import hotplate.qubi.rules.Level;
import hotplate.qubi.rules.Move;
import hotplate.qubi.rules.Position;
import hotplate.qubi.rules.Search;
import hotplate.qubi.rules.TileKinds;
import hotplate.qubi.tiles.Direction;
import hotplate.qubi.tiles.LevelBuilder;
import hotplate.qubi.tiles.Tile;
import hotplate.qubi.tiles.TileKind;
import hotplate.testkit.FolderContent;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class TilesTest {
  private static final List<TileKind> TILES =
      List.of(new Hole(), new Teleporter(), new CrackedIce());
  private static final TileKinds KINDS = new TileKinds(TILES);

  static Stream<Named<Entry>> levels() {
    var content = new FolderContent().add("tiles", Path.of("src/main/resources/pack"));
    return new Catalogue(content, List.of(new CodedLevels()))
        .chapters().stream()
            .flatMap(each -> each.levels().stream())
            .map(each -> Named.of(each.id(), each));
  }

  @ParameterizedTest
  @MethodSource("levels")
  void eachLevelIsSolvableAndIsAnotherPuzzleWithoutTheNewTiles(Entry entry) {
    Level level = entry.read(KINDS);
    String plain =
        LevelWriter.write(level).replaceAll("(?s)begin (cracked-ice|holes|teleporters).*", "");
    assertThat(Search.solve(level).map(List::size))
        .isPresent()
        .isNotEqualTo(Search.solve(LevelReader.read("plain", plain, KINDS)).map(List::size));
  }

  @Test
  void aHoleSwallowsTheCube() {
    Cube cube = right(new LevelBuilder("a").tile("holes", 2, 0));
    assertThat(cube.tile()).isEqualTo(new Tile(2, 0));
    assertThat(cube.lost()).isTrue();
  }

  @Test
  void crackedIceBearsTheCubeOnceAndUndoMendsIt() {
    String text = new LevelBuilder("a").tile("cracked-ice", 2, 0).text();
    var attempt = new Attempt(LevelReader.read("a", text, KINDS));
    attempt.move(Direction.RIGHT);
    assertThat(attempt.cube().tile()).isEqualTo(new Tile(6, 0));
    attempt.move(Direction.LEFT);
    assertThat(attempt.cube().lost()).isTrue();
    attempt.restart();
    attempt.move(Direction.RIGHT);
    assertThat(attempt.cube().lost()).isFalse();
  }

  @Test
  void theCubeSlidesOnFromATeleportersTwin() {
    var level = new LevelBuilder("a").tile("teleporters", 1, 3).tile("teleporters", 2, 0);
    assertThat(right(level).tile()).isEqualTo(new Tile(6, 3));
  }

  @Test
  void packCheckNamesATeleporterWithNoTwin() {
    var content =
        new FolderContent()
            .put("a:qubi/a.level", new LevelBuilder("a").tile("teleporters", 2, 0).text());
    assertThat(new LevelChecker(TILES).check(content, "a"))
        .extracting(Problem::cause)
        .containsExactly("the teleporter at 2 0 has no twin");
  }

  private static Cube right(LevelBuilder builder) {
    Level level = LevelReader.read("a", builder.text(), KINDS);
    return Move.of(level, Position.atStart(level), Direction.RIGHT).end();
  }
}
