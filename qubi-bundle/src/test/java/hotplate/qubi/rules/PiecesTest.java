package hotplate.qubi.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hotplate.api.canvas.Color;
import hotplate.api.scene.Scene;
import hotplate.qubi.Levels;
import hotplate.qubi.tiles.Colour;
import hotplate.qubi.tiles.Contact;
import hotplate.qubi.tiles.Direction;
import hotplate.qubi.tiles.Effect;
import hotplate.qubi.tiles.Faces;
import hotplate.qubi.tiles.Reaction;
import hotplate.qubi.tiles.StatefulTileKind;
import hotplate.qubi.tiles.Tile;
import java.util.function.Function;
import org.joml.Matrix4fc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PiecesTest {
  @ParameterizedTest(name = "{0}")
  @CsvSource({
    "a gate passes its colour and stops the others, ..B.R., R, 3 0, BLUE_RED",
    "a gate reads the face that a flip brings down, _R.B., R, 2 0, RED_BLUE",
    "a teleporter lets out at its twin, .T#T.., R, 5 0, BLUE_RED",
    "a teleporter with a blocked exit keeps the cube, .T.T#., R, 3 0, BLUE_RED",
    "snow is dry once, ..*.., RRL, 0 0, BLUE_RED",
    "paint colours the top and stays through a flip, .g._, R, 3 0, RED_GREEN_GREEN",
    "a pillar rises once left, ..^.., RL, 3 0, BLUE_RED",
    "a turntable turns heading and cube, .>. ..., R, 1 1, BLUE_GREEN",
    "the other turns the other way, .. <., D, 1 1, BLUE_GREEN",
    "a switch of the top colour swaps the doors, .3D.d., R, 3 0, BLUE_RED",
    "a switch of another colour does not, .1D., R, 1 0, BLUE_RED",
    "a crate goes on in the cube's place, .C..., RR, 3 0, BLUE_RED",
    "a coloured crate yields to its colour, .X..., RR, 3 0, BLUE_RED",
    "and to no other, .Y..., RR, 0 0, BLUE_RED",
    "a crate passes the blow on, .C.C..., RRRR, 4 0, BLUE_RED",
    "a crate fills a hole, .C.O., RR, 4 0, BLUE_RED",
    "a crate stops on dry ground, .C._., RR, 2 0, BLUE_RED",
    "a crate on a twin plugs a teleporter, .CT.T#., RR, 3 0, BLUE_RED"
  })
  void follows(String rule, String rows, String moves, String tile, Pose pose) {
    Cube cube = Levels.after(Sketch.level(rows), moves);
    assertThat(cube.tile() + " " + cube.pose()).as(rule).isEqualTo(tile + " " + pose);
    assertThat(cube.lost()).isFalse();
  }

  @Test
  void aMoveThatWouldNeverEndIsNotMadeOnABoardThatRemembers() {
    Level level = new Sketch("T3.T ....", 2, 7, null).level();
    assertThat(Move.of(level, Position.atStart(level), Direction.RIGHT).goesNowhere()).isTrue();
    assertThat(Search.solve(level)).hasValue(Moves.read("DR"));
  }

  @Test
  void aBundlesTileRemembersAndTheSolverFollows() {
    var wall =
        new Rule(
            at ->
                at.state() == 2
                    ? at.react(Effect.Plain.NONE)
                    : at.react(Effect.Plain.BLOCK).withState(at.state() + 1));
    Level level = with(wall);
    assertThat(Search.solve(level)).hasValue(Moves.read("RRR"));
    assertThat(Move.of(level, Position.atStart(level), Direction.RIGHT).legs())
        .extracting(Leg::kind)
        .containsExactly(Leg.Kind.CHANGE);
  }

  @Test
  void aBundlesTileColoursTheCube() {
    var red = new Faces(Colour.RED, Colour.RED, Colour.RED);
    Level level = with(new Rule(at -> at.react(Effect.Plain.NONE).withFaces(red)));
    assertThat(Levels.after(level, "R").pose()).isEqualTo(Pose.RED_RED_RED);
  }

  @Test
  void aStateOutOfRangeNamesTheTile() {
    Level level = with(new Rule(at -> at.react(Effect.Plain.NONE).withState(16)));
    assertThatThrownBy(() -> Search.solve(level)).hasMessageContainingAll("'rules'", "16");
  }

  @Test
  void aSearchThatIsTooLargeGivesUpAndTheLevelStillPlays() {
    Level level = Levels.read(Levels.tooLarge());
    var solver = new IncrementalSolver(level, Position.atStart(level));
    int ticks = 0;
    for (; solver.thinking(); ticks++) {
      solver.think();
    }
    assertThat(ticks).isBetween(2, 400);
    assertThat(solver.gaveUp()).isTrue();
    assertThat(solver.hopeless()).isFalse();
    assertThat(Levels.after(level, "R".repeat(31) + "D".repeat(31)).wins(level)).isTrue();
  }

  @Test
  void aBoardTakesNoMoreTilesThatRememberThanTheLimit() {
    MutableLevel board = MutableLevel.blank(40, 40);
    for (int cell = 0; cell < 1600; cell++) {
      board.paint(new Tile(cell % 40, cell / 40), Piece.SNOW);
    }
    assertThat(board.level().pieces().get(Piece.SNOW)).hasSize(Level.MAX_REMEMBERING);
    board.paint(new Tile(1, 0), Terrain.DRY).paint(new Tile(0, 39), Piece.CRATE);
    assertThat(board.level().piece(0, 39)).isEqualTo(Piece.CRATE);
  }

  private static Level with(Rule rule) {
    return MutableLevel.blank(4, 1).paint(new Tile(1, 0), rule).level();
  }

  private record Rule(Function<Contact, Reaction> rule) implements StatefulTileKind {
    @Override
    public String block() {
      return "rules";
    }

    @Override
    public String label() {
      return "Rule";
    }

    @Override
    public Color mapColor() {
      return Color.BLACK;
    }

    @Override
    public Reaction touch(Contact contact) {
      return rule.apply(contact);
    }

    @Override
    public void draw(Scene scene, Matrix4fc place, int index, int state) {
      scene.model("rule-" + state, place, Color.WHITE);
    }
  }
}
