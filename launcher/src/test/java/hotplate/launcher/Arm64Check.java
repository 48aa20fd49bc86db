package hotplate.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** The portable archive on Debian's Java and Mesa for arm64, under QEMU. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@ExtendWith(LocalRepositoryLock.class)
class Arm64Check extends PlatformCheck {
  private Path install;

  @BeforeAll
  void unpack(@TempDir Path shared) throws IOException {
    install = unzip(pack(shared, "portable").get(0), shared.resolve("games"));
  }

  @BeforeEach
  void emulate() throws IOException {
    Path root = fetched("arm64");
    Path java = findIn(root.resolve("usr/lib/jvm"), "bin/java");
    Shell.script(
        folder.resolve("jdk/bin/java"),
        "exec qemu-aarch64 -cpu cortex-a72 -L '%s' '%s' \"$@\"".formatted(root, java));
    Files.copy(java.resolveSibling("../release"), folder.resolve("jdk/release"));
    withDrivers(hotplate, findIn(root.resolve("usr/share/vulkan"), "lvp_icd.*json").toString())
        .from(install.resolve("bin/hotplate"))
        .with("JAVA_HOME", folder + "/jdk")
        .with(Hotplate.JAVA_OPTIONS, "-XX:TieredStopAtLevel=1 -Dhotplate.watchdog=0");
  }

  /** Mesa crashes under QEMU at the presets above this one. */
  @Test
  void qubiIsWonAndDrawnAsOnX64() throws IOException {
    assertWinsQubi(hotplate, "low", "");
  }

  @Test
  void codeBreadAndItsAirEndInTheSameStateAsOnX64() throws IOException {
    String play = "play codebread --seconds 0.5 --fluid cpu --headless --json";
    assertThat(hotplate.run(play).json().get("digest"))
        .isEqualTo(guest.asProcess().run(play).json().get("digest"));
  }
}
