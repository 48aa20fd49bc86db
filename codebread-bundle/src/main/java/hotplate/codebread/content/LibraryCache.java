package hotplate.codebread.content;

import hotplate.codebread.rules.catalog.RecentCache;
import java.util.List;

/** Keeps the last few libraries that were read, since a restore rarely finds its files changed. */
public final class LibraryCache {
  /** All installed files and those of one shift, for each of two open games. */
  private static final int MOST = 4;

  private final RecentCache<List<Source>, Library> libraries = new RecentCache<>(MOST);

  public Library read(List<Source> sources) {
    return libraries.get(List.copyOf(sources), Library::new);
  }
}
