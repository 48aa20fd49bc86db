package hotplate.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What the start script does about a user's locale and sound server. */
class LinuxDesktopIT extends WholeProduct {
  private static final Path START = Hotplate.INSTALL.resolve("bin/hotplate");

  @Test
  void aLocaleThatIsNotInstalledStillNamesFilesOutsideAscii() throws IOException {
    hotplate.write("s.txt", "0 save Gru\u0308n", "0 save किताब", "0.1 load GRÜN", "0.1 load किताब");
    // In a shell, since this test's own Java may be unable to name the folder.
    Path script =
        Shell.script(
            folder.resolve("play"),
            "trap 'rm -rf Jürgen' EXIT",
            "unset LC_ALL LC_CTYPE",
            "export LANG=de_LU.UTF-8 LC_TIME=xx_XX HOTPLATE_HOME=Jürgen",
            "export HOTPLATE_JAVA_OPTIONS=-XX:TieredStopAtLevel=1",
            "sh \"$1\" play qubi --headless --script s.txt && test -f Jürgen/saves/qubi/grün.save");

    assertThat(Shell.run(folder, Map.of(), script, START).ok().err()).isEmpty();
  }

  @Test
  void javaIsStillToldTheLanguageAndTheMixerTheName() throws IOException {
    Shell.script(folder.resolve("jdk/bin/java"), "printf '%s\\n' \"$@\" \"$PULSE_PROP\"");
    hotplate.write("jdk/release", "JAVA_VERSION=\"21\"");
    hotplate.with("JAVA_HOME", folder + "/jdk").with("LC_ALL", "ja_ZZ.UTF-8@x");

    assertThat(hotplate.run("doctor").ok().out())
        .contains("-Duser.language=ja\n", "-Duser.country=ZZ\n", "application.name=\"Hotplate\"");
  }
}
