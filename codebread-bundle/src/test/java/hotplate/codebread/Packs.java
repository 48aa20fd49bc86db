package hotplate.codebread;

import hotplate.testkit.FolderContent;
import java.net.URISyntaxException;
import java.nio.file.Path;

/** Content for tests. */
final class Packs {
  private Packs() {}

  /** The game's own pack. */
  static FolderContent base() {
    try {
      return new FolderContent()
          .add(
              "codebread", Path.of(Packs.class.getResource("/pack/pack.toml").toURI()).getParent());
    } catch (URISyntaxException e) {
      throw new AssertionError(e);
    }
  }
}
