package hotplate.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** Builds small bundles under the project's own parent pom, each against the same baseline. */
@Tag("full")
@ExtendWith(LocalRepositoryLock.class)
class BaselineIT {
  private static final String RELEASED = "void flip();";

  @TempDir Path folder;

  @Test
  void theBuildFailsOnAChangeThatThePackagesVersionDoesNotAdmit() throws Exception {
    Path baseline = releasedJar();
    module("unchanged", RELEASED, "1.0.0", baseline);
    module("added-quietly", RELEASED + " default void slide() {}", "1.0.0", baseline);
    module("added-as-minor", RELEASED + " default void slide() {}", "1.1.0", baseline);
    module("removed-as-minor", "", "1.1.0", baseline);
    Files.writeString(
        folder.resolve("pom.xml"),
        pom(
            folder,
            "all",
            "1",
            """
        <packaging>pom</packaging>
        <modules>
          <module>unchanged</module><module>added-quietly</module>
          <module>added-as-minor</module><module>removed-as-minor</module>
        </modules>"""));

    Maven.Build build = Maven.run(folder, "--fail-at-end", "-DskipTests", "verify");

    assertThat(build.succeeded()).isFalse();
    assertThat(build.output())
        .containsPattern("unchanged .* SUCCESS")
        .containsPattern("added-as-minor .* SUCCESS")
        .containsPattern("added-quietly .* FAILURE")
        .containsPattern("removed-as-minor .* FAILURE")
        .containsPattern("cube +PACKAGE +MINOR +1.0.0 +1.0.0 +1.1.0")
        .containsPattern("cube +PACKAGE +MAJOR +1.1.0 +1.0.0 +2.0.0");
  }

  private Path releasedJar() throws IOException {
    Path source = write(folder.resolve("released/cube/Cube.java"), cube(RELEASED));
    assertThat(
            javax.tools.ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "--release", "17", source.toString()))
        .isZero();
    String headers =
        """
        Manifest-Version: 1.0
        Bundle-ManifestVersion: 2
        Bundle-SymbolicName: cube
        Bundle-Version: 1.0.0
        Export-Package: cube;version="1.0.0"
        """;
    Path jar = folder.resolve("released.jar");
    try (var out =
        new JarOutputStream(
            Files.newOutputStream(jar),
            new Manifest(new ByteArrayInputStream(headers.getBytes(UTF_8))))) {
      out.putNextEntry(new JarEntry("cube/Cube.class"));
      Files.copy(source.resolveSibling("Cube.class"), out);
    }
    return jar;
  }

  private void module(String name, String methods, String version, Path baseline)
      throws IOException {
    Path module = folder.resolve(name);
    write(module.resolve("src/main/java/cube/Cube.java"), cube(methods));
    write(module.resolve("src/main/java/inner/Solver.java"), "package inner; class Solver {}");
    write(
        module.resolve("bnd.bnd"),
        "Bundle-SymbolicName: cube\n-exportcontents: cube;version=" + version);
    write(module.resolve("pom.xml"), pom(module, name, version, ""));
    Files.copy(baseline, module.resolve("baseline.jar"));
  }

  private static String cube(String methods) {
    return "package cube; public interface Cube { " + methods + " }";
  }

  private static String pom(Path module, String name, String version, String more)
      throws IOException {
    Path parent = Path.of("..", "pom.xml").toRealPath();
    String parentVersion =
        Files.readString(parent).replaceFirst("(?s).*?<version>(.*?)</version>.*", "$1");
    return """
        <project>
          <modelVersion>4.0.0</modelVersion>
          <parent>
            <groupId>hotplate</groupId><artifactId>hotplate-parent</artifactId><version>%s</version>
            <relativePath>%s</relativePath>
          </parent>
          <artifactId>%s</artifactId><version>%s</version>
          %s
        </project>"""
        .formatted(parentVersion, module.toRealPath().relativize(parent), name, version, more);
  }

  private static Path write(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }
}
