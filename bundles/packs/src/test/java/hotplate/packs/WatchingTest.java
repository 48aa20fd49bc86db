package hotplate.packs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hotplate.api.pack.PackInfo.State;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WatchingTest {
  private Home home;

  @BeforeEach
  void start(@TempDir Path root) {
    home = new Home(root);
  }

  @Test
  void noUsersPackIsReadUntilTheHostAsksButEachCanBeRemoved() throws IOException {
    home.zip("packs/winter.zip", Home.winter());
    home.poll();
    assertThat(home.levels()).containsExactly("qubi:" + Home.LEVEL);
    assertThat(home.info("winter.zip").trouble()).contains("without packs");
    home.packs.remove("winter.zip");
    assertThat(home.folder).isEmptyDirectory();
  }

  @Test
  void aDroppedPackAppearsFollowsEditsAndGoes() throws IOException {
    home.loaded();
    Path pack = home.dir("packs/w", Home.winter());
    home.poll();
    assertThat(home.packs.takeNotices()).containsExactly("winter levels 1.0.0 is ready to play.");
    long stamp = home.content.files("qubi").get(1).stamp();
    long revision = home.content.revision();
    home.poll();
    assertThat(home.content.revision()).isEqualTo(revision);

    Files.writeString(pack.resolve(Home.LEVEL), "edited");
    home.poll();
    assertThat(home.content.revision()).isNotEqualTo(revision);
    assertThat(home.content.files("qubi").get(1).stamp()).isNotEqualTo(stamp);
    assertThat(home.packs.takeNotices()).isEmpty();

    Files.move(pack, home.root.resolve("elsewhere"));
    home.poll();
    assertThat(home.levels()).hasSize(1);
  }

  @Test
  void aZipThatIsStillBeingCopiedRaisesNoAlarmUntilItStalls() throws IOException {
    byte[] whole = Files.readAllBytes(home.zip("w.zip", Home.winter()));
    Path copy = Files.createDirectories(home.folder).resolve("w.zip");
    home.loaded();
    for (int length : List.of(0, 40, 80)) {
      Files.write(copy, Arrays.copyOf(whole, length));
      home.poll();
    }
    assertThat(home.packs.takeNotices()).isEmpty();
    home.poll();
    home.poll();
    assertThat(home.packs.takeNotices()).singleElement().asString().contains("not a whole zip");
    Files.write(copy, whole);
    home.poll();
    assertThat(home.info("winter").state()).isEqualTo(State.ON);
  }

  @Test
  void noPackIsDroppedInSilenceAndNoneHarmsAnother() throws IOException {
    home.dir("packs/a", Home.files("autumn", "1.0.0", "[requires]\n'hotplate.qubi' = '1.2'"));
    home.dir("packs/b", Map.of("pack.toml", "id = "));
    home.zip("packs/new.zip", Home.files("winter", "1.10.0", ""));
    home.zip("packs/old.zip", Home.files("winter", "1.9.0", ""));
    home.loaded();
    assertThat(home.packs.list())
        .extracting(pack -> pack.id() + " " + pack.version() + " " + pack.state())
        .containsExactly(
            "qubi 1.0.0 ON",
            "autumn 1.0.0 WAITING",
            "winter 1.10.0 ON",
            "winter 1.9.0 BROKEN",
            "b  BROKEN");
    assertThat(home.packs.takeNotices()).hasSize(3);
  }

  @Test
  void aLooseFileIsReadAgainOnceItStandsStill() throws IOException {
    Path file = Files.writeString(home.root.resolve("a.level"), "one");
    String id = home.content.open(file).id();
    long revision = home.content.revision();
    for (String text : List.of("", "tw", "two!")) {
      Files.writeString(file, text);
      home.poll();
    }
    assertThat(home.content.revision()).isEqualTo(revision);
    home.poll();
    assertThat(home.content.revision()).isNotEqualTo(revision);
    Files.delete(file);
    home.poll();
    home.poll();
    assertThat(home.content.find(id).orElseThrow().text()).isEqualTo("two!");
    assertThatThrownBy(() -> home.content.open(file)).hasMessageContaining("no such file");
  }
}
