package hotplate.codebread;

import hotplate.codebread.content.LibraryCache;
import hotplate.codebread.content.SourceCache;
import hotplate.codebread.save.Snapshots;
import hotplate.codebread.view.ShipSceneCache;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * What all games of one provider share. None of it is state: with empty caches a game plays the
 * same.
 */
record Caches(
    Snapshots snapshots,
    SourceCache sourceCache,
    LibraryCache libraryCache,
    ShipSceneCache shipSceneCache) {
  /** Static, because a rehearsal runs before the bundle has a component to hand it to. */
  private static final AtomicReference<@Nullable Caches> REHEARSED = new AtomicReference<>();

  static Caches empty() {
    return new Caches(new Snapshots(), new SourceCache(), new LibraryCache(), new ShipSceneCache());
  }

  /** The one that a rehearsal left, or else an empty one. */
  static Caches take() {
    return Objects.requireNonNullElseGet(REHEARSED.getAndSet(null), Caches::empty);
  }

  void leaveForTheGame() {
    REHEARSED.set(this);
  }
}
