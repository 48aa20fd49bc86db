package hotplate.api.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.storage.AtomicFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PartFileTest {
  private static final List<String> LEFT_BY_1_0_0 =
      List.of(
          ".9f3c2a7be01d4c55.part",
          ".f3c2a7be01d4c55.part",
          ".12345678901234567890.part",
          ".0b5e6f1c-77aa-4c1d-9e02-5d1f0c3b8a41.part",
          "pipelines8812345678901234567.part");

  @TempDir Path folder;

  /** Writes half a file, says so, and waits to be killed. */
  public static void main(String[] target) throws IOException {
    try (PartFile part = PartFile.beside(Path.of(target[0]))) {
      part.output().write(1);
      System.out.println("writing");
      System.in.read();
    }
  }

  private void save() throws IOException {
    AtomicFiles.write(folder.resolve("save"), new byte[1]);
  }

  private String[] names() {
    return folder.toFile().list();
  }

  private void ageAll() throws IOException {
    for (String name : names()) {
      Files.setLastModifiedTime(
          folder.resolve(name), FileTime.from(Instant.now().minus(Duration.ofDays(1))));
    }
  }

  @Test
  void anotherProcessesFileStaysWhileItLivesAndGoesOnceItIsKilled() throws IOException {
    Process writer =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                PartFileTest.class.getName(),
                folder.resolve("other").toString())
            .start();
    try {
      assertThat(writer.inputReader(UTF_8).readLine()).isEqualTo("writing");
      save();
      ageAll();
      save();
      assertThat(names()).hasSize(2);
    } finally {
      writer.destroyForcibly().onExit().join();
    }
    assertThat(names()).hasSize(2);
    save();
    assertThat(names()).containsExactly("save");
  }

  @Test
  void aFreshFileThatNobodyHoldsGoesAtOnceUnlessItIsYetToBeLocked() throws IOException {
    String empty = ".hotplate-0123456789abcdef-0000000000000001.part";
    Files.createFile(folder.resolve(empty));
    Files.writeString(folder.resolve(".hotplate-0123456789abcdef-0000000000000002.part"), "half");
    save();
    assertThat(names()).containsExactlyInAnyOrder("save", empty);
  }

  @Test
  void aFileOfThisProcessSurvivesASweepAndIsCommitted() throws IOException {
    try (PartFile part = PartFile.beside(folder.resolve("slow"))) {
      part.output().write(7);
      ageAll();
      save();
      part.commit();
    }
    assertThat(folder.resolve("slow")).hasBinaryContent(new byte[] {7});
  }

  @Test
  void whatTheFirstReleaseLeftGoesOnceItIsOld() throws IOException {
    for (String name : LEFT_BY_1_0_0) {
      Files.writeString(folder.resolve(name), "half");
    }
    save();
    assertThat(names()).containsAll(LEFT_BY_1_0_0);
    ageAll();
    save();
    assertThat(names()).containsExactly("save");
  }

  @Test
  void aUsersOwnFilesStay() throws IOException {
    List<String> own =
        List.of("film.mkv.part", ".part", ".cafe.part", ".2026.part", "pipelines2.part");
    for (String name : own) {
      Files.writeString(folder.resolve(name), "mine");
    }
    Files.createDirectory(folder.resolve(LEFT_BY_1_0_0.get(0)));
    ageAll();
    save();
    assertThat(names()).containsAll(own).contains(LEFT_BY_1_0_0.get(0));
  }
}
