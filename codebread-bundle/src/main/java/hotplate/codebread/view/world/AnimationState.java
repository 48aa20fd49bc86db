package hotplate.codebread.view.world;

import static java.util.Objects.requireNonNull;

import hotplate.api.game.Game;
import hotplate.codebread.rules.screen.Screen;
import hotplate.codebread.rules.screen.ViewModel;
import hotplate.codebread.rules.state.Animal;
import hotplate.codebread.rules.state.Body;
import hotplate.codebread.rules.state.Door;
import hotplate.codebread.rules.state.Event;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.ShiftState;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * What the view remembers from tick to tick: recent events, and turns in progress. It is all
 * decoration, so it stays out of the digest. Snapshots hold it, because a guest in an online game
 * draws a game that has just been restored.
 */
public final class AnimationState {
  /** How long an "over here" marker shows. */
  public static final float MARKER_SECONDS = 2.5f;

  private static final float BLOWOUT_STRENGTH = 0.3f;
  private static final float LONGEST_STEP_METRES = 10;
  private static final int KEPT_TICKS = 5 * Game.TICKS_PER_SECOND;
  private static final float TURN_SHARE_PER_TICK = 0.3f;

  private final Deque<Moment> moments = new ArrayDeque<>();
  private final Map<Integer, Float> yaws = new HashMap<>();
  private final List<Blowout> blowouts = new ArrayList<>();
  private Splits splits = new Splits();
  private Mood mood = new Mood();
  private int tick;

  /** A door or a hatch that opened on far thinner air, and the tick at which it did. */
  public record Blowout(Outflow flow, int tick) {
    public Blowout {
      requireNonNull(flow);
    }
  }

  /** An event, and the tick at which it happened. */
  public record Moment(Event event, int tick) {
    public Moment {
      requireNonNull(event.kind());
      requireNonNull(event.what());
    }
  }

  /** All that is remembered, with the movement of the last tick. */
  public Animations save(ShiftState state) {
    var saved = new Animations();
    saved.moments.addAll(moments);
    saved.yaws.putAll(yaws);
    saved.blowouts.addAll(blowouts);
    saved.splits = splits.copy(tick);
    saved.mood = mood.copy();
    for (Body body : state.bodies()) {
      if (body.previousX != body.x || body.previousY != body.y) {
        saved.places.put(body.id, new Animations.Place(body.previousX, body.previousY));
      }
    }
    for (Door door : state.world().doors) {
      if (door.previousOpening != door.opening) {
        saved.openings.put(door.id, door.previousOpening);
      }
    }
    return saved;
  }

  /** Takes up what {@link #save} gave, leaving out what no game could have saved. */
  public void restore(Animations saved, ShiftState state) {
    tick = state.world().tick;
    for (Moment moment : saved.moments) {
      if (moment.tick() <= tick && Float.isFinite(moment.event().x() + moment.event().y())) {
        moments.add(moment);
      }
    }
    for (Blowout blowout : saved.blowouts) {
      Outflow flow = blowout.flow();
      if (blowout.tick() <= tick
          && Float.isFinite(flow.x() + flow.y() + flow.yaw())
          && Math.abs(flow.strength()) <= 1) {
        blowouts.add(blowout);
      }
    }
    splits = saved.splits.copy(tick);
    mood = saved.mood.copy();
    yaws.putAll(saved.yaws);
    yaws.values().removeIf(yaw -> !Float.isFinite(yaw));
    for (Body body : state.bodies()) {
      Animations.Place before = saved.places.get(body.id);
      if (before != null && body.distanceTo(before.x(), before.y()) < LONGEST_STEP_METRES) {
        body.previousX = before.x();
        body.previousY = before.y();
      }
    }
    for (Door door : state.world().doors) {
      door.previousOpening =
          Math.max(0, Math.min(1, saved.openings.getOrDefault(door.id, door.opening)));
    }
  }

