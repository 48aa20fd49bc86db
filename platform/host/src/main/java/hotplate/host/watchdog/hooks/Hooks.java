package hotplate.host.watchdog.hooks;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.IntConsumer;

/** The calls that are woven into a game's classes. */
public final class Hooks {
  private static final AtomicBoolean OBSERVED = new AtomicBoolean();
  private static final List<Consumer<String>> LOOP_OBSERVERS = new CopyOnWriteArrayList<>();
  private static final List<IntConsumer> EXIT_GUARDS = new CopyOnWriteArrayList<>();

  private Hooks() {}

  /** Called each time round a loop, with its file and line. Unobserved, it costs one read. */
  public static void loop(String site) {
    if (OBSERVED.get()) {
      for (Consumer<String> observer : LOOP_OBSERVERS) {
        observer.accept(site);
      }
    }
  }

  /** Stands for {@link System#exit}. */
  public static void exit(int status) {
    exit(Runtime.getRuntime(), status);
  }

  /** Stands for {@link Runtime#exit}. */
  public static void exit(Runtime runtime, int status) {
    EXIT_GUARDS.forEach(guard -> guard.accept(status));
    runtime.exit(status);
  }

  /** Tells an observer, which may throw, of every loop on every thread, until the result is run. */
  public static synchronized Runnable observeLoops(Consumer<String> observer) {
    LOOP_OBSERVERS.add(observer);
    OBSERVED.set(true);
    return () -> stopObserving(observer);
  }

  private static synchronized void stopObserving(Consumer<String> observer) {
    LOOP_OBSERVERS.remove(observer);
    OBSERVED.set(!LOOP_OBSERVERS.isEmpty());
  }

  /** Asks a guard, which may throw, before each exit, until the result is run. */
  public static Runnable guardExits(IntConsumer guard) {
    EXIT_GUARDS.add(guard);
    return () -> EXIT_GUARDS.remove(guard);
  }
}
