package hotplate.codebread.content;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the last library that was read, since most restores and most edits to packs leave its files
 * as they were.
 */
public final class LibraryCache {
  private List<Source> sources = List.of();
  private @Nullable Library library;

  public Library read(List<Source> wanted) {
    if (library == null || !sources.equals(wanted)) {
      library = new Library(wanted);
      sources = List.copyOf(wanted);
    }
    return library;
  }
}
