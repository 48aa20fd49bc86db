package hotplate.host.history;

import static java.util.Objects.requireNonNull;

import hotplate.api.game.Game;
import hotplate.host.simulation.Simulation;
import hotplate.host.simulation.TickRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;
import java.util.function.UnaryOperator;

/**
 * Keyframes, and the record of each tick since the first of them. It holds nothing of a game's
 * bundle. Ticks are counted from the game's start or load; record N leads from tick N to N + 1.
 */
public final class History {
  /** A stretch is cut at these sizes, so that each fits in a replay's file. */
  private static final long STRETCH_BYTES = 64 << 20;

  private static final long STRETCH_TICKS = 3600L * Game.TICKS_PER_SECOND;

  /**
   * How much is kept.
   *
   * @param ticks how far back there are keyframes
   * @param keyframeBytes a cap on those keyframes, which the latest alone may exceed
   * @param whole whether every record stays, with the keyframes that {@link #stretches} needs
   */
  public record Limits(long ticks, long keyframeBytes, boolean whole) {
    /** The last minute. */
    public static final Limits PLAY = new Limits(60L * Game.TICKS_PER_SECOND, 32 << 20, false);

    /** The last minute's keyframes, and all that a replay needs. */
    public static final Limits RECORDING = new Limits(PLAY.ticks, PLAY.keyframeBytes, true);
  }

  /** Ticks that were played under one set of rules, and the keyframe before them. */
  public record Stretch(Keyframe start, List<TickRecord> records) {}

  private final Limits limits;
  private final NavigableMap<Long, Keyframe> keyframes = new TreeMap<>();
  private final NavigableSet<Long> cuts = new TreeSet<>();
  private final List<TickRecord> records = new ArrayList<>();
  private long bytesSinceCut;

  public History(Keyframe first, Limits limits) {
    this.limits = limits;
    keyframes.put(first.tick(), first);
    cuts.add(first.tick());
  }

  /** The earliest tick that can be had. */
  public long firstTick() {
    return keyframes.firstKey();
  }

  /** The present: the tick that the last record leads to. */
  public long lastTick() {
    return firstTick() + records.size();
  }

  public Keyframe latest() {
    return keyframes.lastEntry().getValue();
  }

  /** Adds the tick that has just been played. */
  public void append(TickRecord played) {
    records.add(played);
    bytesSinceCut += played.byteCount();
  }

  /** Gives the last record, if there is one, a digest. */
  public void checkLast(String check) {
    if (!records.isEmpty()) {
      records.set(records.size() - 1, records.get(records.size() - 1).withCheck(check));
    }
  }

  /** Adds a keyframe, or replaces the latest, and forgets what is beyond the limits. */
  public void keep(Keyframe keyframe) {
    long tick = keyframe.tick();
    if (tick < latest().tick() || tick > lastTick()) {
      throw new IllegalArgumentException(
          "a keyframe goes between ticks "
              + latest().tick()
              + " and "
              + lastTick()
              + ", not "
              + tick);
    }
    if (!keyframe.rules().equals(latest().rules())
        || bytesSinceCut > STRETCH_BYTES
        || tick - cuts.last() > STRETCH_TICKS) {
      cuts.add(tick);
      bytesSinceCut = 0;
    }
    keyframes.put(tick, keyframe);
    trim();
  }

  private void trim() {
    long first = firstTick();
    long present = lastTick();
    long bytes = 0;
    boolean wanted = true;
    for (Keyframe each : List.copyOf(keyframes.descendingMap().values())) {
      bytes += each.state().byteCount();
      wanted &= bytes <= limits.keyframeBytes() || each.tick() == latest().tick();
      if (!wanted && !(limits.whole() && cuts.contains(each.tick()))) {
        keyframes.remove(each.tick());
      }
      wanted &= each.tick() > present - limits.ticks();
    }
    records.subList(0, (int) (firstTick() - first)).clear();
    cuts.headSet(firstTick()).clear();
    cuts.add(firstTick());
  }

  /** Forgets the keyframes after a tick, the first apart, and keeps the records. */
  public void dropKeyframesAfter(long tick) {
    long last = Math.max(tick, firstTick());
    keyframes.tailMap(last, false).clear();
    cuts.tailSet(last, false).clear();
  }

  /** Makes a past tick the present, so that play goes on from there. */
  public void truncate(long tick) {
    records.subList(index(tick), records.size()).clear();
    dropKeyframesAfter(tick);
  }

  /** The records that lead from one tick to a later one. */
  public List<TickRecord> records(long fromTick, long toTick) {
    return List.copyOf(records.subList(index(fromTick), index(toTick)));
  }

  /**
   * The game as it was at a tick: the keyframe before it, opened and played on. The effects of
   * those ticks have happened already, and are dropped.
   */
  public Simulation stateAt(long tick, Function<Keyframe, Simulation> open) {
    int end = index(tick);
    Keyframe from = requireNonNull(keyframes.floorEntry(tick)).getValue();
    return play(
        open.apply(from), end, (simulation, at) -> simulation.step(records.get(at).withCheck("")));
  }

  /**
   * Plays on to the present under other rules or content than the records were made with, and
   * replaces the records by how they turn out now.
   *
   * @param simulation one at a tick of this history, with no keyframe after it
   * @param binding gives the part of a record that still holds
   */
  public Simulation redo(Simulation simulation, UnaryOperator<TickRecord> binding) {
    return play(
        simulation,
        records.size(),
        (playing, at) -> records.set(at, playing.step(binding.apply(records.get(at)))));
  }

  private Simulation play(Simulation simulation, int end, ObjIntConsumer<Simulation> step) {
    boolean played = false;
    try {
      for (int at = index(simulation.tick()); at < end; at++) {
        step.accept(simulation, at);
        simulation.takeEffects();
      }
      played = true;
      return simulation;
    } finally {
      if (!played) {
        simulation.discard();
      }
    }
  }

  /** Everything that is kept, cut where the rules change and where a stretch grows large. */
  public List<Stretch> stretches() {
    return cuts.stream()
        .map(
            cut ->
                new Stretch(
                    requireNonNull(keyframes.get(cut)),
                    records(cut, Objects.requireNonNullElse(cuts.higher(cut), lastTick()))))
        .toList();
  }

  private int index(long tick) {
    if (tick < firstTick() || tick > lastTick()) {
      throw new IllegalArgumentException(
          "the history has ticks " + firstTick() + " to " + lastTick() + ", not " + tick);
    }
    return (int) (tick - firstTick());
  }
}
