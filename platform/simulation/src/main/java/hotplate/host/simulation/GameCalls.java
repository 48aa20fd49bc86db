package hotplate.host.simulation;

import java.util.HashMap;
import java.util.Map;
import java.util.OptionalLong;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;

/**
 * Which threads are in a call that may run a game's code. A thread's mark changes whenever such a
 * call begins or ends, so one that stays the same shows a call that is not returning.
 */
public final class GameCalls {
  private static final Map<Thread, Long> MARKS = new ConcurrentHashMap<>();
  private static final AtomicLong NEXT = new AtomicLong();

  private GameCalls() {}

  /** Makes a call, which may lie within another. */
  public static <T> T watched(Supplier<T> call) {
    Thread thread = Thread.currentThread();
    boolean outermost = MARKS.put(thread, NEXT.incrementAndGet()) == null;
    try {
      return call.get();
    } finally {
      if (outermost) {
        MARKS.remove(thread);
      } else {
        MARKS.put(thread, NEXT.incrementAndGet());
      }
    }
  }

  /** The calling thread's mark; empty outside any call. */
  public static OptionalLong mark() {
    Long mark = MARKS.get(Thread.currentThread());
    return mark == null ? OptionalLong.empty() : OptionalLong.of(mark);
  }

  public static Map<Thread, Long> marks() {
    return new HashMap<>(MARKS);
  }
}
