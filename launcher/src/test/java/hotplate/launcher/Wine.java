package hotplate.launcher;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** A Windows of a test's own, with a screen and speakers. */
final class Wine implements AutoCloseable {
  final Desktop desktop = new Desktop("640x360");
  final PulseAudio pulse;

  private final Path folder;
  private final Map<String, String> environment;

  Wine(Path folder) throws IOException {
    this.folder = folder;
    pulse = new PulseAudio(folder.resolve("pulse"));
    pulse.plugIn("speakers");
    environment =
        Map.of(
            "WINEPREFIX", Files.createDirectory(folder.resolve("prefix")).toString(),
            "WINEDEBUG", "-all",
            "WINEDLLOVERRIDES", "mscoree,mshtml=;winemenubuilder.exe,winealsa.drv=d",
            "PULSE_SERVER", pulse.address(),
            "DISPLAY", desktop.display());
    // Wine's services would keep a pipe open.
    String boot = "wineserver -p600 && wine wineboot -i && wine winecfg -v win10";
    Shell.run(folder, environment, "sh", "-c", "(" + boot + ") >boot.log 2>&1").ok();
    addRandomNumbers();
  }

  /** The QUIC library needs a function that Windows 10 has, and Wine 8 only under an older name. */
  private void addRandomNumbers() throws IOException {
    Path library = onC("windows/system32/bcryptprimitives.dll");
    if (!Files.exists(library)) {
      Files.writeString(
          folder.resolve("random.def"), "EXPORTS ProcessPrng=advapi32.SystemFunction036\n");
      Shell.run(folder, "ld", "-m", "i386pep", "--shared", "-e", "0", "-o", library, "random.def");
    }
  }

  /** A path on drive C. */
  Path onC(String path) {
    return folder.resolve("prefix/drive_c").resolve(path);
  }

  /** What Windows calls a path. */
  String nameOf(Path path) {
    return (path.startsWith(onC("")) ? "C:/" + onC("").relativize(path) : "Z:" + path)
        .replace('/', '\\');
  }

  /**
   * Makes a machine start a Windows program or script from the command prompt. It reads {@code
   * input.txt} in the working folder, if there is one, since Wine cannot read a pipe.
   *
   * @param temporary the value of TEMP, which Wine does not take from outside
   */
  Hotplate run(Hotplate machine, Path program, Path temporary) throws IOException {
    environment.forEach(machine::with);
    Path prompt =
        Files.writeString(
            folder.resolve("prompt.cmd"),
            "@echo off\r\nset \"TEMP=%SCRATCH%\"\r\nset \"TMP=%SCRATCH%\"\r\ncall %*\r\n");
    return machine
        .with("SCRATCH", nameOf(Files.createDirectories(temporary)))
        .with("PROGRAM", nameOf(program))
        .from(
            Shell.script(
                folder.resolve("start"),
                "input=input.txt; [ -f $input ] || input=/dev/null",
                "log=$(mktemp -p '%s')".formatted(folder),
                "wine cmd /c '%s' \"$PROGRAM\" \"$@\" <$input >$log.out 2>$log"
                    .formatted(nameOf(prompt)),
                "status=$?; cat $log.out; cat $log >&2; exit $status"));
  }

  @Override
  public void close() throws IOException {
    try (desktop;
        pulse) {
      Shell.run(folder, environment, "sh", "-c", "wineserver -k; wineserver -w");
      // It is full of links, of which JUnit warns.
      Shell.run(folder, "rm", "-rf", "prefix");
    }
  }
}
