package hotplate.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code ./hotplate} on machines that lack things, each played by a PATH of stand-ins. */
class SetupIT {
  @TempDir Path folder;
  private Path path;
  private final Map<String, String> environment = new HashMap<>();

  @BeforeEach
  void bareMachine() throws IOException {
    path =
        Shell.only(
            folder.resolve("path"),
            "bash sh env dirname readlink sed grep mkdir touch mv cp tee find uname"
                .split(" ", -1));
    Shell.run(
        folder,
        "cp",
        "-R",
        Hotplate.CHECKOUT.resolve("hotplate"),
        Hotplate.CHECKOUT.resolve("scripts"),
        ".");
    environment.putAll(
        Map.of("PATH", path.toString(), "JAVA_HOME", "", "VK_DRIVER_FILES", "some.json"));
    Shell.script(folder.resolve("packages/javac"), "echo javac 17.0.1");
    Shell.script(folder.resolve("packages/hotplate"), "echo started \"$@\"");
    Shell.script(
        folder.resolve("packages/mvn"),
        "mkdir -p launcher/target/hotplate/bin",
        "cp packages/hotplate launcher/target/hotplate/bin");
  }

  private void command(String name, String... lines) throws IOException {
    Shell.script(path.resolve(name), lines);
  }

  private void workingApt() throws IOException {
    command("apt-get", "case $1 in install) cp packages/javac packages/mvn path ;; esac");
  }

  private Hotplate.Exit start() throws IOException {
    return Shell.run(folder, environment, folder.resolve("hotplate"), "doctor");
  }

  /** Types an answer on a terminal. */
  private Hotplate.Exit startAndAnswer(String answer) throws IOException {
    environment.put("SHELL", "/bin/sh");
    return Shell.run(
        folder,
        environment,
        "/bin/sh",
        "-c",
        "echo " + answer + " | " + Shell.find("script") + " -qec './hotplate doctor' /dev/null");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "apt-get sudo | sudo apt-get update && sudo apt-get install -y \\S+-jdk-headless maven",
        "apt-get      | su -l -c 'apt-get update && apt-get install -y \\S+ maven'",
        "dnf sudo     | sudo dnf install -y java-latest-openjdk-devel maven",
        "pacman sudo  | sudo pacman -S --needed jdk-openjdk maven",
        "brew sudo    | brew install openjdk maven",
        "sudo         | with your system's package manager, install: jdk maven"
      })
  void withNoTerminalItRunsNothingAndPrintsOneCommand(String tools, String expected)
      throws IOException {
    command("id", "echo 1000");
    for (String tool : tools.split(" ", -1)) {
      command(tool, "touch ran");
    }

    Hotplate.Exit exit = start();

    assertThat(exit.status()).isEqualTo(1);
    assertThat(exit.err()).matches("Hotplate needs jdk maven.*\n  " + expected + "\n");
    assertThat(folder.resolve("ran")).doesNotExist();
  }

  @Test
  void rootInstallsUnattendedAndBuildsOnlyWhatIsOutOfDate() throws IOException {
    command("id", "echo 0");
    workingApt();

    assertThat(start().ok().out()).isEqualTo("started doctor\n");
    assertThat(start().ok().err()).isEmpty();

    Files.setLastModifiedTime(folder.resolve("launcher/target/built"), FileTime.fromMillis(0));
    Files.writeString(folder.resolve("pom.xml"), "");
    command("mvn", "echo '[INFO] Noise'", "echo '[ERROR] A.java:3 broken'", "exit 1");
    assertThat(start())
        .isEqualTo(new Hotplate.Exit(1, "", "Building Hotplate...\n[ERROR] A.java:3 broken\n"));
  }

  @Test
  void onATerminalItAsksBeforeUsingSudo() throws IOException {
    command("id", "echo 1000");
    command("sudo", "touch ran", "exec \"$@\"");
    workingApt();

    assertThat(startAndAnswer("n").out()).contains("[Y/n]", "sudo apt-get install");
    assertThat(folder.resolve("ran")).doesNotExist();
    assertThat(startAndAnswer("y").ok().out()).contains("started doctor");
  }

  @Test
  void anOldJdkThatInstallingCannotReplaceIsNamed() throws IOException {
    command("id", "echo 0");
    command("apt-get", "cp packages/mvn path");
    command("javac", "echo javac 11.0.2");
    assertThat(start().err()).contains("no usable jdk").doesNotContain("Building");

    environment.put("JAVA_HOME", "/no/such/jdk");
    assertThat(start().complaint()).contains("JAVA_HOME is /no/such/jdk");
  }
}
