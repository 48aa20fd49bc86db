package hotplate.packs.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hotplate.api.problem.ProblemException;
import hotplate.api.storage.AtomicFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NewFolderTest {
  private static final Map<String, byte[]> FILES =
      Map.of("a/b/one", new byte[] {1}, "a/two", new byte[] {2}, "three", new byte[] {3});

  @TempDir Path home;

  private void assertRetryWorks(Path folder) {
    new NewFolder(folder, FILES, AtomicFiles::write).write();
    FILES.forEach((path, bytes) -> assertThat(folder.resolve(path)).hasBinaryContent(bytes));
  }

  private static void failAfter(int files, Path folder) {
    var room = new AtomicInteger(files);
    NewFolder.FileWriter fillingDisk =
        (file, bytes) -> {
          Files.createDirectories(file.getParent());
          if (room.getAndDecrement() == 0) {
            throw new IOException("No space left on device");
          }
          AtomicFiles.write(file, bytes);
        };
    assertThatThrownBy(new NewFolder(folder, FILES, fillingDisk)::write)
        .isInstanceOf(ProblemException.class)
        .hasMessageContaining("No space left");
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2})
  void aFullDiskLeavesNothingInTheWayOfARetry(int filesThatFit) {
    Path folder = home.resolve("packs/mine");
    failAfter(filesThatFit, folder);
    assertThat(home).isEmptyDirectory();
    assertRetryWorks(folder);
  }

  @Test
  void whatWasThereBeforeAFailureStays() throws IOException {
    Files.createDirectory(home.resolve(".git"));
    failAfter(2, home);
    assertThat(home.toFile().list()).containsExactly(".git");
  }

  @Test
  void whatAKilledAttemptLeftIsCompleted() throws IOException {
    AtomicFiles.write(home.resolve("a/b/one"), new byte[] {1});
    Files.writeString(home.resolve("a/.hotplate-0123456789abcdef-0123456789abcdef.part"), "2");
    assertRetryWorks(home);
    assertThat(home.resolve("a").toFile().list()).containsExactlyInAnyOrder("b", "two");
  }

  @ParameterizedTest
  @ValueSource(strings = {"a/b/one", "a/notes", "other/one"})
  void aFileOfTheUsersIsNeverTouched(String path) throws IOException {
    AtomicFiles.write(home.resolve(path), new byte[] {9});
    assertThatThrownBy(new NewFolder(home, FILES, AtomicFiles::write)::write)
        .isInstanceOf(ProblemException.class)
        .hasMessageContaining("not an empty folder");
    assertThat(home.resolve(path)).hasBinaryContent(new byte[] {9});
    assertThat(home.resolve("three")).doesNotExist();
  }
}
