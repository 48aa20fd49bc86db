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

  public Path saves() {
    return data.resolve("saves");
  }

  public Path packs() {
    return data.resolve("packs");
  }

  public Path bundles() {
    return data.resolve("bundles");
  }

  public Path logs() {
    return data.resolve("logs");
  }
}
