package hotplate.host.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hotplate.api.game.Launch;
import hotplate.api.game.Snapshot;
import hotplate.api.game.StateCodec;
import hotplate.api.host.SaveInfo;
import hotplate.api.problem.ProblemException;
import hotplate.api.storage.AtomicFiles;
import hotplate.host.simulation.GameState;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SaveFolderTest {
  @TempDir Path folder;
  private SaveFolder saves;
  private Path file;

  @BeforeEach
  void saveTwice() {
    saves = new SaveFolder(folder, AtomicFiles::write, () -> "here");
    file = folder.resolve("game/slot.save");
    saves.write("slot", save("first"));
    saves.write("Slot", save("second"));
  }

  private static Save save(String caption) {
    return new Save(
        Launch.of("game", Map.of("level", "x")),
        caption,
        Instant.ofEpochSecond(1000),
        GameState.of(
            Snapshot.builder(3)
                .state("world", caption.getBytes(UTF_8))
                .local("path", new byte[] {7})
                .build()),
        true);
  }

  @Test
  void aSaveReadsBackWhole() {
    Save read = saves.read("game", "SLOT");
    assertThat(read.launch()).isEqualTo(save("").launch());
    assertThat(read.state().snapshot().version()).isEqualTo(3);
    assertThat(read.state().snapshot().digest())
        .isEqualTo(save("second").state().snapshot().digest());
    assertThat(read.state().snapshot().part("path")).containsExactly(7);
    assertThat(saves.list()).extracting(SaveInfo::caption).containsExactly("second");
  }

  @Test
  void aSaveFromAnotherMachineOpensWithoutItsLocalPartsAndStaysThatWay() {
    var elsewhere = new SaveFolder(folder, AtomicFiles::write, () -> "elsewhere");
    Save read = elsewhere.read("game", "slot");
    elsewhere.write("again", read);

    assertThat(read.state().snapshot().names()).containsExactly("world");
    assertThat(List.of(read, elsewhere.read("game", "again"))).noneMatch(Save::local);
    assertThat(saves.read("game", "slot").local()).isTrue();
  }

  @ParameterizedTest
  @CsvSource({"1,false,second", "1,true,second", "2,false,second", "2,true,third"})
  void aFailureAtAnyStepLeavesTheOldSaveOrTheNew(
      int failingWrite, boolean afterRename, String expected) {
    var writes = new AtomicInteger();
    var failing =
        new SaveFolder(
            folder,
            (path, bytes) -> {
              boolean fails = writes.incrementAndGet() == failingWrite;
              if (!fails || afterRename) {
                AtomicFiles.write(path, bytes);
              } else {
                Files.write(path.resolveSibling(".left.part"), Arrays.copyOf(bytes, 9));
              }
              if (fails) {
                throw new IOException("No space left on device");
              }
            },
            () -> "here");

    assertThatThrownBy(() -> failing.write("slot", save("third")))
        .isInstanceOf(ProblemException.class)
        .hasMessageContaining("No space left");

    assertThat(saves.list()).extracting(SaveInfo::caption).containsExactly(expected);
    assertThat(saves.read("game", "slot.previous").caption()).isIn("first", "second");
  }

  @Test
  void noCutOrFlippedByteGivesAWrongSaveOrAStackTrace() throws IOException {
    byte[] whole = Files.readAllBytes(file);
    for (int at = 0; at < whole.length; at++) {
      byte[] flipped = whole.clone();
      flipped[at] ^= (byte) (1 << at % 8);
      for (byte[] bytes : List.of(Arrays.copyOf(whole, at), flipped)) {
        Files.write(file, bytes);
        try {
          assertThat(saves.read("game", "slot").state().snapshot().digest())
              .isEqualTo(save("second").state().snapshot().digest());
        } catch (ProblemException refused) {
          assertThat(refused).hasMessageContaining("slot.previous");
        }
        assertThat(file).hasBinaryContent(bytes);
      }
    }
  }

  @Test
  void aDamagedSaveIsReportedAndKeptAndTheOneBeforeOffered() throws IOException {
    Files.writeString(file, "ruined");

    assertThat(saves.list())
        .satisfiesExactlyInAnyOrder(
            newest -> assertThat(newest.damage()).contains("damaged"),
            before -> assertThat(before.previous() + before.caption()).isEqualTo("truefirst"));

    saves.write("slot", save("third"));
    assertThat(file.resolveSibling("slot.damaged-1000000")).hasContent("ruined");
    assertThat(saves.read("game", "slot", true).caption()).isEqualTo("first");
  }

  @Test
  void aSaveFromTheFutureSaysSo() throws IOException {
    var archive = new Archive(new StateCodec());
    archive.putManifest(Map.of("kind", "save", "format", 3));
    Files.write(file, archive.zip());
    assertThat(saves.list())
        .anySatisfy(info -> assertThat(info.damage()).contains("newer Hotplate"));
  }

  @Test
  void aSaveIsListedAsItsNameWasTyped() {
    saves.write("Vor dem Gipfel", save("third"));

    assertThat(saves.list()).extracting(SaveInfo::name).contains("Vor dem Gipfel");
    assertThat(saves.read("game", "vor dem gipfel").caption()).isEqualTo("third");
  }

  @Test
  void aSaveCopiedInUnderANameWithCapitalsIsFound() throws IOException {
    Files.copy(file, file.resolveSibling("From Ann.save"));

    assertThat(saves.list()).extracting(SaveInfo::caption).containsExactly("second", "second");
    saves.write("from ann", save("third"));
    assertThat(saves.list())
        .extracting(SaveInfo::caption)
        .containsExactlyInAnyOrder("second", "third");
    saves.delete("game", "FROM ANN");
    assertThat(saves.list()).extracting(SaveInfo::name).containsExactly("Slot");
  }

  @ParameterizedTest
  @ValueSource(strings = {"../out", "a/b", "", ".hidden", "c:\\x"})
  void aNameStaysAName(String name) {
    assertThatThrownBy(() -> saves.write(name, save("x")))
        .isInstanceOf(ProblemException.class)
        .hasMessageContaining("cannot name a save");
  }
}
