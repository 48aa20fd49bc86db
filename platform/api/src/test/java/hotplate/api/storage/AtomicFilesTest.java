package hotplate.api.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AtomicFilesTest {
  @TempDir Path folder;

  @Test
  void replacesAFileAndLeavesNothingBeside() throws IOException {
    Path file = folder.resolve("new/a");
    AtomicFiles.write(file, new byte[] {1, 2});
    AtomicFiles.write(file, new byte[] {3});

    assertThat(file).hasBinaryContent(new byte[] {3});
    assertThat(file.getParent().toFile().list()).containsExactly("a");
  }

  @Test
  void aRenameThatFailsLeavesWhatWasThere() throws IOException {
    Path kept =
        Files.writeString(Files.createDirectory(folder.resolve("a")).resolve("kept"), "kept");

    assertThatThrownBy(() -> AtomicFiles.write(folder.resolve("a"), new byte[1]))
        .isInstanceOf(IOException.class);

    assertThat(kept).hasContent("kept");
    assertThat(folder.toFile().list()).containsExactly("a");
  }
}
