package hotplate.host.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hotplate.api.fluid.Readings;
import hotplate.api.game.Launch;
import hotplate.api.game.Snapshot;
import hotplate.api.input.Action;
import hotplate.api.input.Input;
import hotplate.api.input.PlayerInput;
import hotplate.api.input.Pointer;
import hotplate.api.problem.ProblemException;
import hotplate.api.storage.AtomicFiles;
import hotplate.testkit.Inputs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReplayTest {
  @TempDir Path folder;

  @Test
  void aPlaceThatWillNotTakeARecordingIsRefusedBeforehand() throws IOException {
    Path earlier = Files.writeString(folder.resolve("earlier.replay"), "kept");

    Replay.requireWritable(earlier);

    assertThat(earlier).hasContent("kept");
    assertThat(folder.toFile().list()).containsExactly("earlier.replay");
    for (Path place : List.of(folder, earlier.resolve("a.replay"))) {
      assertThatThrownBy(() -> Replay.requireWritable(place))
          .isInstanceOf(ProblemException.class)
          .hasMessageContainingAll(place.toString(), "cannot be written");
    }
  }

  @Test
  void anyRecordingReadsBackEqual() {
    var random = new SplittableRandom(4);
    var frames = new ArrayList<Frame>();
    Readings air = new Readings(0, 1, 0, 0, 0, new TreeMap<>());
    for (Input input : Inputs.random(4, Action.STANDARD, 3, 600)) {
      if (random.nextInt(6) == 0) {
        air =
            new Readings(
                frames.size(),
                random.nextDouble(),
                0,
                0,
                0,
                new TreeMap<>(Map.of(2, new Readings.Sample(random.nextFloat(), 0, 0, 0))));
      }
      var stick = new PlayerInput(Set.of(), List.of(), Map.of("x", random.nextFloat()));
      Input played =
          switch (random.nextInt(20)) {
            case 0 -> Inputs.click("tile:3");
            case 1 -> new Input(List.of(stick), Pointer.NONE, "é\b");
            default -> input;
          };
      frames.add(
          new Frame(
              played,
              Collections.nCopies(random.nextInt(3), air),
              frames.size() % 60 == 0 ? "abc" : ""));
    }
    Snapshot start = Snapshot.builder(1).state("a", new byte[] {1}).build();
    Launch launch = Launch.of("game", Map.of());
    new Replay(
            Map.of("b", "1.0.0"),
            List.of(
                new Replay.Take(launch, start, frames), new Replay.Take(launch, start, List.of())))
        .write(folder.resolve("a"));

    Replay read = Replay.read(folder.resolve("a"));

    assertThat(read.bundles()).isEqualTo(Map.of("b", "1.0.0"));
    assertThat(read.takes()).extracting(Replay.Take::frames).containsExactly(frames, List.of());
    assertThat(read.takes().get(0).start().digest()).isEqualTo(start.digest());
  }

  @Test
  void aSaveIsNoReplay() {
    new SaveFolder(folder, AtomicFiles::write)
        .write(
            "a",
            new Save(Launch.of("game", Map.of()), "", Instant.EPOCH, Snapshot.builder(1).build()));
    assertThatThrownBy(() -> Replay.read(folder.resolve("game/a.save")))
        .isInstanceOf(ProblemException.class)
        .hasMessageContaining("no replay");
  }
}
