package hotplate.host.time;

import hotplate.api.game.Game;
import hotplate.api.game.Snapshot;
import hotplate.api.problem.ProblemException;
import hotplate.host.run.Engine;
import hotplate.host.run.HostServices;
import hotplate.host.run.SwapRecord;
import hotplate.host.run.TimeTravel;
import hotplate.host.simulation.TickRecord;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Decides what the clock plays next: live input, recorded input, a loop, or nothing. */
public final class TimeControl {
  /** The slowest and the fastest, as multiples of real time. */
  public static final double SLOWEST = 1 / 16.0;

  public static final double FASTEST = 8;

  /** What the clock plays. */
  public enum Mode {
    /** The players' input. Whatever future there was goes with the first tick. */
    LIVE,
    /** Recorded input: a replay, the history's future, or a loop. */
    RECORDED,
    PAUSED
  }

  /** The players' input. */
  public interface Live {
    /** The next tick. It is the same one again until {@link #forget} has been called. */
    TickRecord next();

    /** Drops input that has been played, or was meant for another game or time. */
    void forget();
  }

  private final HostServices services;
  private final Engine engine;
  private final Live live;
  private final LoopComparison comparison;
  private final Playhead playhead;
  private Marks marks = new Marks();
  private Mode mode = Mode.LIVE;
  private double speed = 1;
  private @Nullable Loop loop;
  private long jumps;
  private int swapsSeen;
  private boolean crashSeen;

  /** Takes whom to tell what a loop finds out. */
  public TimeControl(HostServices services, Engine engine, Live live, Consumer<String> reports) {
    this.services = services;
    this.engine = engine;
    this.live = live;
    comparison = new LoopComparison(services, engine, reports);
    playhead = new Playhead(engine);
  }

  /** Starts afresh, for another game or for a replay. */
  public void begin(Optional<ReplayTrack> playback) {
    playhead.follow(playback);
    marks = new Marks();
    playback.ifPresent(
        replay ->
            replay
                .swapTicks()
                .forEach(tick -> marks.add(Marks.Kind.SWAP, tick, "Other bundles take over")));
    swapsSeen = services.trials().records().size();
    endLoop();
    speed = 1;
    jumps++;
    resume();
  }

  /**
   * Plays a replay's rest in the running game, which then is a live one, paused where that ends.
   */
  public void takeOver(ReplayTrack playback) {
    begin(Optional.of(playback));
    playhead.playTo(playback.endTick());
    begin(Optional.empty());
    pause();
  }

  public Playhead playhead() {
    return playhead;
  }

  public Marks marks() {
    return marks;
  }

  public Mode mode() {
    return mode;
  }

  public double speed() {
    return speed;
  }

  public void speed(double factor) {
    speed = Math.max(SLOWEST, Math.min(FASTEST, factor));
  }

  public Optional<Loop> loop() {
    return Optional.ofNullable(loop);
  }

  /** How the loop compares with the old run, once that is known. */
  public String comparison() {
    return comparison.verdict();
  }

  /** A number that changes whenever the state does, other than by a tick. */
  public long jumps() {
    return jumps + engine.epoch();
  }

  public void pause() {
    mode = Mode.PAUSED;
  }

  /** Starts the clock: on a replay or a loop if there is one, and otherwise on live input. */
  public void resume() {
    mode = loop != null || playhead.playback().isPresent() ? Mode.RECORDED : Mode.LIVE;
  }

  /** Starts the clock on the recorded input, if any is left, and pauses where that ends. */
  public void playRecorded() {
    resume();
    if (!playhead.atEnd()) {
      mode = Mode.RECORDED;
    }
  }

  /** Plays the tick that is due, and returns whether there was one. */
  public boolean advance() {
    boolean played =
        switch (mode) {
          case LIVE -> playLive();
          case RECORDED -> playNextRecorded();
          case PAUSED -> false;
        };
    if (mode == Mode.RECORDED && loop == null && playhead.atEnd()) {
      pause();
    }
    return played;
  }

  /** Pauses, and plays one tick: of the recorded input, or at its end of live input. */
  public boolean step() {
    pause();
    boolean nothingRecorded = loop == null && playhead.atEnd() && playhead.playback().isEmpty();
    return nothingRecorded ? playLive() : playNextRecorded();
  }

  /** Forgets all after the present. */
  public void dropFuture() {
    if (playhead.exists() && !playhead.atEnd()) {
      playhead.travel().history().truncate(playhead.tick());
      marks.dropAfter(playhead.tick());
    }
  }

  private boolean playLive() {
    if (engine.halt().isPresent()) {
      return false;
    }
    dropFuture();
    TickRecord next = live.next();
    Optional<TickRecord> played = engine.tick(next);
    if (played.isPresent()) {
      live.forget();
    } else {
      engine.travel().ifPresent(travel -> travel.history().expect(next));
    }
    return noted(played);
  }

  private boolean playNextRecorded() {
    Loop lap = loop;
    if (lap != null && engine.halt().isEmpty()) {
      if (comparison.isOutdated()) {
        comparison.begin();
        marks.clear(Marks.Kind.DIFFERENCE);
        restart(lap);
      } else if (playhead.tick() >= lap.toTick() || playhead.tick() < lap.fromTick()) {
        restart(lap);
      }
    }
    live.forget();
    boolean played = noted(playhead.playRecorded(TimeTravel.Admitted.SOUNDS_AND_NOTICES));
    if (played && loop != null) {
      comparison.compare(loop, playhead.tick(), this::snapshot, marks);
    }
    return played;
  }

