package hotplate.host.drive;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * The lines of a script that are still to come. While the game's clock stands still, commands go by
 * the time waited, and input keeps its tick.
 */
final class ScriptCursor {
  private final Deque<Script.Line> lines;
  private final long endTick;
  private long waitedTicks;
  private long lastLineTick;

  /** Takes the tick after which the run stops. */
  ScriptCursor(Script script, long endTick) {
    lines = new ArrayDeque<>(script.lines());
    this.endTick = endTick;
  }

  boolean isEmpty() {
    return lines.isEmpty();
  }

  /** How many ticks had been played when the last line was taken. */
  long lastLineTick() {
    return lastLineTick;
  }

  /** Whether a line is left that could start the clock again. */
  boolean hasCommands() {
    return lines.stream()
        .anyMatch(line -> line.tick() <= endTick && !line.command().verb().isInput());
  }

  /** Notes that a tick was due, and whether the clock stands still. */
  void pass(boolean standingStill) {
    waitedTicks = standingStill ? waitedTicks + 1 : 0;
  }

  /** Notes a tick that was played during a pause. */
  void stepped() {
    waitedTicks = Math.max(0, waitedTicks - 1);
  }

  /** Takes the next line of a wanted kind that is due once so many ticks have been played. */
  Optional<Script.Line> takeDue(long ticks, boolean standingStill, Predicate<Verb> wanted) {
    for (Iterator<Script.Line> each = lines.iterator(); each.hasNext(); ) {
      Script.Line line = each.next();
      if (line.tick() > Math.min(endTick, ticks + (standingStill ? waitedTicks : 0))) {
        break;
      }
      Verb verb = line.command().verb();
      if (wanted.test(verb) && (line.tick() <= ticks || !verb.isInput())) {
        each.remove();
        lastLineTick = ticks;
        return Optional.of(line);
      }
    }
    return Optional.empty();
  }
}
