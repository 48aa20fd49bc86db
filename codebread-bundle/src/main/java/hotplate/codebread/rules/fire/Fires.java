package hotplate.codebread.rules.fire;

import hotplate.api.game.Game;
import hotplate.codebread.rules.catalog.Deck;
import hotplate.codebread.rules.catalog.Knob;
import hotplate.codebread.rules.catalog.Tuning;
import hotplate.codebread.rules.life.Life;
import hotplate.codebread.rules.state.Body;
import hotplate.codebread.rules.state.Event;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.RoomState;
import hotplate.codebread.rules.state.Run;
import java.util.ArrayList;
import java.util.List;

/** Whatever can burn, burns, while it has fuel and oxygen. */
public final class Fires {
  private Fires() {}

  public static void tick(Run run) {
    List<List<Body>> byRoom = burn(run);
    float reach = run.knob(Knob.FIRE_REACH_METRES);
    float harm = run.knob(Knob.FIRE_HARM_PER_SECOND) * Game.TICK_SECONDS;
    for (Body body : run.bodies()) {
      boolean scorched = false;
      int room = byRoom.isEmpty() ? Deck.NONE : run.roomOf(body);
      if (room != Deck.NONE) {
        for (Body fire : byRoom.get(room)) {
          scorched |= body.distanceTo(fire.x, fire.y) <= reach;
        }
      }
      body.heatSeconds =
          scorched
              ? body.heatSeconds + Game.TICK_SECONDS
              : Math.max(0, body.heatSeconds - 2 * Game.TICK_SECONDS);
      if (body.heatSeconds >= run.knob(Knob.FIRE_SPREAD_SECONDS)) {
        body.heatSeconds = 0;
        ignite(run, body);
      }
      if (body.burning() || (scorched && body.traits().breathRate() != 0)) {
        Life.harm(run, body, harm);
      }
    }
  }

  /** Whether a body would catch fire now. */
  public static boolean canIgnite(Run run, Body body) {
    int room = run.roomOf(body);
    return !body.burning()
        && !body.ruined()
        && body.traits().burnSeconds() > 0
        && room != Deck.NONE
        && run.world().rooms.get(room).air.oxygen() >= run.knob(Knob.FIRE_LEAST_OXYGEN);
  }

  public static void ignite(Run run, Body body) {
    if (canIgnite(run, body)) {
      body.burningTicks = 1;
      if (body.traits().breathRate() == 0) {
        // Nothing has been reading the air here.
        body.air = run.world().rooms.get(run.roomOf(body)).air;
      }
      run.tell(Event.Kind.IGNITED, body, null, body.kindId());
    }
  }

  public static void putOut(Run run, Body body) {
    body.heatSeconds = 0;
    if (body.burning()) {
      body.burningTicks = 0;
      run.tell(Event.Kind.FIRE_OUT, body, null, body.kindId());
    }
  }

  /** Whether a person's extinguisher would reach a body. */
  public static boolean inSpray(Run run, Person person, Body body) {
    return person.distanceTo(body.x, body.y) <= run.knob(Knob.EXTINGUISH_METRES)
        && run.roomOf(body) == run.roomOf(person);
  }

  /** Puts out and cools all that an extinguisher reaches. */
  public static void extinguish(Run run, Person person) {
    for (Body body : run.bodies()) {
      if (inSpray(run, person, body)) {
        putOut(run, body);
      }
    }
  }

  /** Ages the fires, and gives those that go on by room; an empty list if there is none. */
  private static List<List<Body>> burn(Run run) {
    List<RoomState> rooms = run.world().rooms;
    for (RoomState room : rooms) {
      room.burning = false;
    }
    var byRoom = new ArrayList<List<Body>>();
    for (Body body : run.bodies()) {
      if (!body.burning()) {
        continue;
      }
      if (++body.burningTicks > Tuning.ticks(body.traits().burnSeconds())
          || body.air.oxygen() < run.knob(Knob.FIRE_LEAST_OXYGEN)) {
        putOut(run, body);
        continue;
      }
      while (byRoom.size() < rooms.size()) {
        byRoom.add(new ArrayList<>());
      }
      int room = run.roomOf(body);
      byRoom.get(room).add(body);
      rooms.get(room).burning = true;
    }
    return byRoom;
  }
}
