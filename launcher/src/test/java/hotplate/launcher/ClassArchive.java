package hotplate.launcher;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Java's archive of the classes that a run loads, which takes a third off each test's starts. */
final class ClassArchive {
  private static final Path FOLDER = Path.of("target", "class-archive").toAbsolutePath();
  private static boolean made;

  private ClassArchive() {}

  /** The option that makes Java use it. The first call makes the archive. */
  static synchronized String option() throws IOException {
    // The start script splits options at spaces.
    String file = FOLDER.resolve("classes.jsa").toString();
    if (file.contains(" ")) {
      return "";
    }
    if (!made) {
      new Hotplate(Files.createDirectories(FOLDER))
          .with(Hotplate.JAVA_OPTIONS, "-XX:ArchiveClassesAtExit=" + file)
          .run("play codebread --headless --seconds 0.1 --size 64x36 --screenshot a.png --json")
          .ok();
      made = true;
    }
    return "-XX:SharedArchiveFile=" + file;
  }
}
