package hotplate.api.file;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileWatchTest {
  @TempDir Path folder;

  @Test
  void aChangeIsReportedOnceAfterTheFileHasStoodStill() throws IOException {
    Path file = Files.writeString(folder.resolve("a"), "old");
    var watch = new FileWatch(file);
    assertThat(watch.poll()).isFalse();

    Files.writeString(file, "");
    assertThat(watch.poll()).isFalse();
    Files.writeString(file, "the new");
    assertThat(new boolean[] {watch.poll(), watch.poll(), watch.poll()})
        .containsExactly(false, true, false);

    Files.delete(file);
    assertThat(new boolean[] {watch.poll(), watch.poll(), watch.exists()})
        .containsExactly(false, true, false);
  }

  @Test
  void aFileRenamedOverAnotherOfTheSameTimeAndSizeIsAChange() throws IOException {
    Path file = Files.writeString(folder.resolve("a"), "old");
    Path other = Files.writeString(folder.resolve("b"), "new");
    Files.setLastModifiedTime(other, Files.getLastModifiedTime(file));
    FileStamp before = FileStamp.read(file).orElseThrow();

    Files.move(other, file, StandardCopyOption.REPLACE_EXISTING);

    assertThat(FileStamp.read(file).orElseThrow().digest()).isNotEqualTo(before.digest());
  }

  @Test
  void sourcesAreListedWhileAnEditorsTemporaryFilesComeAndGo() throws Exception {
    Path source = Files.createFile(folder.resolve("A.java"));
    var editor =
        new FutureTask<Path>(
            () -> {
              Path temporary = Files.createFile(folder.resolve("0.tmp"));
              for (int save = 1; save < 2000; save++) {
                temporary = Files.move(temporary, folder.resolve(save + ".tmp"));
              }
              return temporary;
            });
    new Thread(editor).start();
    while (!editor.isDone()) {
      assertThat(FileStamp.readSources(folder)).containsKey(source);
    }
    assertThat(FileStamp.readSources(folder)).containsOnlyKeys(source, editor.get());
  }

  @Test
  void sourcesLeaveOutAnEditorsOwnFiles() throws IOException {
    Path sub = Files.createDirectory(folder.resolve("sub"));
    for (String name : new String[] {"A.java", ".A.java.swp", "#A.java#", "A.java~"}) {
      Files.createFile(sub.resolve(name));
    }
    assertThat(FileStamp.readSources(folder)).containsOnlyKeys(sub.resolve("A.java"));
  }
}
