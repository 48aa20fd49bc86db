package hotplate.host.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BackgroundStorageTest {
  private static final byte[] BYTES = {1};

  @TempDir Path folder;
  private final List<String> warnings = new ArrayList<>();

  private BackgroundStorage storage(Executor writer) {
    return new BackgroundStorage(new DiskStorage(folder.resolve("data")), writer, warnings::add);
  }

  @Test
  void theCallerNeverWaitsForTheDiskAndReadsItsOwnWrites() {
    var queued = new ArrayList<Runnable>();
    BackgroundStorage storage = storage(queued::add);

    storage.write("a", BYTES);
    storage.write("b", BYTES);
    storage.delete("a");

    assertThat(folder).isEmptyDirectory();
    assertThat(storage.read("b")).hasValue(BYTES);
    assertThat(storage.read("a")).isEmpty();
    assertThat(storage.names("")).containsExactly("b");
    queued.forEach(Runnable::run);
    assertThat(folder.resolve("data").toFile().list()).containsExactly("b");
  }

  @Test
  void aRefusedWriteIsNamedOnceAndTriedAgainAndNothingIsDeletedMeanwhile() throws IOException {
    BackgroundStorage storage = storage(Runnable::run);
    storage.write("draft", BYTES);
    Path obstacle = Files.createFile(folder.resolve("data/levels"));

    storage.write("levels/a", new byte[] {2});
    storage.write("levels/a", BYTES);
    storage.delete("draft");

    assertThat(warnings).singleElement().asString().contains("levels", "cannot be written");
    assertThat(folder.resolve("data/draft")).exists();
    Files.delete(obstacle);
    storage.flush();
    assertThat(folder.resolve("data/levels/a")).hasBinaryContent(BYTES);
    assertThat(folder.resolve("data/draft")).doesNotExist();
  }

  @Test
  void anExportThatIsRefusedLeavesACopyAndSaysWhere() throws IOException {
    BackgroundStorage storage = storage(Runnable::run);

    storage.export(Files.createFile(folder.resolve("plain")).resolve("my lével.level"), BYTES);

    String copy = storage.names("").get(0);
    assertThat(storage.read(copy)).hasValue(BYTES);
    assertThat(warnings)
        .singleElement()
        .asString()
        .contains("cannot be written", storage.location(copy).toString());
  }
}
