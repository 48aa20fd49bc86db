package hotplate.host.time;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** What the timeline points out. */
public final class Marks {
  private static final int MOST_OF_A_KIND = 400;

  /** A frame is slow if it is both this long, and so many times as long as the usual one. */
  private static final double SLOW_MILLIS = 34;

  private static final double SLOW_FACTOR = 2.5;

  /** In the order of drawing, the most telling last. */
  public enum Kind {
    SLOW_FRAME,
    CHANGE,
    EDIT,
    SWAP,
    DIFFERENCE,
    CRASH
  }

  public record Mark(Kind kind, long tick, String text) {}

  private final Map<Kind, Deque<Mark>> byKind = new EnumMap<>(Kind.class);
  private double usualMillis;

  public List<Mark> all() {
    return byKind.values().stream().flatMap(Deque::stream).toList();
  }

  void add(Kind kind, long tick, String text) {
    Deque<Mark> marks = byKind.computeIfAbsent(kind, unused -> new ArrayDeque<>());
    marks.removeIf(mark -> mark.tick() == tick);
    marks.addLast(new Mark(kind, tick, text));
    if (marks.size() > MOST_OF_A_KIND) {
      marks.removeFirst();
    }
  }

  void frame(long tick, double millis) {
    if (usualMillis > 0 && millis > SLOW_MILLIS && millis > SLOW_FACTOR * usualMillis) {
      add(Kind.SLOW_FRAME, tick, "A frame took " + Math.round(millis) + " ms");
    }
    usualMillis +=
        usualMillis == 0 ? millis : (Math.min(millis, 4 * usualMillis) - usualMillis) / 16;
  }

  void clear(Kind kind) {
    byKind.remove(kind);
  }

  void dropAfter(long tick) {
    byKind.values().forEach(marks -> marks.removeIf(mark -> mark.tick() > tick));
  }
}
