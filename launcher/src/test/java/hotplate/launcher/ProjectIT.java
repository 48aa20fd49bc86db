package hotplate.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** A game's own project under {@code dev} and under Maven: its options, libraries and numbers. */
class ProjectIT extends WholeProduct {
  /** Java as the package has it, without the desktop's module. */
  private static final String TRIMMED =
      "-XX:TieredStopAtLevel=1 --limit-modules java.logging,java.xml,jdk.unsupported,jdk.compiler,jdk.zipfs,jdk.management,jdk.crypto.ec,java.net.http";

  /** Hashes a thousand sines, of which a processor's own differ from the strict ones in some. */
  private static final String SINES =
      "java.util.Arrays.hashCode(java.util.stream.IntStream.range(0, 1000).asDoubleStream().map(%s).toArray())";

  private static final int STRICT_SINES =
      Arrays.hashCode(IntStream.range(0, 1000).asDoubleStream().map(StrictMath::sin).toArray());

  private SampleProject project;

  @BeforeEach
  void makeProject() throws IOException {
    project = new SampleProject(hotplate, folder);
  }

  @Test
  void devTakesTheOptionsOfPlayAndOfTheGame() throws IOException {
    hotplate.write("s.txt", "0 tap 1 use", "0.05 save early");
    JsonNode first =
        hotplate
            .run(
                "dev --players 3 tally --motto hello --seed 7 --record a.replay --script s.txt"
                    + " --seconds 0.1 --headless --json")
            .json();
    assertThat(first.at("/state/players").asInt()).isEqualTo(3);
    assertThat(first.at("/state/motto").asText()).isEqualTo("hello");
    assertThat(folder.resolve("a.replay")).isNotEmptyFile();
    JsonNode loaded = hotplate.run("dev tally --load early --seconds 0 --headless --json").json();
    assertThat(loaded.get("state")).isEqualTo(first.get("state"));

    Hotplate.Exit typo = hotplate.run("dev tally --moto hello --headless");
    assertThat(typo.status()).isEqualTo(2);
    assertThat(typo.err()).contains("Unknown option", "--moto");
  }

  @Test
  @Tag("full")
  void aLibraryThatIsAddedWhileDevRunsIsCarriedAndStrict() throws IOException {
    hotplate.write(
        "Waves.java",
        "package waves;",
        "public class Waves {",
        "  public static int sines() { return " + SINES.formatted("x -> Math.sin(x)") + "; }",
        "  public static String jackson() throws Exception {",
        "    return Class.forName(\"com.fasterxml.jackson.core.base.ParserBase\").getSimpleName();",
        "  }",
        "  public static Object unused() throws Exception {",
        "    return javax.imageio.ImageIO.read(new java.io.File(java.awt.Color.RED.toString()));",
        "  }",
        "}");
    tool("javac", "--release", "17", "-d", folder.resolve("classes"), folder.resolve("Waves.java"));
    tool("jar", "cf", folder.resolve("waves.jar"), "-C", folder.resolve("classes"), ".");
    // A stand-in for Maven, which knows one library.
    Shell.script(
        project.resolve("mvnw"),
        "echo asked >>asked.txt",
        "if grep -q wavs pom.xml; then echo '[ERROR] Could not find sea:wavs'; exit 1; fi",
        "for last; do :; done",
        "echo \" sea:waves:jar:1:compile:$PWD/../waves.jar\" >\"${last#*=}\"");

    hotplate.with(Hotplate.JAVA_OPTIONS, TRIMMED);
    try (Running dev = hotplate.start("dev tally --headless")) {
      dev.awaitError("Watching");
      assertThat(project.resolve("asked.txt")).doesNotExist();
      project.depend(SampleProject.dependency("sea", "wavs", "1"));
      dev.awaitError("Could not find sea:wavs");
      OnlineProduct.edit(project.resolve("pom.xml"), "wavs", "waves");
      dev.awaitError("Swapped in");
      project.answer(
          "waves.Waves.jackson() + waves.Waves.sines() + picocli.CommandLine.class.getSimpleName() + "
              + SINES.formatted("Math::sin"));
      dev.awaitError("Swapped in");
      assertThat(Hotplate.parse(dev.ask("state")).at("/state/answer").asText())
          .isEqualTo("ParserBase" + STRICT_SINES + "CommandLine" + STRICT_SINES);

      // Hotplate has this class, but Maven would not find it.
      project.answer("org.lwjgl.Version.getVersion()");
      assertThat(dev.awaitError("Tally.java")).contains("org.lwjgl does not exist");
      dev.finish().ok();
    }
    assertThat(Files.readAllLines(project.resolve("asked.txt"))).hasSize(2);
  }

