package hotplate.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.Map;
import org.joml.Matrix4f;
import org.junit.jupiter.api.Test;
import org.lwjgl.Version;
import org.slf4j.Logger;
import picocli.CommandLine;

class SharedPackagesTest {
  /** A library that is upgraded in the pom must be exported under its new number. */
  @Test
  void eachLibraryIsExportedWithTheVersionOfItsJar() {
    Map<String, Class<?>> samples =
        Map.of(
            "org.lwjgl",
            Version.class,
            "org.joml",
            Matrix4f.class,
            "org.slf4j",
            Logger.class,
            "picocli",
            CommandLine.class,
            "com.fasterxml.jackson.databind",
            ObjectMapper.class);

    assertThat(SharedPackages.BY_VERSION)
        .hasSameSizeAs(samples)
        .allSatisfy(
            (version, packages) -> {
              Class<?> sample =
                  samples.get(
                      packages.stream().filter(samples::containsKey).findFirst().orElseThrow());
              assertThat(sample.getProtectionDomain().getCodeSource().getLocation().getPath())
                  .contains("-" + version + ".");
            });
  }
}
