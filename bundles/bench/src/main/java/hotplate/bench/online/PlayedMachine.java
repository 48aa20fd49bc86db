package hotplate.bench.online;

import hotplate.api.input.Controls;
import hotplate.api.input.PlayerInput;
import hotplate.api.problem.ProblemException;
import hotplate.host.offscreen.OffscreenSession.Machine;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.joml.Vector2d;
import org.joml.Vector2dc;

/** A machine and its player, taken through frames as the frame loop would. */
final class PlayedMachine {
  private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

  private final Machine machine;
  private final ScriptedPlayer player;
  private final boolean hasCrew;
  private final InputDelay delay = new InputDelay();
  private List<Vector2dc> shown = List.of();
  private double owedTicks = 0.5;
  private long cpuNanos;
  private long wallNanos;
  private boolean rebuilt;
  private boolean anyFainted;

  PlayedMachine(Machine machine, ScriptedPlayer player, boolean hasCrew) {
    this.hasCrew = hasCrew;
    this.machine = machine;
    this.player = player;
  }

  Machine machine() {
    return machine;
  }

  /** Plays a frame after this many ticks of real time; empty until the player has a seat. */
  Optional<GuestFrame> frame(int elapsedTicks) {
    cpuNanos = 0;
    wallNanos = 0;
    machine.poll();
    // Rebuilt before the frame's ticks, so that what moves here is the correction alone.
    timed(() -> rebuilt = machine.predict());
    int seat = machine.seat();
    List<Vector2dc> before = shown;
    List<Vector2dc> corrected = seat >= 0 && rebuilt ? positions() : before;

    int ticks = 0;
    Optional<Vector2dc> setOff = Optional.empty();
    for (owedTicks += elapsedTicks * machine.speed(); owedTicks >= 1; owedTicks--, ticks++) {
      machine.advance(seat < 0 ? PlayerInput.NONE : player.next());
      setOff = setOff.or(player::turnedBack);
    }
    timed(machine::flush);
    shown = seat < 0 ? List.of() : positions();
    if (seat < 0 || seat >= Math.min(before.size(), shown.size())) {
      return Optional.empty();
    }

    var moved = new ArrayList<Double>();
    for (int each = 0; each < before.size(); each++) {
      moved.add(before.get(each).distance(corrected.get(each)));
    }
    double own = moved.remove(seat);
    return Optional.of(
        new GuestFrame(
            cpuNanos / 1e6,
            wallNanos / 1e6,
            rebuilt,
            ticks,
            machine.ticksAhead(),
            machine.pingMillis(),
            delay.frame(shown.get(seat), player.isWalking(), setOff),
            own,
            moved,
            anyFainted));
  }

  private void timed(Runnable work) {
    long wall = System.nanoTime();
    long cpu = THREADS.getCurrentThreadCpuTime();
    work.run();
    cpuNanos += THREADS.getCurrentThreadCpuTime() - cpu;
    wallNanos += System.nanoTime() - wall;
  }

  /** Of the crew, in the order of their seats; another game's players count as standing still. */
  private List<Vector2dc> positions() {
    if (!hasCrew) {
      return Collections.nCopies(Controls.MAX_PLAYERS, new Vector2d());
    }
    Map<String, Object> state = machine.shown();
    if (!"play".equals(state.get("screen")) || !(state.get("players") instanceof List<?> crew)) {
      throw new ProblemException(
          "the shift has ended before the benchmark", "give fewer --seconds or an earlier --from");
    }
    anyFainted =
        crew.stream()
            .anyMatch(
                person ->
                    person instanceof Map<?, ?> fields
                        && Boolean.TRUE.equals(fields.get("fainted")));
    return crew.stream()
        .<Vector2dc>map(person -> new Vector2d(number(person, "x"), number(person, "y")))
        .toList();
  }

  private static double number(Object person, String key) {
    return person instanceof Map<?, ?> fields && fields.get(key) instanceof Number value
        ? value.doubleValue()
        : Double.NaN;
  }
}
