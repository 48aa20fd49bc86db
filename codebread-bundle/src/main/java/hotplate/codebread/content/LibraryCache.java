package hotplate.codebread.content;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Keeps the last few libraries that were read, since a restore rarely finds its files changed. */
public final class LibraryCache {
  /** All installed files and those of one shift, for each of two open games. */
  private static final int MOST = 4;

  /** The most recently used comes last. */
  private final Map<List<Source>, Library> libraries = new LinkedHashMap<>(16, 0.75f, true);

  public synchronized Library read(List<Source> sources) {
    Library library = libraries.computeIfAbsent(List.copyOf(sources), Library::new);
    if (libraries.size() > MOST) {
      libraries.remove(libraries.keySet().iterator().next());
    }
    return library;
  }
}
