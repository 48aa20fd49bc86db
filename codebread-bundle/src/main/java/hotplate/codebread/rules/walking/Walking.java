package hotplate.codebread.rules.walking;

import hotplate.api.game.Game;
import hotplate.codebread.rules.catalog.ItemKind;
import hotplate.codebread.rules.catalog.Knob;
import hotplate.codebread.rules.state.Event;
import hotplate.codebread.rules.state.Item;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.ShiftState;
import java.util.List;

/** How the crew walks, jostles and pulls a fainted mate along. */
public final class Walking {
  private static final float DEAD_ZONE = 0.05f;
  private static final float TOW_METRES = 0.7f;
  private static final float LOST_GRIP_METRES = 2.2f;

  /** The share of a shove that goes sideways, so that two who meet head-on slip past each other. */
  private static final float SIDESTEP = 0.35f;

  /** The least distance from a person to a pot's middle. */
  private static final float POT_METRES = 0.55f;

  private static final float MOST_SHOVE_METRES = 0.12f;

  private Walking() {}

  public static void walk(ShiftState state, Person person, float x, float y) {
    float length = Collisions.length(x, y);
    if (!(length > DEAD_ZONE) || Float.isInfinite(length)) {
      return;
    }
    person.facingX = x / length;
    person.facingY = y / length;
    float metres =
        Math.min(1, length)
            * state.knob(person.dragging == 0 ? Knob.WALK_SPEED : Knob.DRAG_SPEED)
            * (person.choking ? state.knob(Knob.CHOKE_SPEED_SHARE) : 1)
            * Game.TICK_SECONDS;
    Collisions.slide(
        state, person, person.facingX * metres, person.facingY * metres, Person.RADIUS_METRES);
    float before = person.walkedMetres;
    person.walkedMetres += person.distanceTo(person.previousX, person.previousY);
    person.walking = true;
    if ((int) person.walkedMetres > (int) before) {
      state.tell(Event.Kind.WALKED, person);
    }
  }

  /** Parts those who overlap, and brings along whatever is dragged or carried. */
  public static void settle(ShiftState state) {
    List<Person> crew = state.world().crew;
    for (Person person : crew) {
      for (Person other : crew) {
        if (other.id == person.dragging) {
          tow(state, person, other);
        } else if (other.seat > person.seat && !person.fainted && !other.fainted) {
          part(state, person, other);
        }
      }
    }
    for (Person person : crew) {
      stepOutOfPots(state, person);
      for (Item item : person.inventory.items) {
        item.x = person.x;
        item.y = person.y;
      }
    }
  }

  /** A crewmate on its way may brush past pots, so that a row of them never traps it. */
  private static void stepOutOfPots(ShiftState state, Person person) {
    if (person.fainted
        || (person.walking && person.errand != null && !person.errand.route.isEmpty())) {
      return;
    }
    for (Item pot : state.world().items) {
      if (pot.kind.tool() == ItemKind.Tool.POT
          && pot.isLoose()
          && Math.abs(pot.x - person.x) < POT_METRES) {
        float distance = person.distanceTo(pot.x, pot.y);
        if (distance < POT_METRES) {
          float awayX = distance > 0 ? (person.x - pot.x) / distance : -person.facingX;
          float awayY = distance > 0 ? (person.y - pot.y) / distance : -person.facingY;
          float shove = Math.min(MOST_SHOVE_METRES, POT_METRES - distance);
          Collisions.slide(state, person, awayX * shove, awayY * shove, Person.RADIUS_METRES);
        }
      }
    }
  }

  private static void tow(ShiftState state, Person person, Person towed) {
    float distance = towed.distanceTo(person.x, person.y);
    if (!towed.fainted || distance > LOST_GRIP_METRES) {
      person.dragging = 0;
    } else if (distance > TOW_METRES) {
      float share = Math.min(distance - TOW_METRES, 0.2f) / distance;
      Collisions.slide(
          state,
          towed,
          (person.x - towed.x) * share,
          (person.y - towed.y) * share,
          Person.RADIUS_METRES);
    }
  }

  private static void part(ShiftState state, Person one, Person other) {
    float distance = one.distanceTo(other.x, other.y);
    float shove = Person.RADIUS_METRES - distance / 2;
    if (shove > 0) {
      float apartX = distance > 0 ? (other.x - one.x) / distance : 1;
      float apartY = distance > 0 ? (other.y - one.y) / distance : 0;
      float dx = (apartX - apartY * SIDESTEP) * shove;
      float dy = (apartY + apartX * SIDESTEP) * shove;
      Collisions.slide(state, other, dx, dy, Person.RADIUS_METRES);
      Collisions.slide(state, one, -dx, -dy, Person.RADIUS_METRES);
    }
  }
}