  private void restart(Loop lap) {
    try {
      move(lap.fromTick(), () -> true);
    } catch (ProblemException e) {
      endLoop();
      pause();
      services.notices().warn("The loop has ended. " + e.getMessage());
    }
  }

  private boolean noted(Optional<TickRecord> played) {
    if (played.flatMap(TickRecord::reload).isPresent() && playhead.exists()) {
      marks.add(Marks.Kind.EDIT, playhead.tick(), "The content changes");
    }
    return played.isPresent();
  }

  /** The game's state now, without the air; empty if it cannot say. */
  public Optional<Snapshot> snapshot() {
    return engine.inspect(simulation -> simulation.stateWithoutSolver().snapshot());
  }

  /**
   * Pauses at a tick, and keeps the future.
   *
   * @throws ProblemException if it is out of reach
   */
  public void seek(long tick) {
    seek(tick, () -> true);
  }

  /** The same, in portions: it asks whether to go on, and returns whether it has arrived. */
  public boolean seek(long tick, BooleanSupplier patient) {
    if (tick < playhead.firstTick() || tick > playhead.endTick()) {
      throw new ProblemException(
          Times.seconds(tick) + " is out of reach",
          "choose a time from "
              + Times.seconds(playhead.firstTick())
              + " to "
              + Times.seconds(playhead.endTick()));
    }
    pause();
    return move(tick, patient);
  }

  private boolean move(long tick, BooleanSupplier patient) {
    jumps++;
    live.forget();
    return playhead.approach(tick, patient);
  }

  /** Goes back by some ticks, or as far as it can, and plays on from there. */
  public void rewind(long ticks) {
    seek(Math.max(playhead.firstTick(), playhead.tick() - ticks));
    endLoop();
    resume();
  }

  /**
   * Plays the ticks between two again and again. How they went so far is the old run.
   *
   * @throws ProblemException if they are none, or too many
   */
  public void loop(long fromTick, long toTick) {
    if (toTick <= fromTick || toTick - fromTick > Loop.MOST_TICKS) {
      throw new ProblemException(
          toTick <= fromTick
              ? "there is nothing to loop"
              : "a loop may be " + Loop.MOST_TICKS / Game.TICKS_PER_SECOND + " s long at most",
          "choose another stretch");
    }
    seek(fromTick);
    playhead.travel().keyframe();
    long offset = playhead.offset();
    if (toTick > playhead.knownTick()) {
      seek(toTick);
    }
    if (playhead.offset() != offset) {
      throw new ProblemException(
          "the replay opens another game or build in that stretch", "loop a shorter one");
    }
    // A stretch that ends in a crash is looped with the tick that fails, which the old run lacks.
    loop =
        new Loop(
            playhead.travel(),
            fromTick - offset,
            Math.min(toTick, playhead.knownTick()) - offset,
            toTick - offset,
            offset);
    seek(fromTick);
    comparison.begin();
    resume();
  }

  /** Plays the loop from its start to its end at once, if there is one. */
  public void finishLap() {
    Loop lap = loop;
    if (lap != null) {
      move(lap.fromTick(), () -> true);
      playhead.playTo(lap.toTick());
    }
  }

  /** Ends the loop, if there is one, where it stands. */
  public void endLoop() {
    loop = null;
    comparison.clear();
    marks.clear(Marks.Kind.DIFFERENCE);
    if (mode == Mode.RECORDED) {
      resume();
    }
  }

  /** Finds the ticks at which a value changed, and marks them. */
  public Changes when(String path) {
    Changes changes = Changes.search(playhead.travel(), path, playhead.offset(), requireSnapshot());
    marks.clear(Marks.Kind.CHANGE);
    changes
        .runs()
        .forEach(
            run ->
                marks.add(
                    Marks.Kind.CHANGE,
                    run.firstTick(),
                    path + ": " + run.before() + " → " + run.after()));
    return changes;
  }

  public Snapshot requireSnapshot() {
    return snapshot()
        .orElseThrow(
            () ->
                new ProblemException(
                    "the game cannot give its state now", "go back with 'seek', or mend it"));
  }

  /** Marks the swaps since the last call; true if the game has crashed since then. */
  public boolean observe() {
    boolean crashed = engine.travel().filter(TimeTravel::hasCrashed).isPresent();
    boolean fresh = crashed && !crashSeen;
    crashSeen = crashed;
    if (fresh) {
      marks.add(
          Marks.Kind.CRASH, playhead.tick(), engine.halt().orElse("").split(", so the game", 2)[0]);
    }
    List<SwapRecord> swaps = services.trials().records();
    for (; swapsSeen < swaps.size(); swapsSeen++) {
      if (playhead.exists()) {
        // A loop starts again on the new code.
        marks.add(
            Marks.Kind.SWAP,
            loop().map(Loop::fromTick).orElse(playhead.tick()),
            swaps.get(swapsSeen).sentence());
      }
    }
    return fresh;
  }

  /** Notes how long a frame of live play took. */
  public void frame(double millis) {
    if (mode == Mode.LIVE && playhead.exists()) {
      marks.frame(playhead.tick(), millis);
    }
  }
}
