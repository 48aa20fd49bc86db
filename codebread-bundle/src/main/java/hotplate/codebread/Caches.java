package hotplate.codebread;

import hotplate.api.game.StateCodec;
import hotplate.codebread.content.LibraryCache;
import hotplate.codebread.view.ShipSceneCache;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** The caches that outlast a game. Nothing in them is state: an empty workshop plays the same. */
record Caches(StateCodec codec, LibraryCache libraryCache, ShipSceneCache shipSceneCache) {
  /** Static, because a rehearsal runs before the bundle has a component to hand it to. */
  private static final AtomicReference<@Nullable Caches> REHEARSED = new AtomicReference<>();

  static Caches empty() {
    return new Caches(StateCodec.withoutNulls(), new LibraryCache(), new ShipSceneCache());
  }

  /** The one that a rehearsal left, or else an empty one. */
  static Caches take() {
    return Objects.requireNonNullElseGet(REHEARSED.getAndSet(null), Caches::empty);
  }

  void leaveForTheGame() {
    REHEARSED.set(this);
  }
}
