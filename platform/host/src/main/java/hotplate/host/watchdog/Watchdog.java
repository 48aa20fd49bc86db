package hotplate.host.watchdog;

import hotplate.api.host.BundleInfo;
import hotplate.host.simulation.GameCalls;
import hotplate.host.watchdog.hooks.Hooks;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.lang.management.ThreadMXBean;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.ServiceRegistration;
import org.osgi.framework.hooks.weaving.WeavingHook;

/**
 * Names and stops a call into a game that does not return, and refuses a game's exit. It counts its
 * own looks rather than the clock, so a sleeping machine or a long collection costs a game nothing;
 * and the count starts again whenever a debugger holds the thread.
 */
public final class Watchdog implements AutoCloseable {
  /** The system property with the seconds that any call may take; 0 for no limit. */
  public static final String SECONDS = "hotplate.watchdog";

  private static final int LOOKS_PER_SECOND = 10;
  private static final int LOOKS_UNTIL_SAMPLED = 3;
  private static final int LOOKS_UNTIL_NAMED = 15;
  private static final int LOOKS_LISTENING = 3;

  /** For a player's game, and for any that is opening: it may only be slow. */
  private static final int LOOKS_UNTIL_STOPPED = 100;

  /** With less, the thread may merely have been kept from its core. */
  private static final long LEAST_CPU_NANOS = 400_000_000;

  private static final int MANY_ROUNDS = 100;

  /** With fewer, a call that is in the platform's code may be a first frame that loads models. */
  private static final int SPINNING_ROUNDS = 5_000;

  private static final Set<String> EVERY_FRAME = Set.of("tick", "describe");

  private final GameClasses classes;
  private final Consumer<String> warnings;
  private final Optional<Integer> limit =
      Optional.ofNullable(Integer.getInteger(SECONDS)).map(seconds -> seconds * LOOKS_PER_SECOND);
  private final Map<Thread, Watched> watched = new HashMap<>();
  private final ServiceRegistration<?> weaving;
  private final Runnable stopGuarding;
  private final Thread looking = new Thread(this::watch, "hotplate-watchdog");
  private volatile boolean closed;

  /** One call that is under way. */
  private static final class Watched {
    final long mark;
    int looks;
    long cpuNanosAtFirst = -1;
    boolean named;
    @Nullable SlowCall loops;

    Watched(long mark) {
      this.mark = mark;
    }

    void forget() {
      if (loops != null) {
        loops.close();
      }
      loops = null;
      looks = 0;
    }
  }

  /** Takes where each swappable bundle came from. */
  public Watchdog(
      BundleContext context,
      Function<Bundle, Optional<BundleInfo.Source>> sources,
      Consumer<String> warnings) {
    this.warnings = warnings;
    classes = new GameClasses(sources);
    weaving = context.registerService(WeavingHook.class, classes, null);
    stopGuarding = Hooks.guardExits(this::refuseExit);
    if (!limit.equals(Optional.of(0))) {
      looking.setDaemon(true);
      looking.start();
    }
  }

  /** From now on it watches Hotplate's own games too, and stops an endless loop at once. */
  public void develop() {
    classes.develop();
  }

  /** A bundle's own command, which the host does not call as a game, may still exit. */
  private void refuseExit(int status) {
    if (GameCalls.mark().isPresent()) {
      List<StackTraceElement> frames = gameFrames(new Throwable().getStackTrace());
      throw new Stopped(
          "it calls System.exit(%d)%s, where a game should call context.leave()"
              .formatted(status, frames.isEmpty() ? "" : " at " + place(frames.get(0))),
          frames.stream().anyMatch(frame -> frame.getMethodName().equals("describe")));
    }
  }

  private void watch() {
    while (!closed) {
      LockSupport.parkNanos(1_000_000_000 / LOOKS_PER_SECOND);
      try {
        lookRound();
      } catch (OutOfMemoryError full) {
        // The game that has filled the heap is about to be told so.
        watched.values().forEach(Watched::forget);
      }
    }
    watched.values().forEach(Watched::forget);
  }

