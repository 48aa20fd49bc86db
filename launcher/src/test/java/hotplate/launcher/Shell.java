package hotplate.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import java.util.stream.Stream;

/** The system's commands, and stand-ins for them. */
final class Shell {
  private Shell() {}

  /** Runs a command with no input. */
  static Hotplate.Exit run(Path folder, Map<String, String> environment, Object... words)
      throws IOException {
    var builder =
        new ProcessBuilder(Stream.of(words).map(Object::toString).toList())
            .directory(folder.toFile());
    builder.environment().putAll(environment);
    try (var running = new Running(builder.start())) {
      return running.finish();
    }
  }

  /** Runs a command that must succeed, and returns its output. */
  static String run(Path folder, Object... words) throws IOException {
    return run(folder, Map.of(), words).ok().out();
  }

  /** Writes an executable shell script. */
  static Path script(Path file, String... lines) throws IOException {
    Files.createDirectories(file.getParent());
    Files.writeString(file, "#!/bin/sh\n" + String.join("\n", lines) + "\n", UTF_8);
    return Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwxr-xr-x"));
  }

  /** Makes a folder for the PATH that has these of the system's commands, and no other. */
  static Path only(Path folder, String... commands) throws IOException {
    Files.createDirectories(folder);
    for (String command : commands) {
      script(folder.resolve(command), "exec '" + find(command) + "' \"$@\"");
    }
    return folder;
  }

  static Path find(String command) {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
        .map(folder -> Path.of(folder, command))
        .filter(Files::isExecutable)
        .findFirst()
        .orElseThrow(() -> new AssertionError(command + " is not installed"));
  }

  /** The home of the JDK that runs the tests, and of each other one from 17 on. */
  static List<Path> jdks() throws IOException {
    var homes = new TreeSet<>(List.of(Path.of(System.getProperty("java.home")).toRealPath()));
    for (File home :
        Objects.requireNonNullElse(new File("/usr/lib/jvm").listFiles(), new File[0])) {
      Path release = home.toPath().resolve("release");
      if (new File(home, "bin/javac").exists()
          && Files.exists(release)
          && Files.readString(release).matches("(?s).*JAVA_VERSION=\"(1[7-9]|[2-9]\\d)\\b.*")) {
        homes.add(home.toPath().toRealPath());
      }
    }
    return List.copyOf(homes);
  }
}
