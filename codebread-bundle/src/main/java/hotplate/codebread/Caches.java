package hotplate.codebread;

import hotplate.codebread.content.LibraryCache;
import hotplate.codebread.content.SourceCache;
import hotplate.codebread.save.Snapshots;
import hotplate.codebread.view.ShipSceneCache;

/**
 * What all games of one provider share. None of it is state: with empty caches a game plays the
 * same.
 */
record Caches(
    Snapshots snapshots,
    SourceCache sourceCache,
    LibraryCache libraryCache,
    ShipSceneCache shipSceneCache) {
  static Caches empty() {
    return new Caches(new Snapshots(), new SourceCache(), new LibraryCache(), new ShipSceneCache());
  }
}
