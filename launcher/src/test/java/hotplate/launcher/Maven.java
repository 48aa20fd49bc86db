package hotplate.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Runs the installed Maven on a scratch project. */
final class Maven {
  private Maven() {}

  /** What it printed, and whether it succeeded. */
  record Build(boolean succeeded, String output) {}

  /** A PATH whose Maven gives an empty file for each library. */
  static String pathWithStandIn(Path folder) throws IOException {
    Path maven =
        Shell.script(
            folder.resolve("path/mvn"),
            "for last; do :; done",
            "sed -n 's|.*<artifactId>\\(.*\\)</artifactId><version>\\(.*\\)</version><classifier>\\(.*\\)</classifier>|\\1-\\2-\\3.jar|p' pom.xml |",
            "while read -r jar; do : >$jar; echo \"g:a:jar:1:compile:$PWD/$jar\"; done >\"${last#*=}\"");
    return maven.getParent() + ":" + System.getenv("PATH");
  }

  static Build run(Path project, String... arguments) throws IOException, InterruptedException {
    var command = new ArrayList<>(List.of(File.separatorChar == '\\' ? "mvn.cmd" : "mvn", "-B"));
    command.addAll(List.of(arguments));
    Path log = project.resolve("maven.log");
    var builder =
        new ProcessBuilder(command)
            .directory(project.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile());
    builder
        .environment()
        .merge("MAVEN_OPTS", "-XX:TieredStopAtLevel=1", (theirs, ours) -> theirs + " " + ours);
    Process maven = builder.start();
    try {
      assertThat(maven.waitFor(10, TimeUnit.MINUTES)).as("Maven ends").isTrue();
    } finally {
      maven.destroyForcibly();
    }
    return new Build(maven.exitValue() == 0, Files.readString(log));
  }
}
