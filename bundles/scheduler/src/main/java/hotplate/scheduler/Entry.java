package hotplate.scheduler;

import hotplate.api.memory.Handle;
import hotplate.api.schedule.Scheduled;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What animations and actions share: a slot in the pool, an index in the queue, and the named locks
 * that they hold.
 */
abstract sealed class Entry implements Scheduled permits Entry.Action, Animation {
  private final TickTimeline timeline;

  /** Null once it is over. */
  @Nullable Handle<Entry> handle;

  /** The tick of its next event. */
  long dueTick;

  /** Counts entries in the order of scheduling. */
  long sequence;

  int queueIndex;
  List<String> locks = List.of();

  Entry(TickTimeline timeline) {
    this.timeline = timeline;
  }

  /** Orders events of one tick, before the sequence does. */
  abstract long rank();

  @Override
  public final boolean pending() {
    return handle != null;
  }

  @Override
  public final void cancel() {
    timeline.retire(this);
  }

  @Override
  public final Scheduled holding(String lock) {
    if (pending()) {
      locks = new ArrayList<>(locks);
      locks.add(lock);
      timeline.acquire(lock);
    }
    return this;
  }

  /** Something to run at a tick. */
  static final class Action extends Entry {
    final Runnable body;

    Action(TickTimeline timeline, Runnable body) {
      super(timeline);
      this.body = body;
    }

    @Override
    long rank() {
      return Long.MAX_VALUE;
    }
  }
}
