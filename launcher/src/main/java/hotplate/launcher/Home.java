package hotplate.launcher;

import dev.dirs.ProjectDirectories;
import java.nio.file.Path;

/** The user's folders: the system's usual ones, unless {@code HOTPLATE_HOME} names another. */
record Home(Path settings, Path data, Path cache) {
  /** Takes the name that the folders have: Hotplate's, or an exported game's id. */
  static Home find(String program) {
    String chosen = System.getenv("HOTPLATE_HOME");
    if (chosen != null && !chosen.isBlank()) {
      return in(Path.of(chosen));
    }
    var usual = ProjectDirectories.from("", "", program);
    return new Home(Path.of(usual.configDir), Path.of(usual.dataDir), Path.of(usual.cacheDir));
  }

  /** Keeps everything in one folder. */
  static Home in(Path folder) {
    Path home = folder.toAbsolutePath().normalize();
    return new Home(home, home, home.resolve("cache"));
  }
}
