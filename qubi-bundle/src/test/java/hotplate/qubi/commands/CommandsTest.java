package hotplate.qubi.commands;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.game.Launch;
import hotplate.api.problem.Problem;
import hotplate.qubi.Levels;
import hotplate.qubi.catalogue.Catalogue;
import hotplate.qubi.rules.Level;
import hotplate.qubi.rules.Search;
import hotplate.qubi.rules.TileKinds;
import hotplate.testkit.FolderContent;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;

class CommandsTest {
  private final FolderContent content = new FolderContent();
  private final LevelChecker checker = new LevelChecker(List.of());
  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();

  @Test
  void solvesEachLevelAndThenReportsTheFaultyOnes() {
    content
        .put("a:qubi/good.level", Levels.RED_ON_TOP)
        .put("a:qubi/bad.level", Levels.RED_ON_TOP + "oops");
    content.put("a:qubi/none.level", Levels.drawn(".#.", "0 0", "2 0 dry"));
    var solve = new SolveCommand(new Catalogue(content, List.of()), TileKinds.NONE);
    assertThat(run(solve, "--json", "a:good", "a:bad", "a:none")).isEqualTo(1);
    assertThat(out.toString().lines())
        .containsExactly(
            "{\"file\":\"a:good\",\"solvable\":true,\"moves\":\"RDDR\"}",
            "{\"file\":\"a:none\",\"solvable\":false,\"moves\":null}");
    assertThat(err.toString()).contains("bad.level:21: unknown word 'oops'");
  }

  @Test
  void theSolverAndTheCheckSayWhenALevelIsTooLargeToSearch() {
    content.put("a:qubi/big.level", Levels.tooLarge());
    var solve = new SolveCommand(new Catalogue(content, List.of()), TileKinds.NONE);
    assertThat(run(solve, "--json", "a:big")).isZero();
    assertThat(out.toString().strip())
        .isEqualTo("{\"file\":\"a:big\",\"solvable\":null,\"gaveUp\":true,\"moves\":null}");
    assertThat(checker.check(content, "a"))
        .singleElement()
        .satisfies(problem -> assertThat(problem.cause()).contains("too large to search"));
  }

  @Test
  void generatesALevelAndOverwritesNoFile(@TempDir Path folder) throws IOException {
    assertThat(run(new GenerateCommand(), "--size", "10x6", "--par", "9", "--seed", "4")).isZero();
    Level level = Levels.read(out.toString());
    assertThat(List.of(level.width(), level.height(), Search.solve(level).orElseThrow().size()))
        .containsExactly(10, 6, 9);
    String file = folder.resolve("a.level").toString();
    assertThat(
            run(
                new GenerateCommand(),
                "--size",
                "10x6",
                "--par",
                "9",
                "--seed",
                "4",
                "--out",
                file))
        .isZero();
    assertThat(run(new GenerateCommand(), "--out", file)).isEqualTo(1);
    assertThat(Files.readString(Path.of(file))).isEqualTo(out.toString());
  }

  @ParameterizedTest
  @ValueSource(strings = {"--size=1", "--size=2000x2", "--size=big", "--par=0", "--style=wet"})
  void aWrongOptionIsWrongUsage(String option) {
    assertThat(run(new GenerateCommand(), option)).isEqualTo(2);
  }

  @Test
  void editStartsTheGameInItsEditor() {
    var started = new ArrayList<Launch>();
    assertThat(run(new EditCommand(started::add), "a.level")).isZero();
    assertThat(started).containsExactly(Launch.of("qubi", Map.of("edit", "a.level")));
  }

  @Test
  void theSampleForANewPackPassesTheCheck() {
    checker.samples("a").forEach((path, text) -> content.put("a:" + path, text));
    assertThat(content.files("qubi")).hasSize(1);
    assertThat(checker.check(content, "a")).isEmpty();
  }

  @Test
  void theCheckReportsEveryProblemOfOnePackWithItsLine() {
    content
        .put("other:qubi/x.level", "not this pack's")
        .put("a:qubi/chapters.txt", "\uFEFFCHAPTER One\r\n\r\nStuck.level // so\r\ngone")
        .put("a:qubi/more/Stuck.level", Levels.RED_ON_TOP)
        .put("a:qubi/stuck.level", Levels.drawn("...", "0 0", "2 0 slippery red"))
        .put("a:qubi/typo.level", Levels.RED_ON_TOP.replace("1 2", "1 7"));
    assertThat(checker.check(content, "a").stream().map(Problem::sentence))
        .satisfiesExactly(
            text -> assertThat(text).contains("stuck.level: another level already has the id"),
            text -> assertThat(text).contains("chapters.txt:4: 'gone' is no level"),
            text -> assertThat(text).contains("stuck.level:7: ", "unsolvable", "with red on top"),
            text -> assertThat(text).contains("typo.level:14: "));
  }

  private int run(Object command, String... arguments) {
    return new CommandLine(command)
        .setOut(new PrintWriter(out))
        .setErr(new PrintWriter(err))
        .execute(arguments);
  }
}
