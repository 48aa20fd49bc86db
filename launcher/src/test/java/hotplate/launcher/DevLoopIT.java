package hotplate.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import hotplate.api.storage.AtomicFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.data.Percentage;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Edits a copy of the checkout while {@code dev} plays from it. */
class DevLoopIT extends WholeProduct {
  private Path checkout;

  private Running dev(String arguments, String... modules) throws IOException {
    checkout = Files.createDirectories(folder.resolve("checkout"));
    var sources = new ArrayList<>(List.of("pom.xml", "bnd.bnd"));
    Stream.of(modules)
        .forEach(
            module ->
                sources.addAll(
                    List.of(module + "/pom.xml", module + "/bnd.bnd", module + "/src/main")));
    for (String source : sources) {
      try (Stream<Path> files = Files.walk(Hotplate.CHECKOUT.resolve(source))) {
        for (Path file : files.filter(Files::isRegularFile).toList()) {
          Path copy = checkout.resolve(Hotplate.CHECKOUT.relativize(file));
          Files.createDirectories(copy.getParent());
          Files.copy(file, copy);
        }
      }
    }
    Running dev =
        hotplate
            .with("HOTPLATE_CHECKOUT", checkout.toString())
            .start("dev " + arguments + " --headless --size 240x135");
    dev.awaitError("Watching " + modules.length);
    return dev;
  }

  private void edit(String name, String pattern, String replacement) throws IOException {
    Path file;
    try (Stream<Path> files = Files.walk(checkout)) {
      file = files.filter(each -> each.endsWith(name)).findFirst().orElseThrow();
    }
    String text = Files.readString(file);
    assertThat(text).containsPattern(pattern);
    AtomicFiles.write(file, text.replaceFirst(pattern, replacement).getBytes(UTF_8));
  }

  private int[] look(Running dev) throws IOException {
    assertThat(dev.ask("screenshot now.png")).startsWith("Wrote");
    return pixels("now.png");
  }

  private static long differing(int[] one, int[] other) {
    return IntStream.range(0, one.length).filter(index -> one[index] != other[index]).count();
  }

  @Test
  void rulesStateAndShadersChangeUnderTheRunningGame() throws IOException {
    hotplate.write("a.level", RED_ON_TOP);
    try (Running dev = dev("qubi --level a.level", "qubi-bundle", "render-bundle")) {
      dev.type("tap 1 right");
      Hotplate.eventually(
          () -> Hotplate.parse(dev.ask("state")).at("/state/x").asInt(), x -> x == 3);
      JsonNode before = Hotplate.parse(dev.ask("state"));

      edit("RoundState.java", "public int made;", "$0 public int added = 7;");
      dev.awaitError("Swapped in hotplate.qubi");
      JsonNode after = Hotplate.parse(dev.ask("state"));
      assertThat(after.get("state")).isEqualTo(before.get("state"));
      assertThat(after.get("digest")).isNotEqualTo(before.get("digest"));

      edit("rules/Cube.java", "return !lost &&", "return y == ;");
      assertThat(dev.awaitError("Cube.java")).containsPattern("Cube.java:\\d+: ");
      edit("rules/Cube.java", "return y == ;", "return y == 1 ||");
      dev.awaitError("Swapped in hotplate.qubi");
      dev.type("tap 1 down");
      Hotplate.eventually(
          () -> Hotplate.parse(dev.ask("state")).at("/state/won").asBoolean(), won -> won);

      int[] plain = look(dev);
      edit("tone.comp", "toneMap\\(light\\)", "1.0 - $0");
      dev.awaitError("Swapped in hotplate.render");
      int[] inverted = look(dev);
      assertThat(brightness(inverted)).isGreaterThan(brightness(plain) + 60);

      edit("post.glsl", "bool outsideTarget\\(\\) \\{", "$0 mistake;");
      assertThat(dev.awaitError("post.glsl")).containsPattern("post.glsl:\\d+: .*mistake");
      int[] withError = look(dev);
      assertThat(brightness(withError)).isGreaterThan(brightness(plain) + 40);
      assertThat(differing(Arrays.copyOf(withError, 240 * 12), Arrays.copyOf(inverted, 240 * 12)))
          .as("the error's card")
          .isGreaterThan(300);

      edit("post.glsl", "mistake;", "");
      dev.awaitError("Swapped in hotplate.render");
      edit("post.glsl", "return textureLod", "return 9.0 + textureLod");
      dev.awaitError("Swapped in hotplate.render");
      assertThat(brightness(look(dev))).isLessThan(brightness(inverted) - 20);
      dev.finish().ok();
    }
  }

  private static double brightness(int[] pixels) {
    return IntStream.of(pixels).map(pixel -> pixel >> 8 & 0xff).average().orElseThrow();
  }

  @Test
  @Tag("full")
  void aTuningValueChangesTheRunningShift() throws IOException {
    try (Running dev = dev("codebread", "codebread-bundle")) {
      double usual = stride(dev, "up");
      edit("tuning.toml", "walk_speed = .*", "walk_speed = 1");
      dev.awaitError("Swapped in hotplate.codebread");
      assertThat(stride(dev, "down")).isCloseTo(usual / 4, Percentage.withPercentage(25));
      dev.finish().ok();
    }
  }

  /** How far a one-tick tap moves the first player. */
  private static double stride(Running dev, String action) throws IOException {
    Callable<Double> y = () -> Hotplate.parse(dev.ask("state")).at("/state/players/0/y").asDouble();
    double before = Hotplate.eventually(y, place -> place > 0);
    dev.type("tap 1 " + action);
    return Math.abs(Hotplate.eventually(y, place -> place != before) - before);
  }
}
