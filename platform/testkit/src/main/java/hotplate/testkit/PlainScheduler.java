package hotplate.testkit;

import hotplate.api.schedule.FloatSetter;
import hotplate.api.schedule.Interpolator;
import hotplate.api.schedule.Scheduled;
import hotplate.api.schedule.Scheduler;
import hotplate.api.schedule.Span;
import hotplate.api.schedule.Timeline;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** A {@link Scheduler} for tests: one list, played a tick at a time. Slow, and easy to check. */
public final class PlainScheduler implements Scheduler {

  @Override
  public Timeline open(long nowTick) {
    return new ListTimeline(nowTick);
  }

  private static final class ListTimeline implements Timeline {
    private final List<Item> items = new ArrayList<>();
    private final Map<Class<?>, Interpolator<?>> interpolators = new HashMap<>();
    private long now;
    private boolean advancing;
    private boolean closed;

    ListTimeline(long now) {
      this.now = now;
    }

    @Override
    public long now() {
      return now;
    }

    @Override
    public Scheduled animate(Span span, float from, float to, FloatSetter target) {
      return add(span, from, to, (a, b, t) -> a + (b - a) * t, target::set);
    }

    @Override
    public Scheduled animate(
        Span span, Vector3fc from, Vector3fc to, Consumer<? super Vector3fc> target) {
      Interpolator<Vector3fc> straight = (a, b, t) -> a.lerp(b, t, new Vector3f());
      return add(span, new Vector3f(from), new Vector3f(to), straight, target);
    }

    @Override
    public Scheduled animate(
        Span span, Quaternionfc from, Quaternionfc to, Consumer<? super Quaternionfc> target) {
      Interpolator<Quaternionfc> spherical = (a, b, t) -> a.slerp(b, t, new Quaternionf());
      return add(span, new Quaternionf(from), new Quaternionf(to), spherical, target);
    }

    @Override
    @SuppressWarnings("unchecked") // register() pairs each type with its own interpolator.
    public <T> Scheduled animate(
        Span span, Class<T> type, T from, T to, Consumer<? super T> target) {
      Interpolator<T> interpolator = (Interpolator<T>) interpolators.get(type);
      if (interpolator == null) {
        throw new IllegalArgumentException(type.getName() + " is not registered");
      }
      return add(span, from, to, interpolator, target);
    }

    private <T> Item add(Span span, T from, T to, Interpolator<T> way, Consumer<? super T> target) {
      requireOpen();
      FloatSetter blend = t -> target.accept(way.between(from, to, t));
      Item item = new Item(span.endTick(), () -> target.accept(to), new Motion(span, blend));
      if (item.endTick <= now) {
        item.end.run();
      } else {
        items.add(item);
        item.show(0);
      }
      return item;
    }

    @Override
    public <T> void register(Class<T> type, Interpolator<T> interpolator) {
      interpolators.put(type, interpolator);
    }

    @Override
    public Scheduled at(long tick, Runnable action) {
      requireOpen();
      Item item = new Item(tick, action, null);
      if (tick > now || (advancing && tick == now)) {
        items.add(item);
      }
      return item;
    }

    @Override
    public boolean locked(String lock) {
      return items.stream().anyMatch(item -> item.locks.contains(lock));
    }

    @Override
    public void advanceTo(long tick) {
      if (advancing) {
        throw new IllegalStateException("an action cannot advance its own timeline");
      }
      if (tick < now) {
        throw new IllegalArgumentException("cannot go back from tick " + now + " to " + tick);
      }
      sample(0);
      advancing = true;
      try {
        while (now < tick && !closed) {
          now++;
          endDue(true);
          sample(0);
          endDue(false);
        }
      } finally {
        advancing = false;
      }
    }

    private void endDue(boolean animations) {
      while (true) {
        Optional<Item> due =
            byStart().stream()
                .filter(item -> item.endTick == now && (item.motion != null) == animations)
                .findFirst();
        if (due.isEmpty()) {
          return;
        }
        due.get().cancel();
        due.get().end.run();
      }
    }

    @Override
    public void sample(float alpha) {
      requireOpen();
      if (!(alpha >= 0 && alpha <= 1)) {
        throw new IllegalArgumentException("alpha is 0 to 1, not " + alpha);
      }
      byStart().forEach(item -> item.show(alpha));
    }

    private List<Item> byStart() {
      return items.stream().sorted(Comparator.comparingLong(Item::startTick)).toList();
    }

    @Override
    public int pendingCount() {
      return items.size();
    }

    @Override
    public void clear() {
      items.clear();
    }

    @Override
    public void close() {
      clear();
      closed = true;
    }

    private void requireOpen() {
      if (closed) {
        throw new IllegalStateException("the timeline is closed");
      }
    }

    private record Motion(Span span, FloatSetter blend) {}

    private final class Item implements Scheduled {
      final long endTick;
      final Runnable end;
      final @Nullable Motion motion;
      final Set<String> locks = new HashSet<>();

      Item(long endTick, Runnable end, @Nullable Motion motion) {
        this.endTick = endTick;
        this.end = end;
        this.motion = motion;
      }

      long startTick() {
        return motion == null ? endTick : motion.span.startTick();
      }

      void show(float alpha) {
        if (motion != null && startTick() <= now) {
          float t = ((float) (now - startTick()) + alpha) / (float) (endTick - startTick());
          motion.blend.set(motion.span.ease().apply(t));
        }
      }

      @Override
      public boolean pending() {
        return items.contains(this);
      }

      @Override
      public void cancel() {
        items.remove(this);
      }

      @Override
      public Scheduled holding(String lock) {
        locks.add(lock);
        return this;
      }
    }
  }
}
