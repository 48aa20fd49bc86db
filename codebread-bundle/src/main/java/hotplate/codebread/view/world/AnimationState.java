package hotplate.codebread.view.world;

import hotplate.api.game.Game;
import hotplate.codebread.rules.screen.Screen;
import hotplate.codebread.rules.screen.ViewModel;
import hotplate.codebread.rules.state.Animal;
import hotplate.codebread.rules.state.Body;
import hotplate.codebread.rules.state.Event;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.ShiftState;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;

/**
 * What the view remembers from tick to tick: recent events, and turns in progress. It is all
 * decoration, so it is never saved.
 */
public final class AnimationState {
  private static final int KEPT_TICKS = 5 * Game.TICKS_PER_SECOND;
  private static final float TURN_SHARE_PER_TICK = 0.3f;

  private final Deque<Moment> moments = new ArrayDeque<>();
  private final Map<Integer, Float> yaws = new HashMap<>();
  private int tick;

  /** An event, and the tick at which it happened. */
  public record Moment(Event event, int tick) {}

  /** Takes in the last tick. */
  public void ticked(ViewModel model) {
    ShiftState state = model.shiftState();
    if (state == null || state.world().tick < tick) {
      moments.clear();
      yaws.clear();
    }
    tick = state == null ? 0 : state.world().tick;
    if (state == null || model.screen() != Screen.PLAY) {
      return;
    }
    for (Event event : model.events()) {
      moments.add(new Moment(event, tick));
    }
    while (!moments.isEmpty() && moments.getFirst().tick() < tick - KEPT_TICKS) {
      moments.removeFirst();
    }
    for (Person person : state.world().crew) {
      turn(person, person.facingX, person.facingY);
    }
    for (Animal animal : state.world().animals) {
      turn(animal, animal.facingX, animal.facingY);
    }
  }

  /** The last few seconds' events, oldest first. */
  public Iterable<Moment> moments() {
    return moments;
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
