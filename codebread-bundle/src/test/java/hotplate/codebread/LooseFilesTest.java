package hotplate.codebread;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.game.Game;
import hotplate.api.game.Launch;
import hotplate.api.game.Snapshot;
import hotplate.api.input.Action;
import hotplate.codebread.controls.Actions;
import hotplate.codebread.rules.catalog.Knob;
import hotplate.codebread.rules.screen.Screen;
import hotplate.testkit.Inputs;
import hotplate.testkit.PlainScheduler;
import hotplate.testkit.StillAir;
import hotplate.testkit.TestContext;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LooseFilesTest {
  private static final String SLOWER = Play.GALLEY + "[shift.tuning]\nwalk_speed = 1\n";

  @TempDir Path folder;

  private final CodeBread provider = new CodeBread(new PlainScheduler(), List.of());
  private Path file;

  @BeforeEach
  void writeAShip() throws IOException {
    file =
        Files.writeString(
            Files.createDirectory(folder.resolve("private")).resolve("Galley.toml"), Play.GALLEY);
  }

  private static TestContext context(Map<String, String> options) {
    return new TestContext(Launch.of("codebread", options), Packs.base()).withAir(new StillAir());
  }

  private Snapshot started() {
    try (Game game = provider.start(context(Map.of("shift", file.toString())))) {
      return game.snapshot();
    }
  }

  private float walkSpeed(TestContext context, Snapshot snapshot) {
    try (var game = (CodeBreadGame) provider.restore(context, snapshot)) {
      return game.shiftState().knob(Knob.WALK_SPEED);
    }
  }

  @Test
  void withoutItsLocalPartsAShiftPlaysTheSameFromItsCopyAndOpensNothing() throws IOException {
    Snapshot shared = started().withoutLocal();
    shared
        .names()
        .forEach(
            part -> assertThat(shared.part(part)).asString(ISO_8859_1).doesNotContain("private"));
    TestContext elsewhere = context(Map.of());
    try (Game here = provider.start(context(Map.of("shift", file.toString())))) {
      Files.writeString(file, SLOWER);
      try (Game there = provider.restore(elsewhere, shared)) {
        for (int tick = 0; tick < 30; tick++) {
          here.tick(Inputs.hold(0, Action.RIGHT));
          there.tick(Inputs.hold(0, Action.RIGHT));
        }
        assertThat(there.snapshot().firstDifference(here.snapshot())).isEmpty();
      }
    }
    assertThat(elsewhere.content().find(file.toString())).isEmpty();
    assertThat(elsewhere.notices()).isEmpty();
  }

  @Test
  void aFileIsFollowedByItsLocalPathOrElseByTheLaunchs() throws IOException {
    Snapshot snapshot = started();
    Files.writeString(file, SLOWER);
    assertThat(walkSpeed(context(Map.of()), snapshot)).isOne();
    assertThat(walkSpeed(context(Map.of("shift", file.toString())), snapshot.withoutLocal()))
        .isOne();
  }

  @Test
  void aFileThatHasGoneIsNamedAndItsCopyIsPlayed() throws IOException {
    Snapshot snapshot = started();
    Files.delete(file);
    TestContext context = context(Map.of());
    assertThat(walkSpeed(context, snapshot)).isGreaterThan(1);
    assertThat(context.notices()).singleElement().asString().contains("galley.toml is missing");
  }

  @Test
  void theShiftSelectStillListsItAfterARestore() {
    TestContext context = context(Map.of("shift", file.toString()));
    try (var game = (CodeBreadGame) provider.start(context)) {
      Stream.of(Actions.PAUSE, Action.DOWN, Action.DOWN, Action.USE)
          .map(Inputs::tap)
          .forEach(game::tick);
      assertThat(game.viewModel().screen()).isEqualTo(Screen.SELECT);
      try (var restored =
          (CodeBreadGame) provider.restore(context(Map.of()), game.snapshot().withoutLocal())) {
        assertThat(restored.viewModel().rows()).hasSameSizeAs(game.viewModel().rows());
      }
    }
  }

  @Test
  void aSnapshotOfFormatTwoOpensWithItsFileGone() throws IOException {
    Snapshot snapshot =
        Snapshot.builder(2)
            .state("session", Fixtures.read("snapshot-2/session.json"))
            .state("world", Fixtures.read("snapshot-2/world.json"))
            .state("air", Fixtures.read("snapshot-2/air.bin"))
            .aside("voyage", Fixtures.read("snapshot-2/voyage.json"))
            .aside("loose-files", Fixtures.read("snapshot-2/loose-files.json"))
            .local("loose-paths", Fixtures.read("snapshot-2/loose-paths.json"))
            .build();
    try (Game game = Fixtures.restore(snapshot)) {
      game.tick(Inputs.IDLE);
      assertThat(game.caption()).containsIgnoringCase("galley");
      assertThat(game.snapshot().part("loose-paths")).isEqualTo(snapshot.part("loose-paths"));
    }
  }
}
