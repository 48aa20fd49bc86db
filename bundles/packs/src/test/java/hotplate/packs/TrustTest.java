package hotplate.packs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hotplate.api.pack.PackInfo;
import hotplate.api.problem.ProblemException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TrustTest {
  private Home home;

  @BeforeEach
  void start(@TempDir Path root) {
    home = new Home(root).loaded();
  }

  private Path winterWith(String path, String text) throws IOException {
    Map<String, String> files = Home.winter();
    files.put(path, text);
    return home.zip("w.zip", files);
  }

  private void assertRefused(Path source, String words) {
    assertThatThrownBy(() -> home.packs.install(source))
        .isInstanceOf(ProblemException.class)
        .hasMessageContaining(words);
    assertThat(home.folder).doesNotExist();
  }

  @Test
  void aPackLosesItsCodeAndItsManifestsClaims() throws IOException {
    Map<String, String> files = Home.winter();
    files.put(
        "META-INF/MANIFEST.MF",
        "Manifest-Version: 1.0\nBundle-SymbolicName: hotplate.qubi\nBundle-Activator: a.Run\n");
    files.put("OSGI-INF/run.xml", "");
    files.put("a/Run.class", "");
    home.packs.install(home.zip("w.jar", files));
    assertThat(home.offered).isEmpty();
    try (var jar = new JarFile(home.folder.resolve("winter.jar").toFile())) {
      assertThat(jar.stream().map(JarEntry::getName))
          .containsExactly("META-INF/MANIFEST.MF", "pack.toml", Home.LEVEL);
      assertThat(jar.getManifest().getMainAttributes().getValue("Bundle-SymbolicName"))
          .isEqualTo("hotplate.pack.winter");
      assertThat(jar.getManifest().getMainAttributes().getValue("Bundle-Activator")).isNull();
    }
  }

  @Test
  void aBundleWithCodeIsOnlyOfferedAndOnlyOnce() throws IOException {
    Path named = home.codeBundle("game.jar");
    assertThat(home.packs.install(named)).isEmpty();
    Path dropped = home.codeBundle("packs/game.jar");
    home.poll();
    home.poll();
    assertThat(home.offered).containsExactly(named, dropped);
    assertThat(home.trusted).isEmpty();
    assertThat(home.packs.list()).extracting(PackInfo::id).containsExactly("qubi");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "../x.level",
        "qubi/../../x",
        "/x.level",
        "..\\x.level",
        "C:/x.level",
        "__MACOSX/../../x"
      })
  void aPathThatLeavesTheArchiveIsRefused(String path) throws IOException {
    assertRefused(winterWith(path, ""), "leads outside");
  }

  @Test
  void aLinkInAFolderIsRefused() throws IOException {
    Path pack = home.dir("w", Home.winter());
    Files.createSymbolicLink(
        pack.resolve("qubi/other.level"), Files.writeString(home.root.resolve("diary"), ""));
    assertRefused(pack, "is a link");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "../../a.bin",
        "%2e%2e/%2E%2E/a.bin",
        "..\\\\..\\\\a.bin",
        "/a.bin",
        "file:a.bin",
        "autumn:assets/a.bin"
      })
  void aModelThatPointsOutsideItsPackIsRefused(String uri) throws IOException {
    String json = "{\n\"buffers\": [{\"uri\": \"" + uri + "\"}]}";
    assertRefused(
        winterWith("assets/m.gltf", json), "m.gltf:2: this model points outside its pack");
    assertRefused(
        winterWith("assets/m.GLB", "glTF____________JSON" + json + "\0\0BIN"),
        "points outside its pack");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"a.bin", "../common/100%.bin", "data:application/octet-stream;base64,AAAA"})
  void aModelMayPointWithinItsPack(String uri) throws IOException {
    assertThat(
            home.packs.install(
                winterWith(
                    "assets/m.glb",
                    "glTF____________JSON{\"buffers\": [{\"uri\": \"" + uri + "\"}]}\0BIN")))
        .isPresent();
  }

  @Test
  void refusesWhatIsPastALimit() throws IOException {
    assertRefused(winterWith("a/".repeat(Limits.FOLDER_DEPTH + 1) + "x", ""), "nested deeper");
    assertRefused(winterWith("x".repeat(Limits.PATH_CHARACTERS + 1), ""), "longer than the limit");
    Map<String, String> many = Home.winter();
    IntStream.range(0, Limits.FILES).forEach(i -> many.put("f" + i, ""));
    assertRefused(home.zip("many.zip", many), "more than the limit of 20000 files");
    Map<String, String> five = new TreeMap<>();
    IntStream.range(0, 5).forEach(i -> five.put("f" + i, ""));
    assertRefused(
        claiming(home.zip("a.zip", five), Limits.FILE_BYTES + 1), "limit of 256 MiB for a file");
    assertRefused(claiming(home.zip("b.zip", five), Limits.FILE_BYTES), "limit of 1024 MiB");
    assertRefused(
        claiming(home.zip("c.zip", Home.winter()), Limits.TOML_BYTES + 1),
        "pack.toml: this is longer");
  }

  @Test
  void anEntryIsNotReadPastTheSizeThatItDeclares() throws IOException {
    assertRefused(claiming(home.zip("w.zip", Home.winter()), 4), "larger than its archive says");
  }

  /** Makes every entry of a zip declare this unpacked size. */
  private static Path claiming(Path zip, int size) throws IOException {
    byte[] bytes = Files.readAllBytes(zip);
    var headers = Pattern.compile("PK\1\2").matcher(new String(bytes, StandardCharsets.ISO_8859_1));
    while (headers.find()) {
      ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).putInt(headers.start() + 24, size);
    }
    return Files.write(zip, bytes);
  }

  @Test
  void saysWhyAFileIsNoPack() throws IOException {
    assertRefused(home.root.resolve("absent.zip"), "no such file");
    assertRefused(Files.writeString(home.root.resolve("empty.zip"), ""), "not a whole zip");
    assertRefused(home.zip("a.zip", Map.of("pack.toml.txt", "")), "rename pack.toml.txt");
    assertRefused(home.zip("b.zip", Map.of("a/pack.toml", "", "b/pack.toml", "")), "several packs");
    assertRefused(winterWith("Qubi/FIRST.level", ""), "the same name as");
    assertRefused(home.dir("c", Home.files("../up", "1.0.0", "")), "cannot be an id");
  }

  @Test
  void anArchiveDamagedAtRandomIsReadOrRefusedInWords() throws IOException {
    byte[] whole =
        Files.readAllBytes(winterWith("assets/m.gltf", "{\"buffers\": [{\"uri\": \"a.bin\"}]}"));
    var random = new SplittableRandom(1);
    int refused = 0;
    int rounds = Integer.getInteger("fuzz.rounds", 300);
    for (int round = 0; round < rounds; round++) {
      byte[] bytes = whole.clone();
      for (int hits = 1 + random.nextInt(3); hits > 0; hits--) {
        bytes[random.nextInt(bytes.length)] = (byte) random.nextInt(256);
      }
      Path file = Files.write(home.root.resolve(round + ".zip"), bytes);
      try {
        Pack.read(file).requireValid().files().forEach(PackFile::bytes);
      } catch (ProblemException e) {
        refused++;
      }
      Files.delete(file);
    }
    assertThat(refused).isBetween(rounds / 4, rounds - 1);
  }
}
