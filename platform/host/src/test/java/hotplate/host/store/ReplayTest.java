package hotplate.host.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hotplate.api.fluid.QuantityReadings;
import hotplate.api.fluid.Readings;
import hotplate.api.fluid.solver.AllReadings;
import hotplate.api.game.Launch;
import hotplate.api.game.Snapshot;
import hotplate.api.game.StateCodec;
import hotplate.api.input.Action;
import hotplate.api.input.Input;
import hotplate.api.input.PlayerInput;
import hotplate.api.input.Pointer;
import hotplate.api.problem.ProblemException;
import hotplate.host.history.Keyframe;
import hotplate.host.simulation.GameState;
import hotplate.host.simulation.TickRecord;
import hotplate.testkit.FolderContent;
import hotplate.testkit.Inputs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReplayTest {
  private static final Launch LAUNCH = Launch.of("game", Map.of());

  @TempDir Path folder;

  @Test
  void aPlaceThatWillNotTakeARecordingIsRefusedBeforehand() throws IOException {
    Path earlier = Files.writeString(folder.resolve("earlier.replay"), "kept");

    ReplayFiles.requireWritable(earlier);

    assertThat(earlier).hasContent("kept");
    assertThat(folder.toFile().list()).containsExactly("earlier.replay");
    for (Path place : List.of(folder, earlier.resolve("a.replay"))) {
      assertThatThrownBy(() -> ReplayFiles.requireWritable(place))
          .isInstanceOf(ProblemException.class)
          .hasMessageContainingAll(place.toString(), "cannot be written");
    }
  }

  @Test
  void anyRecordingReadsBackEqual() {
    var random = new SplittableRandom(4);
    var records = new ArrayList<TickRecord>();
    AllReadings air = AllReadings.of(new Readings(0, 1, 0, 0, 0, new TreeMap<>()));
    for (Input input : Inputs.random(4, Action.STANDARD, 3, 600)) {
      if (random.nextInt(6) == 0) {
        air =
            AllReadings.of(
                new Readings(
                    records.size(),
                    random.nextDouble(),
                    0,
                    0,
                    0,
                    new TreeMap<>(Map.of(2, new Readings.Sample(random.nextFloat(), 0, 0, 0)))));
      }
      if (random.nextInt(12) == 0 && !air.gases().samples().isEmpty()) {
        var heat = new QuantityReadings(3, 1, new TreeMap<>(Map.of(2, random.nextFloat())));
        air = new AllReadings(air.gases(), new TreeMap<>(Map.of("heat", heat)));
      }
      var stick = new PlayerInput(Set.of(), List.of(), Map.of("x", random.nextFloat()));
      Input played =
          switch (random.nextInt(20)) {
            case 0 -> Inputs.click("tile:3");
            case 1 -> new Input(List.of(stick), Pointer.NONE, "é\b");
            default -> input;
          };
      records.add(
          StoredFiles.played(
              played,
              Collections.nCopies(random.nextInt(3), air),
              records.size() % 60 == 0 ? "abc" : ""));
    }
    var start = new Keyframe(0, StoredFiles.STATE, StoredFiles.content("a"), StoredFiles.RULES);
    new ReplayFiles()
        .write(
            new Replay(
                Map.of("b", "1.0.0"),
                List.of(
                    new Replay.Take(LAUNCH, start, records),
                    new Replay.Take(LAUNCH, start, List.of()))),
            folder.resolve("a"));

    Replay read = StoredFiles.readReplay(folder.resolve("a"), new StateCodec());

    assertThat(read.bundles()).isEqualTo(Map.of("b", "1.0.0"));
    assertThat(read.takes()).extracting(Replay.Take::records).containsExactly(records, List.of());
    Keyframe first = read.takes().get(0).start();
    assertThat(first.rules()).isEqualTo(StoredFiles.RULES);
    assertThat(first.state().sameBytes(StoredFiles.STATE.withoutLocal())).isTrue();
    assertThat(first.state().airs()).usingRecursiveComparison().isEqualTo(StoredFiles.STATE.airs());
  }

  @Test
  void aReloadComesBackWithItsFilesAndNoLocalPartIsWritten() throws IOException {
    Path file = folder.resolve("a");
    Map<String, byte[]> entries = StoredFiles.unzip(StoredFiles.replay(file));

    Replay.Take take = StoredFiles.readReplay(file, new StateCodec()).takes().get(0);

    assertThat(Stream.of(take.start().content(), take.records().get(1).reload().orElseThrow()))
        .extracting(content -> content.answers().folders().get("a").get(0).text())
        .containsExactly("first", "edited");
    assertThat(entries).containsKey("0/state/best").doesNotContainKey("0/state/path");
    assertThat(new String(entries.get("content.json"), UTF_8)).doesNotContain("/packs/");
  }

  @Test
  void aLocalPartThatSomeoneHasPutInAReplayIsLeftOut() throws IOException {
    Path file = folder.resolve("a");
    byte[] moved =
        StoredFiles.with(
            StoredFiles.replay(file), "manifest.json", "/takes/0/start", "aside", "[]");
    Files.write(
        file, StoredFiles.with(moved, "manifest.json", "/takes/0/start", "local", "[\"best\"]"));

    Replay read = StoredFiles.readReplay(file, new StateCodec());

    assertThat(read.takes().get(0).start().state().snapshot().names()).containsExactly("world");
  }

  @Test
  void aRecordingTooLargeForOneFileGoesOnInOthersAndIsReadWhole() {
    var files = new ReplayFiles(new StateCodec(), 2500);
    List<Replay.Take> takes = Collections.nCopies(5, takeOf(1000));

    List<Path> written = files.write(new Replay(Map.of(), takes), folder.resolve("long.replay"));

    assertThat(written)
        .map(path -> path.getFileName().toString())
        .containsExactly("long.replay", "long.replay.2", "long.replay.3");
    assertThat(takesInEachFile(files, written.get(0))).containsExactly(2, 2, 1);
  }

  @Test
  void aTakeThatFitsNoFileIsNamedAndWhatCameBeforeItStillPlays() {
    var files = new ReplayFiles(new StateCodec(), 2500);
    Path file = folder.resolve("long.replay");

    assertThatThrownBy(
            () -> files.write(new Replay(Map.of(), List.of(takeOf(9), takeOf(3000))), file))
        .hasMessageContainingAll("long.replay.2", "512 MB at most");
    assertThat(takesInEachFile(files, file)).containsExactly(1);
  }

  private static Replay.Take takeOf(int bytes) {
    var state = GameState.of(Snapshot.builder(1).state("a", new byte[bytes]).build());
    return new Replay.Take(
        LAUNCH, new Keyframe(0, state, StoredFiles.content("a"), List.of()), List.of());
  }

  private static List<Integer> takesInEachFile(ReplayFiles files, Path first) {
    return Stream.generate(files.read(first, new FolderContent()))
        .takeWhile(Optional::isPresent)
        .map(part -> part.orElseThrow().takes().size())
        .toList();
  }

  @Test
  void aSaveIsNoReplay() throws IOException {
    Path file = Files.write(folder.resolve("a.save"), StoredFiles.save());

    assertThatThrownBy(() -> StoredFiles.readReplay(file, new StateCodec()))
        .isInstanceOf(ProblemException.class)
        .hasMessageContaining("no replay");
  }
}
