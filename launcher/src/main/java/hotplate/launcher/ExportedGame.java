package hotplate.launcher;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Properties;

/** The one game of an installation that {@code hotplate export} has written. */
record ExportedGame(String id, String title, String version) {
  /** Empty in Hotplate itself. */
  static Optional<ExportedGame> in(Path install) throws IOException {
    Path file = install.resolve("game.properties");
    if (!Files.exists(file)) {
      return Optional.empty();
    }
    var game = new Properties();
    try (Reader in = Files.newBufferedReader(file)) {
      game.load(in);
    }
    String id = game.getProperty("id", "");
    if (!id.matches("[a-z][a-z0-9-]*")) {
      throw new IOException(file + " names no game");
    }
    return Optional.of(
        new ExportedGame(id, game.getProperty("title", id), game.getProperty("version", "")));
  }

  /** Tells the host and the window, through system properties. */
  void announce() {
    System.setProperty("hotplate.game", id);
    System.setProperty("hotplate.title", title);
    System.setProperty("hotplate.version", version);
  }
}
