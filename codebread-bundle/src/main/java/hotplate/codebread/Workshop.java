package hotplate.codebread;

import hotplate.api.game.StateCodec;
import hotplate.codebread.content.Shelf;
import hotplate.codebread.view.Scenery;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** The caches that outlast a game. Nothing in them is state: an empty workshop plays the same. */
record Workshop(StateCodec codec, Shelf shelf, Scenery scenery) {
  /** Static, because a rehearsal runs before the bundle has a component to hand it to. */
  private static final AtomicReference<@Nullable Workshop> REHEARSED = new AtomicReference<>();

  static Workshop empty() {
    return new Workshop(StateCodec.withoutNulls(), new Shelf(), new Scenery());
  }

  /** The one that a rehearsal left, or else an empty one. */
  static Workshop take() {
    return Objects.requireNonNullElseGet(REHEARSED.getAndSet(null), Workshop::empty);
  }

  void leaveForTheGame() {
    REHEARSED.set(this);
  }
}
