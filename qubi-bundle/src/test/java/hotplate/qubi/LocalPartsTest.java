package hotplate.qubi;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.game.Launch;
import hotplate.api.game.Snapshot;
import hotplate.api.input.Action;
import hotplate.qubi.controls.Actions;
import hotplate.testkit.FolderContent;
import hotplate.testkit.MemoryStorage;
import hotplate.testkit.TestContext;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LocalPartsTest {
  private static final String ROW = "name One\n" + Levels.drawn("______", "0 0", "5 0 dry");

  @TempDir Path folder;

  private Player opening(String option) throws IOException {
    Path file =
        Files.writeString(Files.createDirectory(folder.resolve("private")).resolve("a.level"), ROW);
    return new Player(new FolderContent(), new MemoryStorage(), folder.resolve("home"))
        .start(option, file.toString());
  }

  private Player elsewhere(Snapshot snapshot, Map<String, String> options) {
    var player = new Player(new FolderContent(), new MemoryStorage(), folder.resolve("other"));
    player.context = new TestContext(Launch.of("qubi", options), player.content, player.storage);
    player.game = player.provider.restore(player.context, snapshot);
    return player;
  }

  @ParameterizedTest
  @ValueSource(strings = {"level", "edit"})
  void withoutItsLocalPartsAGamePlaysTheSameAndTouchesNoneOfItsFiles(String option)
      throws IOException {
    Player here = opening(option).tap(Action.RIGHT, Action.USE);
    Snapshot shared = here.game.snapshot().withoutLocal();
    shared
        .names()
        .forEach(part -> assertThat(shared.part(part)).asString(UTF_8).doesNotContain("private"));

    Player there = elsewhere(shared, Map.of()).tap(Action.RIGHT, Action.USE, Actions.SAVE).pass(60);
    assertThat(folder.resolve("private/a.level")).hasContent(ROW);
    assertThat(there.content.find(folder.resolve("private/a.level").toString())).isEmpty();
    here.tap(Action.RIGHT, Action.USE, Actions.SAVE).pass(60);
    assertThat(there.game.snapshot().firstDifference(here.game.snapshot())).isEmpty();
  }

  @Test
  void withThemTheEditorStillSavesToItsFile() throws IOException {
    elsewhere(opening("edit").tap(Action.RIGHT, Action.USE).game.snapshot(), Map.of())
        .tap(Actions.SAVE);
    assertThat(folder.resolve("private/a.level")).content().contains("_#__");
  }

  @Test
  void aLooseLevelIsFollowedByItsLocalPathOrElseByTheLaunchs() throws IOException {
    Snapshot snapshot = opening("level").game.snapshot();
    Path file = Files.writeString(folder.resolve("private/a.level"), ROW.replace("One", "Uno"));
    assertThat(elsewhere(snapshot, Map.of()).pass(1).state()).containsEntry("name", "Uno");
    assertThat(elsewhere(snapshot.withoutLocal(), Map.of("level", file.toString())).pass(1).state())
        .containsEntry("name", "Uno");
  }

  @Test
  void opensASnapshotOfVersion2() throws IOException {
    Path fixture = Path.of("src/test/resources/version-2/snapshot");
    Snapshot.Builder snapshot = Snapshot.builder(2);
    for (String part : List.of("game", "editor", "origin", "destination")) {
      snapshot.state(part, Files.readAllBytes(fixture.resolve(part + ".json")));
    }
    snapshot.state("level", Files.readAllBytes(fixture.resolve("level.level")));
    snapshot.local("editor-path", Files.readAllBytes(fixture.resolve("editor-path.json")));
    Player player = elsewhere(snapshot.build(), Map.of());
    assertThat(player.reads()).contains("One", "unsaved changes");
    assertThat(player.game.snapshot().part("editor-path")).asString(UTF_8).contains("a.level");
  }
}
