package hotplate.scheduler;

import hotplate.api.memory.Pool;
import hotplate.api.schedule.FloatSetter;
import hotplate.api.schedule.Interpolator;
import hotplate.api.schedule.Scheduled;
import hotplate.api.schedule.Span;
import hotplate.api.schedule.Timeline;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Jumps from event to event, so a step costs what happens in it and not its length. */
final class TickTimeline implements Timeline {
  private final Pool<Entry> entries;
  private final Consumer<Timeline> onClose;
  private final EventQueue queue = new EventQueue();
  private final RunningAnimations running = new RunningAnimations();
  private final Map<String, Integer> lockHolders = new HashMap<>();
  private final Map<Class<?>, Interpolator<?>> interpolators = new HashMap<>();
  private final Vector3f scratchVector = new Vector3f();
  private final Quaternionf scratchRotation = new Quaternionf();
  private final Interpolator<Quaternionfc> spherical = (a, b, t) -> a.slerp(b, t, scratchRotation);
  private long now;
  private long nextSequence;
  private boolean advancing;
  private boolean closed;

  TickTimeline(Pool<Entry> entries, long nowTick, Consumer<Timeline> onClose) {
    this.entries = entries;
    this.now = nowTick;
    this.onClose = onClose;
  }

  @Override
  public long now() {
    return now;
  }

  @Override
  public Scheduled animate(Span span, float from, float to, FloatSetter target) {
    return schedule(new Animation.OfFloat(this, span, from, to, target));
  }

  @Override
  public Scheduled animate(
      Span span, Vector3fc from, Vector3fc to, Consumer<? super Vector3fc> target) {
    return schedule(new Animation.OfVector(this, span, from, to, scratchVector, target));
  }

  @Override
  public Scheduled animate(
      Span span, Quaternionfc from, Quaternionfc to, Consumer<? super Quaternionfc> target) {
    return schedule(
        new Animation.OfObject<>(
            this, span, new Quaternionf(from), new Quaternionf(to), spherical, target));
  }

  @Override
  public <T> Scheduled animate(Span span, Class<T> type, T from, T to, Consumer<? super T> target) {
    @SuppressWarnings("unchecked") // register() pairs each type with its own interpolator.
    Interpolator<T> interpolator = (Interpolator<T>) interpolators.get(type);
    if (interpolator == null) {
      throw new IllegalArgumentException(type.getName() + " must be registered to be animated");
    }
    return schedule(new Animation.OfObject<>(this, span, from, to, interpolator, target));
  }

  @Override
  public <T> void register(Class<T> type, Interpolator<T> interpolator) {
    interpolators.put(type, interpolator);
  }

  @Override
  public Scheduled at(long tick, Runnable action) {
    requireOpen();
    Entry entry = new Entry.Action(this, action);
    if (tick > now || (advancing && tick == now)) {
      enqueue(entry, tick);
    }
    return entry;
  }

  @Override
  public boolean locked(String lock) {
    return lockHolders.containsKey(lock);
  }

  @Override
  public void advanceTo(long tick) {
    requireOpen();
    if (advancing) {
      throw new IllegalStateException("an action cannot advance its own timeline");
    }
    if (tick < now) {
      throw new IllegalArgumentException("cannot go back from tick " + now + " to " + tick);
    }
    advancing = true;
    try {
      playEventsUpTo(tick);
    } finally {
      advancing = false;
    }
  }

  private void playEventsUpTo(long tick) {
    boolean targetsCurrent = false;
    while (queue.hasDueBy(tick)) {
      Entry entry = queue.first();
      targetsCurrent &= entry.dueTick == now;
      now = entry.dueTick;
      if (entry instanceof Entry.Action action) {
        if (!targetsCurrent) {
          running.show(now, 0);
          targetsCurrent = true;
        }
        retire(action);
        action.body.run();
      } else if (entry instanceof Animation animation) {
        startOrLand(animation);
      }
    }
    if (!targetsCurrent || now != tick) {
      now = tick;
      running.show(now, 0);
    }
  }

  private void startOrLand(Animation animation) {
    if (now < animation.endTick) {
      running.add(animation);
      queue.postpone(animation, animation.endTick);
    } else {
      retire(animation);
      animation.land();
    }
  }

  @Override
  public void sample(float alpha) {
    requireOpen();
    if (!(alpha >= 0 && alpha <= 1)) {
      throw new IllegalArgumentException("alpha is 0 to 1, not " + alpha);
    }
    running.show(now, alpha);
  }

  @Override
  public int pendingCount() {
    return entries.size();
  }

  @Override
  public void clear() {
    entries.forEach((handle, entry) -> retire(entry));
    running.dropRetired();
  }

  @Override
  public void close() {
    clear();
    interpolators.clear();
    closed = true;
    onClose.accept(this);
  }

  void acquire(String lock) {
    lockHolders.merge(lock, 1, Integer::sum);
  }

  void retire(Entry entry) {
    if (entry.handle == null) {
      return;
    }
    entries.free(entry.handle);
    entry.handle = null;
    queue.remove(entry);
    if (entry instanceof Animation) {
      running.noteRetired();
    }
    for (int i = 0; i < entry.locks.size(); i++) {
      lockHolders.computeIfPresent(entry.locks.get(i), (lock, n) -> n == 1 ? null : n - 1);
    }
  }

  private Scheduled schedule(Animation animation) {
    requireOpen();
    if (animation.endTick <= now) {
      animation.land();
    } else if (animation.startTick <= now) {
      enqueue(animation, animation.endTick);
      running.add(animation);
      animation.show(now, 0);
    } else {
      enqueue(animation, animation.startTick);
    }
    return animation;
  }

  private void enqueue(Entry entry, long dueTick) {
    entry.handle = entries.add(entry);
    entry.dueTick = dueTick;
    entry.sequence = nextSequence++;
    queue.add(entry);
  }

  private void requireOpen() {
    if (closed) {
      throw new IllegalStateException("the timeline is closed");
    }
  }
}
