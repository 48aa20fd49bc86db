package hotplate.qubi;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.game.Launch;
import hotplate.api.game.Snapshot;
import hotplate.api.input.Action;
import hotplate.api.input.Input;
import hotplate.api.seat.Seats;
import hotplate.qubi.controls.Actions;
import hotplate.testkit.DrawingContract;
import hotplate.testkit.FolderContent;
import hotplate.testkit.Inputs;
import hotplate.testkit.RecordingScene;
import hotplate.testkit.TestContext;
import hotplate.testkit.TestSeats;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OnlineTest {
  private static final String ROW = "name One\n" + Levels.drawn("______", "0 0", "1 0 dry");
  private static final String LONGER = "name Two\n" + Levels.drawn("_______", "0 0", "6 0 dry");

  @TempDir Path folder;

  private final FolderContent content =
      new FolderContent().put("test:qubi/a.level", ROW).put("test:qubi/b.level", LONGER);

  @Test
  void thoseAtTheCubeEarnStarsAndAWatcherNone() {
    Player host = host(Map.of());
    Player guest = join(host, 0);
    Player watcher = join(host);
    for (Player machine : List.of(host, guest, watcher)) {
      machine.press(Action.RIGHT);
    }

    assertThat(watcher.state()).containsEntry("won", true);
    assertThat(host.storage.names("")).containsExactly("progress.json");
    assertThat(guest.storage.names("")).containsExactly("progress.json");
    assertThat(watcher.storage.names("")).isEmpty();
    assertThat(guest.reads()).contains("Undo");
    assertThat(watcher.reads()).doesNotContain("Undo");
  }

  @Test
  void aMachinesOwnProgressAndDraftsChangeNothingThatIsHashed() {
    var seasoned = new Player(content, new SealedStorage(), folder.resolve("guest"));
    seasoned.start().press(Action.RIGHT);
    seasoned.start("edit", "test:b").tap(Action.RIGHT, Action.USE).pass(60);
    List<String> names = seasoned.storage.names("");
    assertThat(names).hasSize(2);
    List<byte[]> drafts = stored(seasoned, "drafts/");

    Player host = host(Map.of());
    restore(seasoned, host, 0);
    var inputs = new ArrayList<>(List.of(Inputs.tap(Action.RIGHT)));
    inputs.addAll(Collections.nCopies(30, Inputs.IDLE));
    for (Action action :
        List.of(Action.USE, Action.BACK, Actions.EDIT, Action.RIGHT, Action.RIGHT, Action.USE)) {
      inputs.add(Inputs.tap(action));
    }
    inputs.addAll(Collections.nCopies(50, Inputs.IDLE));
    inputs.addAll(List.of(Inputs.tap(Actions.SAVE), Inputs.tap(Action.BACK)));
    inputs.add(Inputs.tap(Actions.EDIT));
    for (Input input : inputs) {
      host.tick(input);
      seasoned.tick(input);
      assertThat(seasoned.game.snapshot().firstDifference(host.game.snapshot())).isEmpty();
    }

    assertThat(host.state()).containsEntry("screen", "editor").containsEntry("name", "Two");
    assertThat(((SealedStorage) host.storage).exported).isNotEmpty();
    assertThat(((SealedStorage) seasoned.storage).exported).isEmpty();
    assertThat(seasoned.storage.names("")).isEqualTo(names);
    assertThat(stored(seasoned, "drafts/")).containsExactlyElementsOf(drafts);
  }

  @Test
  void onlyTheHostWritesTheEditedFileAndAGuestWhoGoesOnAloneMakesANewOne() throws IOException {
    Path file = Files.writeString(folder.resolve("a.level"), ROW);
    Player host = host(Map.of("edit", file.toString())).restore();
    Player guest = join(host, 0);
    for (Player machine : List.of(host, guest)) {
      machine.tap(Action.RIGHT, Action.RIGHT, Action.USE).pass(60).restore().tap(Actions.SAVE);
    }
    Map<Path, byte[]> exported = ((SealedStorage) guest.storage).exported;
    assertThat(((SealedStorage) host.storage).exported).containsOnlyKeys(file);
    assertThat(exported).isEmpty();
    assertThat(guest.context.notices())
        .containsExactly("Only the machine that began this game saves the level.");

    guest.context.withSeats(Seats.ONE_SCREEN);
    guest.restore().tap(Actions.SAVE);
    assertThat(exported.keySet()).isNotEmpty().allMatch(path -> path.startsWith(guest.home));
    String hostsPack = new String(host.game.snapshot().part("own-pack"), UTF_8);
    assertThat(exported.keySet()).noneMatch(path -> path.toString().contains(hostsPack));
  }

  @Test
  void aGuestFollowsTheDraftsOfALevelInTheHostsOwnPack() {
    Player host = host(Map.of("mode", "levels"));
    content.put(new String(host.game.snapshot().part("own-pack"), UTF_8) + ":qubi/a.level", LONGER);
    Player guest = join(host, 0);
    for (Player machine : List.of(host, guest)) {
      machine.tap(Actions.EDIT, Actions.SAVE, Action.RIGHT, Action.USE);
      machine.tap(Action.BACK, Actions.EDIT);
    }
    assertThat(guest.reads()).contains("Two", "unsaved changes");
    assertThat(guest.game.snapshot().firstDifference(host.game.snapshot())).isEmpty();
  }

  @Test
  void theLongestRunThatAMachineShowsIsItsOwn() {
    Player host = host(Map.of("mode", "endless"));
    for (int move = (int) host.state().get("par"); move > 0; move--) {
      String hint = (String) host.press(Actions.HINT).state().get("hint");
      host.press(
          Action.STANDARD.stream().filter(way -> way.id().equals(hint)).findAny().orElseThrow());
    }
    host.tap(Action.USE);
    assertThat(host.reads()).contains("Longest run: 1");
    assertThat(join(host, 0).reads()).doesNotContain("Longest run");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "levels", "endless", "editor"})
  void aGameThatIsRestoredInEveryFrameLooksAndSoundsTheSame(String mode) {
    Launch launch = Launch.of("qubi", mode.isEmpty() ? Map.of() : Map.of("mode", mode));
    var inputs = new ArrayList<Input>();
    if (mode.isEmpty()) {
      inputs.addAll(List.of(Inputs.tap(Action.UP), Inputs.IDLE, Inputs.tap(Action.LEFT)));
      inputs.add(Inputs.tap(Action.RIGHT));
      inputs.addAll(Collections.nCopies(160, Inputs.IDLE));
    } else {
      var buttons = new ArrayList<>(Actions.CONTROLS.actions());
      buttons.removeAll(List.of(Action.BACK, Actions.SAVE));
      inputs.addAll(Inputs.random(1, buttons, 1, 150));
    }
    DrawingContract.assertSurvivesRestores(
        new Player(content, new SealedStorage(), folder).provider,
        () -> new TestContext(launch, content).withSeats(TestSeats.online(0)),
        inputs);
  }

  @Test
  void aRestoreBuildsNoMeshAgain() {
    Player host = host(Map.of());
    assertThat(meshes(host.scene())).isNotEmpty().isEqualTo(meshes(host.restore().scene()));
  }

  private Player host(Map<String, String> options) {
    Player host = new Player(content, new SealedStorage(), folder.resolve("host")).start(options);
    host.context.withSeats(TestSeats.online(0));
    return host;
  }

  private Player join(Player host, Integer... seats) {
    return restore(new Player(content, new SealedStorage(), folder.resolve("guest")), host, seats);
  }

  private Player restore(Player machine, Player host, Integer... seats) {
    Snapshot sent = host.game.snapshot().withoutLocal();
    machine.context =
        new TestContext(host.context.launch(), content, machine.storage)
            .withSeats(TestSeats.online(seats));
    machine.game = machine.provider.restore(machine.context, sent);
    return machine;
  }

  private static List<byte[]> stored(Player machine, String prefix) {
    return machine.storage.names(prefix).stream()
        .map(name -> machine.storage.read(name).orElseThrow())
        .toList();
  }

  private static List<?> meshes(RecordingScene scene) {
    return scene.placed(RecordingScene.Drawn.class).stream()
        .map(RecordingScene.Drawn::mesh)
        .toList();
  }
}
