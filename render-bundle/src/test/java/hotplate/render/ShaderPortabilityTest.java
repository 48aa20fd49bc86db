package hotplate.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ShaderPortabilityTest {
  /** Metal's first tier, which older Intel Macs have, allows both only with one 32-bit channel. */
  @Test
  void noShaderBothReadsAndWritesAnImage() throws IOException {
    List<String> images = new ArrayList<>();
    try (Stream<Path> files = Files.walk(Path.of("src/main/shaders"))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        Files.readAllLines(file).stream()
            .filter(line -> line.matches(".*\\buniform\\b.*\\b[iu]?image\\w+ .*"))
            .forEach(line -> images.add(file.getFileName() + ": " + line));
      }
    }
    assertThat(images).isNotEmpty().allMatch(line -> line.matches(".*\\b(read|write)only\\b.*"));
  }
}
