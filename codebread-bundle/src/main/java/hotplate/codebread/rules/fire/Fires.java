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
import hotplate.codebread.rules.state.ShiftState;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Whatever can burn, burns, while it has fuel and oxygen. */
public final class Fires {
  private Fires() {}

  public static void tick(ShiftState state) {
    List<List<Body>> byRoom = burn(state);
    float reach = state.knob(Knob.FIRE_REACH_METRES);
    float harm = state.knob(Knob.FIRE_HARM_PER_SECOND) * Game.TICK_SECONDS;
    for (Body body : state.bodies()) {
      boolean scorched = false;
      int room = byRoom.isEmpty() ? Deck.NONE : state.roomOf(body);
      if (room != Deck.NONE) {
        for (Body fire : byRoom.get(room)) {
          scorched |= body.distanceTo(fire.x, fire.y) <= reach;
        }
      }
      body.heatSeconds =
          scorched
              ? body.heatSeconds + Game.TICK_SECONDS
              : Math.max(0, body.heatSeconds - 2 * Game.TICK_SECONDS);
      if (body.heatSeconds >= state.knob(Knob.FIRE_SPREAD_SECONDS)) {
        body.heatSeconds = 0;
        ignite(state, body);
      }
      if (body.burning() || (scorched && body.traits().breathRate() != 0)) {
        Life.harm(state, body, harm);
      }
    }
  }

  /** Whether a body would catch fire now. */
  public static boolean canIgnite(ShiftState state, Body body) {
    int room = state.roomOf(body);
    return !body.burning()
        && !body.ruined()
        && body.traits().burnSeconds() > 0
        && room != Deck.NONE
        && state.world().rooms.get(room).air.oxygen() >= state.knob(Knob.FIRE_LEAST_OXYGEN);
  }

  public static void ignite(ShiftState state, Body body) {
    if (canIgnite(state, body)) {
      body.burningTicks = 1;
      if (body.traits().breathRate() == 0) {
        // Nothing has been reading the air here.
        body.air = state.world().rooms.get(state.roomOf(body)).air;
      }
      state.tell(Event.Kind.IGNITED, body, null, body.kindId());
    }
  }

  public static void putOut(ShiftState state, Body body) {
    putOut(state, body, null);
  }

  private static void putOut(ShiftState state, Body body, @Nullable Person by) {
    body.heatSeconds = 0;
    if (body.burning()) {
      body.burningTicks = 0;
      state.tell(Event.Kind.FIRE_OUT, body, by, body.kindId());
    }
  }

  /** Whether a person's extinguisher would reach a body. */
  public static boolean inSpray(ShiftState state, Person person, Body body) {
    return person.distanceTo(body.x, body.y) <= state.knob(Knob.EXTINGUISH_METRES)
        && state.roomOf(body) == state.roomOf(person);
  }

  /** Puts out and cools all that an extinguisher reaches. */
  public static void extinguish(ShiftState state, Person person) {
    for (Body body : state.bodies()) {
      if (inSpray(state, person, body)) {
        putOut(state, body, person);
      }
    }
  }

  /** Ages the fires, and gives those that go on by room; an empty list if there is none. */
  private static List<List<Body>> burn(ShiftState state) {
    List<RoomState> rooms = state.world().rooms;
    for (RoomState room : rooms) {
      room.burning = false;
    }
    var byRoom = new ArrayList<List<Body>>();
    for (Body body : state.bodies()) {
      if (!body.burning()) {
        continue;
      }
      if (++body.burningTicks > Tuning.ticks(body.traits().burnSeconds())
          || body.air.oxygen() < state.knob(Knob.FIRE_LEAST_OXYGEN)) {
        putOut(state, body);
        continue;
      }
      while (byRoom.size() < rooms.size()) {
        byRoom.add(new ArrayList<>());
      }
      int room = state.roomOf(body);
      byRoom.get(room).add(body);
      rooms.get(room).burning = true;
    }
    return byRoom;
  }
}
