package hotplate.api.storage;

import java.nio.file.Path;

/**
 * The user's folders, offered as a service. They need not exist yet.
 *
 * @param settings for files that a person may edit
 * @param data for saves, packs, bundles and logs
 * @param cache for what can be made again
 */
public record Folders(Path settings, Path data, Path cache) {
  /** All folders under one, as {@code HOTPLATE_HOME} asks. */
  public static Folders under(Path home) {
    return new Folders(home, home, home.resolve("cache"));
  }

  /** Holds a folder for each game, with its saves and its {@link Storage}. */
  public Path saves() {
    return data.resolve("saves");
  }

  /** Holds the installed packs. */
  public Path packs() {
    return data.resolve("packs");
  }

  /** Holds the user's bundles with code in them. */
  public Path bundles() {
    return data.resolve("bundles");
  }

  /** Holds the log files. */
  public Path logs() {
    return data.resolve("logs");
  }
}
