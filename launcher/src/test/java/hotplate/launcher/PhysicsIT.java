package hotplate.launcher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The physics bundle in the built product. */
class PhysicsIT extends WholeProduct {
  private static final String WALK = "0.1 press 1 right\n0.2 tap 1 use\n0.6 release 1 right";

  private JsonNode yard(double seconds, String... script) throws IOException {
    String file = hotplate.write("script.txt", script);
    return hotplate
        .run("play yard --headless --json --seconds " + seconds + " --script " + file)
        .json();
  }

  @Test
  @Tag("full")
  void aFallIsTheSameThroughASwapOfThePhysicsAndARewind() throws Exception {
    jars.trust(hotplate, jars.yard());
    JsonNode undisturbed = yard(2, WALK);

    JsonNode disturbed = yard(2.5, WALK, "0.7 swap " + jars.next("physics"), "1.5 rewind 0.5");

    assertThat(swaps(disturbed, "outcome")).containsExactly("swapped");
    assertThat(undisturbed.get("state").get("ballY").asDouble()).isBetween(1.0, 4.0);
    assertThat(undisturbed.get("state").get("heroX").asDouble()).isGreaterThan(1);
    assertThat(disturbed.get("digest").asText()).isEqualTo(undisturbed.get("digest").asText());
  }

  @Test
  @Tag("full")
  void theBundleCallsNothingThatDiffersByProcessor() throws IOException {
    try (var jar = new JarFile(Hotplate.builtIn("physics").toFile())) {
      Stream<String> calls =
          new ClassFileImporter()
              .importJar(jar).stream()
                  .flatMap(type -> type.getMethodCallsFromSelf().stream())
                  .map(
                      call ->
                          call.getOrigin().getOwner().getSimpleName()
                              + " "
                              + call.getTarget().getFullName());

      assertThat(calls)
          .contains("Common java.lang.StrictMath.sin(double)")
          .noneMatch(call -> call.matches(".*lang\\.Math\\.(a?(sin|cos|tan)|exp|log|pow|hypot).*"));
    }
  }

  @Test
  @Tag("full")
  void aGameWithoutPhysicsLoadsNoneOfOde4j() throws IOException {
    hotplate
        .with("HOTPLATE_JAVA_OPTIONS", "-Xlog:class+load:file=classes.txt")
        .run("play qubi --headless --seconds 0.1")
        .ok();

    assertThat(Files.readAllLines(folder.resolve("classes.txt")))
        .anyMatch(line -> line.contains(" hotplate.qubi."))
        .noneMatch(line -> line.contains(" org.ode4j."));
  }

  @Test
  @Tag("full")
  void theBenchmarkComparesLikeWithLike() throws IOException {
    List<JsonNode> results =
        hotplate
            .run("bench physics --ticks 20 --json")
            .ok()
            .out()
            .lines()
            .map(Hotplate::parse)
            .toList();

    assertThat(results)
        .extracting(each -> each.get("name").asText())
        .containsExactly("tumbling", "snapshot", "restore", "sleeping", "sleeping + one");
    assertThat(results.get(0).get("height").asDouble())
        .isCloseTo(results.get(0).get("ode4jHeight").asDouble(), within(0.05));
    assertThat(results.get(4).get("asleep").asInt()).isEqualTo(1000);
  }
}
