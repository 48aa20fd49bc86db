package hotplate.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What the checks of other systems start with. Only {@code ./check --platforms} runs them, once it
 * has fetched what they need.
 */
abstract class PlatformCheck extends OnlineProduct {
  /** Two drivers that draw the same scene differ by less, and a missing pass by more. */
  private static final double ALIKE_DECIBELS = 32;

  /** A folder that {@code scripts/platforms.sh} has filled. */
  static Path fetched(String name) {
    return Path.of(
        Objects.requireNonNull(System.getenv("HOTPLATE_PLATFORMS"), "run ./check --platforms"),
        name);
  }

  /** The first file below a folder whose path ends with a match. */
  static Path findIn(Path folder, String pattern) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files
          .filter(file -> Files.isRegularFile(file) && file.toString().matches(".*/" + pattern))
          .findFirst()
          .orElseThrow(() -> new AssertionError(folder + " has no " + pattern));
    }
  }

  /** Runs the packaging script, and returns the archives. */
  static List<Path> pack(Path into, String only) throws IOException {
    return Shell.run(into, Hotplate.CHECKOUT.resolve("scripts/package.sh"), ".", "--only", only)
        .lines()
        .map(Path::of)
        .toList();
  }

  /** Unpacks a zip into a new folder, and returns the one folder that it held. */
  static Path unzip(Path zip, Path into) throws IOException {
    Shell.run(Files.createDirectories(into), "unzip", "-q", zip);
    return into.toFile().listFiles()[0].toPath();
  }

  static Hotplate withDrivers(Hotplate machine, String manifests) {
    return machine.with("VK_DRIVER_FILES", manifests).with("VK_ICD_FILENAMES", manifests);
  }

  /** Wins a level of qubi on a machine that works in the test's folder, as on this one. */
  void assertWinsQubi(Hotplate machine, String quality, String options) throws IOException {
    hotplate.write("a.level", RED_ON_TOP);
    hotplate.write("s.txt", WINNING_TAPS);
    JsonNode result =
        assertPlaysAsHere(machine, "qubi --level a.level --script s.txt", quality, options);
    assertThat(result.at("/state/won").asBoolean()).isTrue();
  }

  /** Plays with no window there and on this system's own driver, to one state and one picture. */
  JsonNode assertPlaysAsHere(Hotplate machine, String game, String quality, String options)
      throws IOException {
    for (String home : List.of("home", "here")) {
      hotplate.write(home + "/settings.toml", "quality = \"" + quality + '"', "language = \"en\"");
    }
    String play = "play " + game + " --headless --json --size 480x270 --screenshot ";
    JsonNode here =
        new Hotplate(folder).with("HOTPLATE_HOME", folder + "/here").run(play + "here.png").json();
    Hotplate.Exit there = machine.run((play + "there.png " + options).strip());

    assertThat(there.ok().err()).isEmpty();
    assertThat(there.json().get("digest")).isEqualTo(here.get("digest"));
    assertThat(IntStream.of(pixels("there.png")).distinct().count()).isGreaterThan(50);
    assertThat(peakSignalToNoise(pixels("here.png"), pixels("there.png")))
        .isGreaterThan(ALIKE_DECIBELS);
    return there.json();
  }

  private static double peakSignalToNoise(int[] one, int[] other) {
    double squares = 0;
    for (int i = 0; i < one.length; i++) {
      for (int shift = 0; shift < 24; shift += 8) {
        squares += Math.pow((one[i] >> shift & 255) - (other[i] >> shift & 255), 2);
      }
    }
    return 10 * Math.log10(255.0 * 255 * 3 * one.length / squares);
  }
}