  /** Takes in the last tick. */
  public void ticked(ViewModel model) {
    ShiftState state = model.shiftState();
    if (state == null || state.world().tick < tick) {
      moments.clear();
      yaws.clear();
      blowouts.clear();
      splits = new Splits();
      mood = new Mood();
    }
    tick = state == null ? 0 : state.world().tick;
    if (state == null || model.screen() != Screen.PLAY) {
      return;
    }
    for (Event event : model.events()) {
      if (event.kind() == Event.Kind.MARKED) {
        moments.removeIf(
            old -> old.event().kind() == event.kind() && old.event().seat() == event.seat());
      }
      if (event.kind() != Event.Kind.WALKED) {
        moments.add(new Moment(event, tick));
      }
    }
    while (!moments.isEmpty() && moments.getFirst().tick() < tick - KEPT_TICKS) {
      moments.removeFirst();
    }
    blowouts.removeIf(old -> old.tick() < tick - KEPT_TICKS);
    for (Outflow flow : Outflow.of(state)) {
      if (flow.strength() > BLOWOUT_STRENGTH && hasJustOpened(state, flow)) {
        blowouts.add(new Blowout(flow, tick));
      }
    }
    splits.ticked(state.world());
    mood.ticked(state);
    for (Person person : state.world().crew) {
      turn(person, person.facingX, person.facingY);
    }
    for (Animal animal : state.world().animals) {
      turn(animal, animal.facingX, animal.facingY);
    }
  }

  private static boolean hasJustOpened(ShiftState state, Outflow flow) {
    Door door = state.door(flow.id());
    return door != null
        ? door.previousOpening < 0.5f
        : state.events().stream()
            .anyMatch(
                event -> event.kind() == Event.Kind.AIRLOCK_OPENED && event.subject() == flow.id());
  }

  /** Those of the last few seconds, oldest first. */
  public List<Blowout> blowouts() {
    return blowouts;
  }

  public Splits splits() {
    return splits;
  }

  public Mood mood() {
    return mood;
  }

  /** Seconds since the last such event that concerned a body, or a great many. */
  public float since(FrameContext frame, Event.Kind kind, int subject) {
    return since(frame, event -> event.kind() == kind && event.subject() == subject);
  }

  /** Seconds since a person last did such a thing, or a great many. */
  float since(FrameContext frame, Event.Kind kind, Person by) {
    return since(frame, event -> event.kind() == kind && event.seat() == by.seat);
  }

  private float since(FrameContext frame, Predicate<Event> wanted) {
    float seconds = Float.MAX_VALUE;
    for (Moment moment : moments) {
      seconds = wanted.test(moment.event()) ? frame.since(moment.tick()) : seconds;
    }
    return seconds;
  }

  /** The last few seconds' events, oldest first. */
  public Iterable<Moment> moments() {
    return moments;
  }

  /** The "over here" markers that show in a frame, at most one for each of the crew. */
  public List<Moment> markers(FrameContext frame, ShiftState state) {
    var markers = new ArrayList<Moment>();
    for (Moment moment : moments) {
      Event event = moment.event();
      if (event.kind() == Event.Kind.MARKED
          && frame.since(moment.tick()) < MARKER_SECONDS
          && event.seat() >= 0
          && event.seat() < state.world().crew.size()) {
        markers.add(moment);
      }
    }
    return markers;
  }

  float yaw(Body body, float facingX, float facingY) {
    Float yaw = yaws.get(body.id);
    return yaw == null ? FrameContext.yaw(facingX, facingY) : yaw;
  }

  private void turn(Body body, float facingX, float facingY) {
    float now = yaw(body, facingX, facingY);
    float rest = (float) Math.IEEEremainder(FrameContext.yaw(facingX, facingY) - now, 2 * Math.PI);
    yaws.put(body.id, now + rest * TURN_SHARE_PER_TICK);
  }
}
