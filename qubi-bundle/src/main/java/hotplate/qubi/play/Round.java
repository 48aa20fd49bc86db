package hotplate.qubi.play;

import hotplate.api.schedule.Ease;
import hotplate.api.schedule.Scheduled;
import hotplate.api.schedule.Span;
import hotplate.api.schedule.Timeline;
import hotplate.qubi.rules.Area;
import hotplate.qubi.rules.Attempt;
import hotplate.qubi.rules.Command;
import hotplate.qubi.rules.Cube;
import hotplate.qubi.rules.IncrementalSolver;
import hotplate.qubi.rules.Leg;
import hotplate.qubi.rules.Level;
import hotplate.qubi.rules.Move;
import hotplate.qubi.rules.Moves;
import hotplate.qubi.rules.Position;
import hotplate.qubi.save.Nudge;
import hotplate.qubi.save.RoundState;
import hotplate.qubi.save.Win;
import hotplate.qubi.tiles.Direction;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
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
  private static final int APPLAUSE_TICKS = 90;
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
  private @Nullable List<Move> options;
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
    animator = new CubeAnimator(timeline, attempt.position());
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
      drawBack();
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

  /** How far it has faded in after the level before, from 0 to 1. */
  public float arrival() {
    return state.won
        ? 1
        : (WIDEST_DEGREES - fieldOfViewDegrees) / (WIDEST_DEGREES - FIELD_OF_VIEW_DEGREES);
  }

  /** Whether the cube rests on the finish, with another colour on top than that wants. */
  public boolean showsWrongColour() {
    Cube cube = attempt.cube();
    Level level = attempt.level();
    return state.acting == null
        && !cube.lost()
        && cube.tile().equals(level.finish().tile())
        && !cube.wins(level);
  }

  /** Whether the player has asked for a hint since the last move. */
  public boolean wantsHint() {
    return state.hinted;
  }

  /** Whether another level follows when the player asks for it. */
  public boolean leadsOn() {
    return state.mode == RoundState.Mode.CAMPAIGN || state.mode == RoundState.Mode.ENDLESS;
  }

  public boolean busy() {
    return state.acting != null || !state.buffer.isEmpty();
  }

  public boolean idle() {
    return timeline.pendingCount() == 0
        && !busy()
        && (!state.won || wonTicks() >= APPLAUSE_TICKS)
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

  /** The moves that can be made from here. */
  public List<Move> options() {
    if (options == null) {
      options =
          Stream.of(Direction.values())
              .map(way -> Move.of(attempt.level(), attempt.position(), way))
              .filter(move -> !move.goesNowhere())
              .toList();
    }
    return options;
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
  public Win win() {
    int made = attempt.made();
    return new Win(made, fromStart().complete().solution().map(List::size).orElse(0), state.helped);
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
      // Being told that there is no way on is free. The search of a huge board is not waited for.
      state.helped |= Area.isLarge(attempt.level()) || fromHere().complete().solution().isPresent();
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
      options = null;
      schedule(command).forEach(cues);
    } else {
      command.direction().ifPresent(way -> show(new Nudge(way, timeline.now())));
      cues.accept(Cue.BLOCKED);
    }
  }

  /** Schedules a command that has been applied; returns the sounds with which it starts. */
  private List<Cue> schedule(Command command) {
    long tick = state.actingSinceTick;
    var opening = new ArrayList<Cue>();
    if (command == Command.RESTART) {
      opening.add(Cue.RESTART);
      animator.show(attempt.position());
      animator.appear(attempt.cube(), tick, RESTART_TICKS);
      tick += RESTART_TICKS;
    } else if (command == Command.UNDO) {
      opening.add(Cue.UNDO);
      var back = new ArrayList<>(attempt.legs(attempt.made()).stream().map(Leg::reversed).toList());
      Collections.reverse(back);
      tick = animator.play(back, tick, 2);
    } else {
      List<Leg> legs = attempt.legs(attempt.made() - 1);
      for (TimedCue each : TimedCue.of(attempt.level(), legs)) {
        if (each.afterTicks() == 0) {
          opening.add(each.cue());
        } else {
          timeline.at(tick + each.afterTicks(), each.cue(), cues);
        }
      }
      tick = animator.play(legs, tick, 1);
    }
    // A move that began under other rules may be shorter under these, and must still end.
    timeline.at(Math.max(tick, timeline.now() + 1), this::land).holding(LOCK);
    return opening;
  }

  private void land() {
    state.acting = null;
    animator.show(attempt.position());
    if (attempt.cube().wins(attempt.level())) {
      state.won = true;
      state.wonAtTick = timeline.now();
      state.buffer.clear();
      drawBack();
      cues.accept(win().isPerfect() ? Cue.WIN_AT_PAR : Cue.WIN);
    } else if (showsWrongColour()) {
      cues.accept(Cue.WRONG_COLOUR);
    }
  }

  /** Makes room for the verdict. */
  private void drawBack() {
    Span span = Span.of(state.wonAtTick, ZOOM_TICKS, Ease.IN_OUT);
    zoom(span, FIELD_OF_VIEW_DEGREES, FIELD_OF_VIEW_DEGREES * 1.18f);
  }

  private void zoom(Span span, float fromDegrees, float toDegrees) {
    if (cameraMove != null) {
      cameraMove.cancel();
    }
    fieldOfViewDegrees = fromDegrees;
    cameraMove =
        timeline.animate(span, fromDegrees, toDegrees, value -> fieldOfViewDegrees = value);
  }
}
