package hotplate.host.history;

import static java.util.Objects.requireNonNull;

import hotplate.api.game.Game;
import hotplate.host.simulation.Simulation;
import hotplate.host.simulation.TickRecord;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.LongStream;

/**
 * Keyframes, and the record of each tick since the first of them. It holds nothing of a game's
 * bundle. Ticks are counted from the game's start or load; record N leads from tick N to N + 1.
 *
 * <p>After {@link #moveTo} there is a future as well. It stays whole while the ticks that are
 * played turn out as they did before. Once one does not, or the rules change, only its input is
 * left.
 */
public final class History {
  /** A stretch is cut after a minute, so that a replay can be entered anywhere. */
  static final long STRETCH_TICKS = 60L * Game.TICKS_PER_SECOND;

  /**
   * How much is kept.
   *
   * @param ticks how far back it reaches
   * @param everyTicks how often a keyframe is due
   * @param keyframeBytes a cap on the keyframes, which the latest alone may exceed
   * @param whole whether every record stays, with the keyframes that {@link #stretches} needs
   */
  public record Limits(long ticks, int everyTicks, long keyframeBytes, boolean whole) {
    /** The last minute. */
    public static final Limits PLAY =
        new Limits(60L * Game.TICKS_PER_SECOND, 5 * Game.TICKS_PER_SECOND, 32 << 20, false);

    /** The last hour, with keyframes close enough to scrub through. */
    public static final Limits TIMELINE =
        new Limits(3600L * Game.TICKS_PER_SECOND, Game.TICKS_PER_SECOND / 2, 100_000_000, false);

    /** The last minute's keyframes, and all that a replay needs. */
    public static final Limits RECORDING = PLAY.recording();

    /** These limits, and all that a replay needs. */
    public Limits recording() {
      return new Limits(ticks, everyTicks, keyframeBytes, true);
    }
  }

  /** Ticks that were played under one set of rules, and the keyframe before them. */
  public record Stretch(Keyframe start, List<TickRecord> records) {}

  private final Limits limits;
  private final Keyframes keyframes;
  private final TickLog log;
  private long present;
  private long known;

  public History(Keyframe first, Limits limits) {
    this.limits = limits;
    keyframes = new Keyframes(first, limits);
    log = new TickLog(first.tick());
    present = first.tick();
    known = first.tick();
  }

  public Limits limits() {
    return limits;
  }

  /** The earliest tick that can be had. */
  public long firstTick() {
    return keyframes.firstTick();
  }

  /** The present: the tick that the last record played leads to. */
  public long lastTick() {
    return present;
  }

  /** The latest tick that can be had. */
  public long knownTick() {
    return known;
  }

  /** The tick at which the future's input ends. */
  public long endTick() {
    return log.endTick();
  }

  /** The keyframe that leads to the present. */
  public Keyframe latest() {
    return keyframes.atOrBefore(present);
  }

  /** The keyframe that leads to a tick. */
  public Keyframe keyframeFor(long tick) {
    return keyframes.atOrBefore(checked(tick));
  }

  /** The first keyframe that is later than a tick. */
  public Optional<Keyframe> keyframeAfter(long tick) {
    return keyframes.after(tick);
  }

  /** The builds that have played the ticks which are kept. */
  public Set<BundleId> builds() {
    return keyframes.cuts().stream()
        .flatMap(cut -> keyframes.atOrBefore(cut).rules().stream())
        .collect(Collectors.toSet());
  }

  /** The future's next tick, if there is a future. */
  public Optional<TickRecord> next() {
    if (present == endTick()) {
      return Optional.empty();
    }
    TickRecord record = log.get(present);
    return Optional.of(
        present < known ? record : TickRecord.live(record.input(), record.seating()));
  }

  /** Adds the tick that has just been played. */
  public void append(TickRecord played) {
    if (present == known || !turnedOutAs(played, log.get(present))) {
      branch();
      log.put(present, played);
      known++;
    }
    present++;
  }

  private static boolean turnedOutAs(TickRecord played, TickRecord before) {
    return played.withCheck(before.check()).equals(before)
        && (before.check().isEmpty() || before.check().equals(played.check()));
  }

  /** Leaves only the input of the future. */
  private void branch() {
    keyframes.dropAfter(present);
    known = present;
  }

  /** Keeps the input of a tick that has failed, as the future's next tick. */
  public void expect(TickRecord unplayed) {
    if (present == known) {
      log.put(present, unplayed);
    }
  }

