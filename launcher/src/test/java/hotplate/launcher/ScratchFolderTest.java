package hotplate.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScratchFolderTest {
  @Test
  void onlyItsOwnerMayEnterIt(@TempDir Path temporary) throws IOException {
    try (var scratch = ScratchFolder.createIn(temporary)) {
      assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(scratch.path())))
          .isEqualTo("rwx------");
    }
  }

  @Test
  void closingClearsItsOwnAndAKilledRunsButNotALivingOnes(@TempDir Path temporary)
      throws IOException {
    Files.createDirectories(temporary.resolve("hotplate-run-999999999-1/felix"));
    Path other = Files.createDirectories(temporary.resolve("hotplate-notes"));
    try (var living = ScratchFolder.createIn(temporary)) {
      try (var own = ScratchFolder.createIn(temporary)) {
        Files.createFile(own.path().resolve("bundle-1.jar"));
      }

      assertThat(temporary.toFile().listFiles())
          .containsExactlyInAnyOrder(living.path().toFile(), other.toFile());
    }
  }
}