  private void lookRound() {
    Map<Thread, Long> marks = GameCalls.marks();
    for (Thread thread : Set.copyOf(watched.keySet())) {
      watched.computeIfPresent(
          thread,
          (same, call) -> {
            if (marks.getOrDefault(same, 0L) == call.mark) {
              return call;
            }
            call.forget();
            return null;
          });
    }
    marks.forEach(
        (thread, mark) -> {
          Watched call = watched.computeIfAbsent(thread, unused -> new Watched(mark));
          if (++call.looks >= LOOKS_UNTIL_SAMPLED
              && !gameFrames(thread.getStackTrace()).isEmpty()) {
            examine(thread, call);
          }
        });
  }

  private void examine(Thread thread, Watched call) {
    ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    ThreadInfo info = threads.getThreadInfo(thread.getId(), Integer.MAX_VALUE);
    if (info == null || info.isSuspended()) {
      call.forget();
      return;
    }
    long cpuNanos = threads.getThreadCpuTime(thread.getId());
    call.cpuNanosAtFirst = call.cpuNanosAtFirst < 0 ? cpuNanos : call.cpuNanosAtFirst;
    int looksUntilNamed = limit.orElse(LOOKS_UNTIL_NAMED);
    if (call.loops == null) {
      call.loops =
          call.looks >= looksUntilNamed - LOOKS_LISTENING ? new SlowCall(thread, call.mark) : null;
      return;
    }
    boolean waiting = info.getThreadState() != Thread.State.RUNNABLE;
    boolean inOwnCode =
        Stream.of(info.getStackTrace())
            .filter(frame -> frame.getModuleName() == null)
            .filter(frame -> !frame.getClassName().startsWith(Watchdog.class.getPackageName()))
            .filter(frame -> !frame.getClassName().equals(GameCalls.class.getName()))
            .limit(1)
            .anyMatch(classes::contains);
    int rounds = call.looks >= limit.orElse(LOOKS_UNTIL_STOPPED) ? MANY_ROUNDS : SPINNING_ROUNDS;
    if (call.looks >= looksUntilNamed
        && (inOwnCode || call.loops.rounds() >= rounds)
        && (waiting || cpuNanos < 0 || cpuNanos - call.cpuNanosAtFirst >= LEAST_CPU_NANOS)) {
      judge(thread, call, call.loops, info.getStackTrace(), waiting && inOwnCode);
    }
  }

  private void judge(
      Thread thread, Watched call, SlowCall loops, StackTraceElement[] stack, boolean asleep) {
    List<StackTraceElement> frames = gameFrames(stack);
    if (frames.isEmpty()) {
      return;
    }
    StackTraceElement entry = frames.get(frames.size() - 1);
    String method = calledByHost(stack, entry);
    String where =
        loops
            .outermostLoop()
            .map(site -> "in the loop at " + site)
            .orElse("at " + place(frames.get(0)));
    boolean atOnce = EVERY_FRAME.contains(method) && classes.isUnderDevelopment(entry);
    int looksUntilStopped = limit.orElse(atOnce ? LOOKS_UNTIL_NAMED : LOOKS_UNTIL_STOPPED);
    if (call.looks >= looksUntilStopped) {
      loops.stop(
          "its " + method + " does not end: it is stuck " + where, method.equals("describe"));
      if (asleep) {
        thread.interrupt();
      }
    }
    // A call that is stopped is named by whoever catches that, unless no loop lets it be stopped.
    if (!call.named && (call.looks < looksUntilStopped || loops.rounds() == 0)) {
      call.named = true;
      warnings.accept("The game's " + method + " has not ended, and is still " + where + ".");
    }
  }

  /** The method that the host called, which may be that of a base class outside the game. */
  private static String calledByHost(StackTraceElement[] stack, StackTraceElement outermost) {
    int at = List.of(stack).lastIndexOf(outermost);
    while (at + 1 < stack.length && !stack[at + 1].getClassName().startsWith("hotplate.host.")) {
      at++;
    }
    return stack[at].getMethodName();
  }

  /** The innermost first. */
  private List<StackTraceElement> gameFrames(StackTraceElement[] stack) {
    return Stream.of(stack).filter(classes::contains).toList();
  }

  private static String place(StackTraceElement frame) {
    return frame.getFileName() == null
        ? frame.getClassName()
        : frame.getFileName() + ":" + frame.getLineNumber();
  }

  @Override
  public void close() {
    closed = true;
    stopGuarding.run();
    weaving.unregister();
    LockSupport.unpark(looking);
    try {
      looking.join();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
