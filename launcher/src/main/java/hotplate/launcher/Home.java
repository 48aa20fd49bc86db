package hotplate.launcher;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The user's folders: the system's usual ones, unless {@code HOTPLATE_HOME} names another. */
record Home(Path settings, Path data, Path cache) {
  /** Takes the name that the folders have: Hotplate's, or an exported game's id. */
  static Home find(String program, SystemKind system, Map<String, String> environment, Path user) {
    return chosen(environment)
        .map(Home::in)
        .orElseGet(() -> usual(program, system, environment, user));
  }

  /** The one folder that the user has named for everything. */
  static Optional<Path> chosen(Map<String, String> environment) {
    return variable(environment, "HOTPLATE_HOME");
  }

  private static Home usual(
      String program, SystemKind system, Map<String, String> environment, Path user) {
    return switch (system) {
      case WINDOWS -> {
        Path roaming = variable(environment, "APPDATA").orElse(user.resolve("AppData/Roaming"));
        Path local = variable(environment, "LOCALAPPDATA").orElse(user.resolve("AppData/Local"));
        yield new Home(
            roaming.resolve(program).resolve("config"),
            roaming.resolve(program).resolve("data"),
            local.resolve(program).resolve("cache"));
      }
      case MACOS -> {
        Path support = user.resolve("Library/Application Support").resolve(program);
        yield new Home(support, support, user.resolve("Library/Caches").resolve(program));
      }
      case UNIX -> {
        String name = program.toLowerCase(Locale.ROOT);
        yield new Home(
            variable(environment, "XDG_CONFIG_HOME").orElse(user.resolve(".config")).resolve(name),
            variable(environment, "XDG_DATA_HOME")
                .orElse(user.resolve(".local/share"))
                .resolve(name),
            variable(environment, "XDG_CACHE_HOME").orElse(user.resolve(".cache")).resolve(name));
      }
    };
  }

  private static Optional<Path> variable(Map<String, String> environment, String name) {
    return Optional.ofNullable(environment.get(name)).filter(text -> !text.isBlank()).map(Path::of);
  }

  /** Keeps everything in one folder. */
  static Home in(Path folder) {
    Path home = folder.toAbsolutePath().normalize();
    return new Home(home, home, home.resolve("cache"));
  }
}
