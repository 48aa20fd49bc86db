package hotplate.packs;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hotplate.api.pack.PackInfo;
import hotplate.api.pack.PackInfo.State;
import hotplate.api.pack.transfer.PackTransfer;
import hotplate.api.problem.ProblemException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class TransferredPacksTest {
  private Home host;
  private Home guest;
  private PackTransfer sending;
  private PackTransfer receiving;

  @BeforeEach
  void twoMachines(@TempDir Path root) {
    host = new Home(root.resolve("host"));
    guest = new Home(root.resolve("guest"));
    sending = new TransferredPacks(host.content);
    receiving = new TransferredPacks(guest.content);
  }

  @Test
  void aFolderItsInstalledJarAndItsMountedZipHaveOneHash() throws IOException {
    Map<String, String> files = Home.winter();
    files.put("Pack.TOML", files.remove("pack.toml"));
    files.putAll(Map.of("Assets/Schnee ä.PNG", "snow", "old.jar", "x", ".git/HEAD", "y"));
    Path folder = host.dir("packs/mine", files);
    host.loaded();
    String hash = sending.hash("winter").orElseThrow();
    assertThat(hash).matches("[0-9a-f]{64}");
    assertThat(receiving.hash("winter")).isEmpty();

    receiving.mount(send("winter"));
    assertThat(receiving.hash("winter")).contains(hash);
    receiving.unmountAll();
    guest.loaded().packs.install(folder);
    assertThat(receiving.hash("winter")).contains(hash);
  }

  @Test
  void theHashChangesWithAByteOrAName() throws IOException {
    assertThat(
            Set.of(
                hashWith(Map.of()),
                hashWith(Map.of("a", "")),
                hashWith(Map.of("a", "bc")),
                hashWith(Map.of("a", "bd")),
                hashWith(Map.of("ab", "c"))))
        .hasSize(5);
  }

  @Test
  void requirementsAreFollowedRoundCyclesAndBundlesPacksAreLeftOut() throws IOException {
    host.dir(
        "packs/c", Home.files("c", "1.0.0", "[requires]\nb = \"1\"\n\"hotplate.qubi\" = \"1\""));
    host.dir("packs/b", Home.files("b", "1.0.0", "[requires]\n\"hotplate.pack.a\" = \"1\""));
    host.dir("packs/a", Home.files("a", "1.0.0", "[requires]\nb = \"1\""));
    host.dir("packs/unused", Home.files("unused", "1.0.0", ""));
    host.dir("packs/waiting", Home.files("waiting", "1.0.0", "[requires]\nabsent = \"1\""));
    host.loaded();
    assertThat(sending.withRequired(Set.of("c", "qubi", "waiting", "absent")))
        .extracting(PackInfo::id)
        .containsExactly("a", "b", "c");

    assertThat(receiving.mount(send("b")).state()).isEqualTo(State.WAITING);
    assertThat(receiving.mount(send("a")).state()).isEqualTo(State.ON);
    assertThat(guest.levels()).contains("a:" + Home.LEVEL, "b:" + Home.LEVEL);
  }

  @Test
  void aMountedPackStandsInForANewerOneAndInstallsNothing() throws IOException {
    guest.dir("packs/winter", Home.files("winter", "2.0.0", ""));
    guest.loaded();
    long before = guest.content.revision();
    PackInfo info = receiving.mount(guest.zip("got.zip", Home.winter()));
    assertThat(info.version()).isEqualTo("1.0.0");
    long mounted = guest.content.revision();
    assertThat(mounted).isNotEqualTo(before);
    guest.poll();
    assertThat(level()).isEqualTo("winter 1.0.0");
    assertThat(guest.info("winter").version()).isEqualTo("2.0.0");
    assertThat(guest.packs.takeNotices()).isEmpty();
    assertThat(guest.folder.toFile().list()).containsExactly("winter");

    receiving.unmountAll();
    assertThat(level()).isEqualTo("winter 2.0.0");
    assertThat(guest.content.revision()).isNotEqualTo(mounted);
  }

  @Test
  void aMountedPackIsServedThoughItsNamesakeIsOffAndCanBeKept() throws IOException {
    guest.dir("packs/winter", Home.files("winter", "2.0.0", ""));
    guest.loaded().packs.setEnabled("winter", false);
    assertThat(receiving.hash("winter")).isEmpty();
    PackInfo info = receiving.mount(guest.zip("got.zip", Home.winter()));
    assertThat(level()).isEqualTo("winter 1.0.0");
    guest.packs.install(Path.of(info.file()));
    receiving.unmountAll();
    assertThat(level()).isEqualTo("winter 1.0.0");
  }

  @Test
  void onlyAServedPackWithinTheLimitIsZipped() throws IOException {
    byte[] noise = new byte[300_000];
    new Random(1).nextBytes(noise);
    Files.write(host.dir("packs/winter", Home.winter()).resolve("noise.bin"), noise);
    host.loaded();
    int size = sending.archive("winter", 1 << 20).length;
    assertThat(sending.archive("winter", size)).hasSize(size);
    for (int limit : new int[] {1000, size - 1}) {
      assertThatThrownBy(() -> sending.archive("winter", limit))
          .isInstanceOf(ProblemException.class)
          .hasMessageContaining("too large to send");
    }
    assertThatThrownBy(() -> sending.archive("summer", size))
        .isInstanceOf(ProblemException.class)
        .hasMessageContaining("no pack \"summer\"");
  }

  static Stream<Arguments> unsoundFiles() {
    return Stream.of(
        Arguments.of("../outside.level", "", "leads outside"),
        Arguments.of("a/".repeat(17) + "deep", "", "nested deeper"),
        Arguments.of("n".repeat(241), "", "longer than the limit"),
        Arguments.of("QUBI/First.level", "", "same name"),
        Arguments.of("assets/a.gltf", "{\"buffers\":[{\"uri\":\"../../b\"}]}", "outside its pack"),
        Arguments.of("a/Game.class", "", "holds code"),
        Arguments.of("lib/game.JAR", "", "holds code"),
        Arguments.of("pack.toml", "id = \"../x\"", "cannot be an id"),
        Arguments.of("pack.toml", Home.files("qubi", "9.0.0", "").get("pack.toml"), "game's own"));
  }

  @ParameterizedTest
  @MethodSource("unsoundFiles")
  void anUnsoundZipIsRefusedAndChangesNothing(String path, String text, String cause)
      throws IOException {
    Map<String, String> files = Home.winter();
    files.put(path, text);
    assertRefused(guest.zip("got.zip", files), cause);
  }

  @Test
  void aFolderACutZipAndADamagedFileAreRefused() throws IOException {
    assertRefused(guest.dir("folder", Home.winter()), "zip or jar");
    Path zip = guest.zip("got.zip", Home.winter());
    String bytes = Files.readString(zip, ISO_8859_1);
    assertRefused(
        Files.writeString(guest.root.resolve("cut.zip"), bytes.substring(0, 150), ISO_8859_1),
        "not a whole zip");
    byte[] damaged = bytes.getBytes(ISO_8859_1);
    damaged[bytes.indexOf(Home.LEVEL) + Home.LEVEL.length() + 3] ^= 4;
    assertRefused(Files.write(guest.root.resolve("damaged.zip"), damaged), "cannot be read");
  }

  private void assertRefused(Path zip, String cause) {
    long revision = guest.content.revision();
    assertThatThrownBy(() -> receiving.mount(zip))
        .isInstanceOf(ProblemException.class)
        .hasMessageContaining(cause);
    assertThat(guest.levels()).containsExactly("qubi:" + Home.LEVEL);
    assertThat(guest.content.revision()).isEqualTo(revision);
  }

  private String hashWith(Map<String, String> more) throws IOException {
    Map<String, String> files = Home.winter();
    files.putAll(more);
    receiving.mount(guest.zip(more.toString().replaceAll("\\W", "-") + ".zip", files));
    return receiving.hash("winter").orElseThrow();
  }

  private Path send(String id) throws IOException {
    return Files.write(
        Files.createDirectories(guest.root).resolve(id + ".zip"), sending.archive(id, 1 << 20));
  }

  private String level() {
    return new String(guest.content.find("winter:" + Home.LEVEL).orElseThrow().bytes(), UTF_8);
  }
}
