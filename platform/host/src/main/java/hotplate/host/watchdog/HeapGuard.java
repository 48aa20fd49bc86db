package hotplate.host.watchdog;

import hotplate.api.game.Game;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Notices a static collection that fills the heap, names it and empties it. It looks before the
 * heap is quite full, since the last allocation might be anybody's. For the frame thread.
 */
public final class HeapGuard {
  private static final double SUSPICIOUS_SHARE = 0.8;
  private static final double FULL_SHARE = 0.7;
  private static final double CULPRIT_SHARE = 0.15;
  private static final int RESERVE_BYTES = 2 << 20;
  private static final int QUIET_TICKS = 60 * Game.TICKS_PER_SECOND;

  /** Given up when the heap is full, to leave room for finding out why. */
  private static final AtomicReference<byte @Nullable []> RESERVE = new AtomicReference<>();

  private record Hoard(Field field, Object value, long bytes) {}

  private final Runtime runtime = Runtime.getRuntime();
  private final Supplier<Stream<Class<?>>> gameClasses;

  private int quietTicks;

  public HeapGuard(Supplier<Stream<Class<?>>> gameClasses) {
    this.gameClasses = gameClasses;
  }

  /** Call it between two ticks. If it returns a failure, the collection has been emptied. */
  public Optional<Stopped> check() {
    if (usedShare() < SUSPICIOUS_SHARE) {
      if (RESERVE.get() == null) {
        RESERVE.set(new byte[RESERVE_BYTES]);
      }
      return Optional.empty();
    }
    if (quietTicks-- > 0) {
      return Optional.empty();
    }
    System.gc();
    if (usedShare() < FULL_SHARE) {
      return Optional.empty();
    }
    Optional<Stopped> found = emptyCulprit();
    quietTicks = found.isPresent() ? 0 : QUIET_TICKS;
    return found;
  }

  /** Call it on running out of memory, before anything is allocated. Any thread may. */
  public static void releaseReserve() {
    RESERVE.set(null);
  }

  /** Makes room after a game has run out of memory, and says what took it. */
  public Stopped explain(OutOfMemoryError full) {
    Stopped named =
        emptyCulprit()
            .orElseGet(
                () ->
                    new Stopped(
                        "it has run out of Java's %d MB of memory (%s)"
                            .formatted(runtime.maxMemory() >> 20, full.getMessage()),
                        false));
    named.setStackTrace(full.getStackTrace());
    return named;
  }

  private double usedShare() {
    return (double) (runtime.totalMemory() - runtime.freeMemory()) / runtime.maxMemory();
  }

  private Optional<Stopped> emptyCulprit() {
    return gameClasses
        .get()
        .flatMap(HeapGuard::hoardsOf)
        .max(Comparator.comparingLong(Hoard::bytes))
        .filter(hoard -> hoard.bytes() >= CULPRIT_SHARE * runtime.maxMemory())
        .map(this::empty);
  }

  private static Stream<Hoard> hoardsOf(Class<?> type) {
    Stream.Builder<Hoard> found = Stream.builder();
    try {
      for (Field field : type.getDeclaredFields()) {
        if (Modifier.isStatic(field.getModifiers())
            && (Collection.class.isAssignableFrom(field.getType())
                || Map.class.isAssignableFrom(field.getType()))
            && field.trySetAccessible()) {
          Object value = field.get(null);
          if (value != null) {
            found.add(new Hoard(field, value, Sizes.estimate(value)));
          }
        }
      }
    } catch (IllegalAccessException | LinkageError unusable) {
      // A class that cannot be linked or initialised holds nothing.
      return Stream.empty();
    }
    return found.build();
  }

  private Stopped empty(Hoard hoard) {
    Collection<?> entries =
        hoard.value() instanceof Map<?, ?> map ? map.keySet() : (Collection<?>) hoard.value();
    int count = entries.size();
    try {
      entries.clear();
    } catch (UnsupportedOperationException fixed) {
      quietTicks = QUIET_TICKS;
    }
    Class<?> owner = hoard.field().getDeclaringClass();
    var named =
        new Stopped(
            String.format(
                Locale.ROOT,
                "its static field %s.%s has grown to %,d entries, and fills Java's %d MB of memory",
                owner.getSimpleName(),
                hoard.field().getName(),
                count,
                runtime.maxMemory() >> 20),
            false);
    // So that the blame falls on the field's bundle.
    named.setStackTrace(
        new StackTraceElement[] {
          new StackTraceElement(owner.getName(), hoard.field().getName(), null, -1)
        });
    return named;
  }
}