  @Test
  @Tag("full")
  void aChangedIdAndAForgottenAnnotationAreNamed() throws IOException {
    Path source = project.resolve(SampleProject.SOURCE);
    try (Running dev = hotplate.start("dev tally --headless")) {
      dev.awaitError("Watching");
      OnlineProduct.edit(source, "\"tally\", ", "\"score\", ");
      assertThat(dev.awaitError("Rolled back"))
          .contains("(games.tally offers no game with the id 'tally'; if that id has changed");
      dev.finish().ok();
    }

    OnlineProduct.edit(source, "@org.osgi.service.component.annotations.Component", "");
    assertThat(hotplate.run("dev tally --headless --seconds 0.1").err())
        .contains("tally offers no game", "@Component");
  }

  private static void tool(String name, Object... words) {
    String[] arguments = Arrays.stream(words).map(Object::toString).toArray(String[]::new);
    assertThat(ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, arguments))
        .isZero();
  }

  @Test
  @Tag("full")
  @ExtendWith(LocalRepositoryLock.class)
  void realLibrariesTakeOneDependencyEachUnderMavenAndDev() throws Exception {
    project.depend(
        Guide.read("games.md").stream()
                .map(Guide.Block::text)
                .filter(text -> text.contains("commons-math3"))
                .findFirst()
                .orElseThrow()
            + SampleProject.dependency("de.javagl", "jgltf-model", "2.0.4")
            + SampleProject.dependency(
                "com.fasterxml.jackson.datatype", "jackson-datatype-jsr310", ""));
    project.answer(
        """
        new de.javagl.jgltf.model.io.GltfModelReader().readWithoutReferences(new java.io.ByteArrayInputStream(
            "{'asset': {'version': '2.0'}, 'nodes': [{}]}".replace((char) 39, '"').getBytes())).getNodeModels().size()
        + new com.fasterxml.jackson.databind.ObjectMapper()
            .registerModule(new com.fasterxml.jackson.datatype.jsr310.JavaTimeModule())
            .writeValueAsString(java.time.LocalDate.of(2020, 1, 2))
        + org.apache.commons.math3.primes.Primes.nextPrime(90)
        + picocli.CommandLine.class.getSimpleName() +
        """
            + SINES.formatted("Math::sin"));
    String expected = "1[2020,1,2]97CommandLine" + STRICT_SINES;
    hotplate.write(
        "tally/src/test/java/games/tally/TallyTest.java",
        "package games.tally;",
        "import static org.assertj.core.api.Assertions.assertThat;",
        "class TallyTest { @org.junit.jupiter.api.Test void answers() throws Exception {",
        "  assertThat(Tally.answer()).isEqualTo(\"" + expected + "\");",
        "  assertThat(new Tally().start(new hotplate.testkit.TestContext(hotplate.api.game.Launch.of(",
        "      \"tally\", java.util.Map.of()), new hotplate.testkit.FolderContent())).snapshot()).isNotNull();",
        "  assertThat(de.javagl.jgltf.model.MathUtils.class.getResource(\"MathUtils.class\").toString())",
        "      .contains(\"/bundle/lib/\");",
        "} }");
    Path root = project.resolve("");
    assertThat(Maven.run(root, "package").output())
        .contains("Tests run: 1, Failures: 0", "BUILD SUCCESS")
        .doesNotContain("[WARNING]");

    hotplate.with(Hotplate.JAVA_OPTIONS, TRIMMED);
    hotplate.run("pack install --trust tally/target/tally.jar").ok();
    for (String command : List.of("play", "dev", "dev")) {
      assertThat(
              hotplate
                  .run(command + " tally --headless --seconds 0.1 --json")
                  .json()
                  .at("/state/answer")
                  .asText())
          .isEqualTo(expected);
    }
  }
}
