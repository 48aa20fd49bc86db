package hotplate.qubi.play;

import hotplate.api.schedule.Ease;
import hotplate.api.schedule.Scheduled;
import hotplate.api.schedule.Span;
import hotplate.api.schedule.Timeline;
import hotplate.qubi.rules.Attempt;
import hotplate.qubi.rules.Command;
import hotplate.qubi.rules.IncrementalSolver;
import hotplate.qubi.rules.Leg;
import hotplate.qubi.rules.Level;
import hotplate.qubi.rules.Moves;
import hotplate.qubi.rules.Position;
import hotplate.qubi.rules.Score;
import hotplate.qubi.save.Nudge;
import hotplate.qubi.save.RoundState;
import hotplate.qubi.tiles.Direction;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One level being played. A command's whole result is worked out when it starts, and its animations
 * are scheduled end to end under a lock, with an action at the end that checks for the win. Presses
 * wait in a buffer meanwhile.
 */
public final class Round {
  /** The camera's field of view at rest. It is narrow, so that the cube looks alike everywhere. */
  public static final float FIELD_OF_VIEW_DEGREES = 12;

  /** The field of view between two levels. */
  public static final float WIDEST_DEGREES = 40;

  private static final String LOCK = "cube";
  private static final int RESTART_TICKS = 10;
  private static final int APPLAUSE_TICKS = 70;
  private static final int ZOOM_TICKS = 30;

  private final Attempt attempt;
  private final RoundState state;
  private final Timeline timeline;
  private final CubeAnimator animator;
  private final Consumer<Cue> cues;
  private @Nullable Scheduled cameraMove;
  private @Nullable Nudge nudge;
  private @Nullable IncrementalSolver fromStart;
  private @Nullable IncrementalSolver fromHere;
  private float fieldOfViewDegrees = FIELD_OF_VIEW_DEGREES;

  /**
   * Starts a level or, given a state that was saved, goes on with it. It clears the timeline, and
   * then has it to itself.
   *
   * @throws IllegalArgumentException if the state does not fit the level
   */
  public Round(Level level, RoundState state, Timeline timeline, Consumer<Cue> cues) {
    this.state = state;
    this.timeline = timeline;
    this.cues = cues;
    attempt =
        state.trail.isEmpty()
            ? new Attempt(level)
            : new Attempt(level, Moves.read(state.moves), state.trail, state.made);
    timeline.clear();
    animator = new CubeAnimator(timeline);
    animator.show(attempt.cube());
    if (state.arrivedAtTick > 0) {
      zoom(
          Span.of(state.arrivedAtTick, ZOOM_TICKS, Ease.OUT),
          WIDEST_DEGREES,
          FIELD_OF_VIEW_DEGREES);
    }
    if (state.acting != null) {
      schedule(state.acting);
    }
    if (state.won) {
      zoomOut();
    }
  }

  /** Takes a tick's commands, once the timeline has been advanced to that tick. */
  public void tick(List<Command> commands) {
    state.buffer.addAll(commands);
    while (!timeline.locked(LOCK) && !state.buffer.isEmpty()) {
      begin(state.buffer.remove(0));
    }
    fromStart().think();
    fromHere().think();
  }

  public Attempt attempt() {
    return attempt;
  }

  public CubeAnimator animator() {
    return animator;
  }

  /** The lean that the cube is in, if any. */
  public Optional<Nudge> nudge() {
    return Optional.ofNullable(nudge)
        .filter(last -> timeline.now() < last.tick() + CubeAnimator.NUDGE_TICKS);
  }

  /** Starts a lean, or goes on with one from a snapshot. */
  public void show(Nudge begun) {
    nudge = begun;
    animator.nudge(begun.direction(), begun.tick());
  }

  public RoundState.Mode mode() {
    return state.mode;
  }

  public int number() {
    return state.number;
  }

  public boolean won() {
    return state.won;
  }

  /** How long ago it was won. */
  public long wonTicks() {
    return timeline.now() - state.wonAtTick;
  }

  /** Whether it is won, and the camera has finished zooming out. */
  public boolean over() {
    return state.won && wonTicks() >= APPLAUSE_TICKS + ZOOM_TICKS;
  }

  /** Whether another level follows by itself once this is {@link #over}. */
  public boolean leadsOn() {
    return state.mode == RoundState.Mode.CAMPAIGN || state.mode == RoundState.Mode.ENDLESS;
  }

  public boolean busy() {
    return state.acting != null || !state.buffer.isEmpty();
  }

  public boolean idle() {
    return timeline.pendingCount() == 0
        && !busy()
        && (!state.won || over())
        && !fromStart().thinking()
        && !fromHere().thinking();
  }

  public float fieldOfViewDegrees() {
    return fieldOfViewDegrees;
  }

  public boolean overview() {
    return state.overview;
  }

  public void toggleOverview() {
    state.overview = !state.overview;
  }

  /** The first move of a shortest way on, if the player has asked for it and it is known. */
  public Optional<Direction> hint() {
    return state.hinted
        ? fromHere().solution().flatMap(moves -> moves.stream().findFirst())
        : Optional.empty();
  }

