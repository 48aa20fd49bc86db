package hotplate.codebread.view.world;

import hotplate.api.game.Game;
import hotplate.codebread.rules.screen.Screen;
import hotplate.codebread.rules.screen.Showing;
import hotplate.codebread.rules.state.Animal;
import hotplate.codebread.rules.state.Body;
import hotplate.codebread.rules.state.Event;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.Run;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;

/**
 * What the view remembers from tick to tick: recent events, and turns in progress. It is all
 * decoration, so it is never saved.
 */
public final class Memory {
  private static final int KEPT_TICKS = 5 * Game.TICKS_PER_SECOND;
  private static final float TURN_SHARE_PER_TICK = 0.3f;

  private final Deque<Moment> moments = new ArrayDeque<>();
  private final Map<Integer, Float> yaws = new HashMap<>();
  private int tick;

  /** An event, and the tick at which it happened. */
  public record Moment(Event event, int tick) {}

  /** Takes in the last tick. */
  public void ticked(Showing showing) {
    Run run = showing.run();
    if (run == null || run.world().tick < tick) {
      moments.clear();
      yaws.clear();
    }
    tick = run == null ? 0 : run.world().tick;
    if (run == null || showing.screen() != Screen.PLAY) {
      return;
    }
    for (Event event : showing.events()) {
      moments.add(new Moment(event, tick));
    }
    while (!moments.isEmpty() && moments.getFirst().tick() < tick - KEPT_TICKS) {
      moments.removeFirst();
    }
    for (Person person : run.world().crew) {
      turn(person, person.facingX, person.facingY);
    }
    for (Animal animal : run.world().animals) {
      turn(animal, animal.facingX, animal.facingY);
    }
  }

  /** The last few seconds' events, oldest first. */
  public Iterable<Moment> moments() {
    return moments;
  }

  float yaw(Body body, float facingX, float facingY) {
    Float yaw = yaws.get(body.id);
    return yaw == null ? Stage.yaw(facingX, facingY) : yaw;
  }

  private void turn(Body body, float facingX, float facingY) {
    float now = yaw(body, facingX, facingY);
    float rest = (float) Math.IEEEremainder(Stage.yaw(facingX, facingY) - now, 2 * Math.PI);
    yaws.put(body.id, now + rest * TURN_SHARE_PER_TICK);
  }
}