  /** Gives the last record, if there is one, a digest. */
  public void checkLast(String check) {
    if (present > firstTick()) {
      log.put(present - 1, log.get(present - 1).withCheck(check));
    }
  }

  /** Adds a keyframe, or replaces the latest, and forgets what is beyond the limits. */
  public void keep(Keyframe keyframe) {
    long tick = keyframe.tick();
    if (tick < latest().tick() || tick > present) {
      throw new IllegalArgumentException(
          "a keyframe goes between ticks " + latest().tick() + " and " + present + ", not " + tick);
    }
    boolean otherRules = !keyframe.rules().equals(latest().rules());
    if (otherRules) {
      branch();
    }
    long lastCut = requireNonNull(keyframes.cuts().floor(tick));
    keyframes.put(keyframe, otherRules || (tick - lastCut >= STRETCH_TICKS && present == known));
    trim();
  }

  /** Adds the state of a simulation that is playing recorded ticks again, as they first went. */
  public void remember(Simulation again) {
    Keyframe before = keyframeFor(again.tick());
    if (before.tick() < again.tick()) {
      keyframes.put(
          new Keyframe(again.tick(), again.state(), again.content(), before.rules()), false);
    }
  }

  private void trim() {
    keyframes.trim(present, known);
    log.dropBefore(firstTick());
  }

  /** Forgets the keyframes after a tick, the first apart, and keeps the records. */
  public void dropKeyframesAfter(long tick) {
    branch();
    keyframes.dropAfter(Math.max(tick, firstTick()));
  }

  /** Makes another tick the present, and keeps those after it as the future. */
  public void moveTo(long tick) {
    present = checked(tick);
    trim();
  }

  /** Makes a tick the present, and forgets those after it. */
  public void truncate(long tick) {
    present = checked(tick);
    branch();
    log.dropFrom(tick);
  }

  /** The records that lead from one tick to a later one. */
  public List<TickRecord> records(long fromTick, long toTick) {
    return LongStream.range(checked(fromTick), checked(toTick)).mapToObj(log::get).toList();
  }

  /**
   * The game as it was at a tick: the keyframe before it, opened and played on. The effects of
   * those ticks have happened already, and are dropped.
   */
  public Simulation stateAt(long tick, Function<Keyframe, Simulation> open) {
    return playOn(open.apply(keyframeFor(tick)), tick, each -> {});
  }

  /**
   * Plays recorded ticks in a simulation, which is discarded if that fails.
   *
   * @param ticked is told of each tick after it has been played
   */
  public Simulation playOn(Simulation simulation, long toTick, Consumer<Simulation> ticked) {
    return play(
        simulation,
        checked(toTick),
        at -> {
          simulation.step(log.get(at).withCheck(""));
          ticked.accept(simulation);
        });
  }

  /**
   * Plays on to the present under other rules or content than the records were made with, and
   * replaces the records by how they turn out now.
   *
   * @param simulation one at a tick of this history, with no keyframe after it
   * @param binding gives the part of a record that still holds
   */
  public Simulation redo(Simulation simulation, UnaryOperator<TickRecord> binding) {
    branch();
    return play(
        simulation, present, at -> log.put(at, simulation.step(binding.apply(log.get(at)))));
  }

  private Simulation play(Simulation simulation, long toTick, LongConsumer step) {
    boolean played = false;
    try {
      for (long at = checked(simulation.tick()); at < toTick; at++) {
        step.accept(at);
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

  /** All up to the present, cut where the rules change and after each minute. */
  public List<Stretch> stretches() {
    return stretches(firstTick(), present);
  }

  /** The same, from the keyframe that leads to one tick up to another. */
  public List<Stretch> stretches(long fromTick, long toTick) {
    var starts = new TreeSet<>(keyframes.cuts().subSet(fromTick, true, toTick, true));
    starts.add(keyframeFor(fromTick).tick());
    return starts.stream()
        .map(
            start ->
                new Stretch(
                    keyframes.atOrBefore(start),
                    records(start, Objects.requireNonNullElse(starts.higher(start), toTick))))
        .toList();
  }

  private long checked(long tick) {
    if (tick < firstTick() || tick > known) {
      throw new IllegalArgumentException(
          "the history has ticks " + firstTick() + " to " + known + ", not " + tick);
    }
    return tick;
  }
}