  /** What is known of the level's par. */
  public IncrementalSolver fromStart() {
    if (fromStart == null) {
      fromStart = new IncrementalSolver(attempt.level(), Position.atStart(attempt.level()));
    }
    return fromStart;
  }

  /** What is known of the way on from where the cube is. */
  public IncrementalSolver fromHere() {
    if (fromHere == null) {
      fromHere =
          attempt.made() == 0
              ? fromStart()
              : new IncrementalSolver(attempt.level(), attempt.position());
    }
    return fromHere;
  }

  /** For a level that is won. */
  public Score score() {
    int made = attempt.made();
    return new Score(made, fromStart().complete().solution().map(List::size).orElse(made));
  }

  /** The state, brought up to date. */
  public RoundState save() {
    state.moves = Moves.spell(attempt.moves());
    state.trail = attempt.trail();
    state.made = attempt.made();
    return state;
  }

  private void begin(Command command) {
    if (state.won && command != Command.UNDO && command != Command.RESTART) {
      return;
    }
    if (command == Command.HINT) {
      state.hinted = true;
      cues.accept(Cue.HINT);
    } else if (command.applyTo(attempt)) {
      if (state.won) {
        zoom(Span.of(timeline.now(), 0, Ease.LINEAR), FIELD_OF_VIEW_DEGREES, FIELD_OF_VIEW_DEGREES);
      }
      state.won = false;
      state.hinted = false;
      state.overview = false;
      state.acting = command;
      state.actingSinceTick = timeline.now();
      fromHere = null;
      cues.accept(schedule(command));
    } else {
      command.direction().ifPresent(way -> show(new Nudge(way, timeline.now())));
      cues.accept(Cue.BLOCKED);
    }
  }

  /** Schedules a command that has been applied; returns the sound with which it starts. */
  private Cue schedule(Command command) {
    long tick = state.actingSinceTick;
    Cue opening = command == Command.UNDO ? Cue.UNDO : Cue.RESTART;
    if (command == Command.RESTART) {
      animator.appear(attempt.cube(), tick, RESTART_TICKS);
      tick += RESTART_TICKS;
    } else if (command == Command.UNDO) {
      tick = rewind(attempt.legs(attempt.made()), tick);
    } else {
      List<Leg> legs = attempt.legs(attempt.made() - 1);
      opening = legs.isEmpty() ? Cue.BLOCKED : cue(legs.get(0));
      tick = perform(legs, tick);
    }
    // A move that began under other rules may be shorter under these, and must still end.
    timeline.at(Math.max(tick, timeline.now() + 1), this::land).holding(LOCK);
    return opening;
  }

  private long perform(List<Leg> legs, long startTick) {
    long tick = startTick;
    for (Leg leg : legs) {
      if (tick == startTick) {
        animator.show(leg.from());
      }
      animator.play(leg, tick, leg.ticks());
      timeline.at(tick, cue(leg), cues);
      tick += leg.ticks();
    }
    if (!legs.isEmpty() && legs.get(legs.size() - 1).kind() == Leg.Kind.SLIDE) {
      timeline.at(tick, Cue.BUMP, cues);
    }
    return tick;
  }

  /** Plays a move backward, at twice the speed. */
  private long rewind(List<Leg> legs, long startTick) {
    long tick = startTick;
    for (int i = legs.size() - 1; i >= 0; i--) {
      Leg leg = legs.get(i).reversed();
      if (tick == startTick) {
        animator.show(leg.from());
      }
      animator.play(leg, tick, leg.ticks() / 2);
      tick += leg.ticks() / 2;
    }
    return tick;
  }

  private void land() {
    state.acting = null;
    animator.show(attempt.cube());
    if (attempt.cube().wins(attempt.level())) {
      state.won = true;
      state.wonAtTick = timeline.now();
      state.buffer.clear();
      zoomOut();
      cues.accept(score().stars() == Score.MOST_STARS ? Cue.WIN_AT_PAR : Cue.WIN);
    }
  }

  private void zoomOut() {
    if (leadsOn()) {
      Span span = Span.of(state.wonAtTick + APPLAUSE_TICKS, ZOOM_TICKS, Ease.IN);
      zoom(span, FIELD_OF_VIEW_DEGREES, WIDEST_DEGREES);
    } else {
      Span span = Span.of(state.wonAtTick, APPLAUSE_TICKS, Ease.IN_OUT);
      zoom(span, FIELD_OF_VIEW_DEGREES, FIELD_OF_VIEW_DEGREES * 1.25f);
    }
  }

  private void zoom(Span span, float fromDegrees, float toDegrees) {
    if (cameraMove != null) {
      cameraMove.cancel();
    }
    fieldOfViewDegrees = fromDegrees;
    cameraMove =
        timeline.animate(span, fromDegrees, toDegrees, value -> fieldOfViewDegrees = value);
  }

  private static Cue cue(Leg leg) {
    return switch (leg.kind()) {
      case SLIDE, CRATE_SLIDE -> Cue.SLIDE;
      case FLIP, SPIN_LEFT, SPIN_RIGHT, PAINT, CHANGE -> Cue.FLIP;
      case JUMP, CRATE_JUMP -> Cue.JUMP;
      case FALL, CRATE_FALL -> Cue.FALL;
    };
  }
}
