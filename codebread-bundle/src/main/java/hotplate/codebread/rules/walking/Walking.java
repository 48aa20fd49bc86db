package hotplate.codebread.rules.walking;

import hotplate.api.game.Game;
import hotplate.codebread.rules.catalog.Knob;
import hotplate.codebread.rules.state.Event;
import hotplate.codebread.rules.state.Item;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.Run;
import java.util.List;

/** How the crew walks, jostles and pulls a fainted mate along. */
public final class Walking {
  private static final float DEAD_ZONE = 0.05f;
  private static final float TOW_METRES = 0.7f;
  private static final float LOST_GRIP_METRES = 2.2f;

  /** The share of a shove that goes sideways, so that two who meet head-on slip past each other. */
  private static final float SIDESTEP = 0.35f;

  private Walking() {}

  public static void walk(Run run, Person person, float x, float y) {
    float length = Collisions.length(x, y);
    if (!(length > DEAD_ZONE) || Float.isInfinite(length)) {
      return;
    }
    person.facingX = x / length;
    person.facingY = y / length;
    float metres =
        Math.min(1, length)
            * run.knob(person.dragging == 0 ? Knob.WALK_SPEED : Knob.DRAG_SPEED)
            * Game.TICK_SECONDS;
    Collisions.slide(
        run, person, person.facingX * metres, person.facingY * metres, Person.RADIUS_METRES);
    float before = person.walkedMetres;
    person.walkedMetres += person.distanceTo(person.previousX, person.previousY);
    person.walking = true;
    if ((int) person.walkedMetres > (int) before) {
      run.tell(Event.Kind.WALKED, person);
    }
  }

  /** Parts those who overlap, and brings along whatever is dragged or carried. */
  public static void settle(Run run) {
    List<Person> crew = run.world().crew;
    for (Person person : crew) {
      for (Person other : crew) {
        if (other.id == person.dragging) {
          tow(run, person, other);
        } else if (other.seat > person.seat && !person.fainted && !other.fainted) {
          part(run, person, other);
        }
      }
    }
    for (Person person : crew) {
      for (Item item : person.inventory.items) {
        item.x = person.x;
        item.y = person.y;
      }
    }
  }

  private static void tow(Run run, Person person, Person towed) {
    float distance = towed.distanceTo(person.x, person.y);
    if (!towed.fainted || distance > LOST_GRIP_METRES) {
      person.dragging = 0;
    } else if (distance > TOW_METRES) {
      float share = Math.min(distance - TOW_METRES, 0.2f) / distance;
      Collisions.slide(
          run,
          towed,
          (person.x - towed.x) * share,
          (person.y - towed.y) * share,
          Person.RADIUS_METRES);
    }
  }

  private static void part(Run run, Person one, Person other) {
    float distance = one.distanceTo(other.x, other.y);
    float shove = Person.RADIUS_METRES - distance / 2;
    if (shove > 0) {
      float apartX = distance > 0 ? (other.x - one.x) / distance : 1;
      float apartY = distance > 0 ? (other.y - one.y) / distance : 0;
      float dx = (apartX - apartY * SIDESTEP) * shove;
      float dy = (apartY + apartX * SIDESTEP) * shove;
      Collisions.slide(run, other, dx, dy, Person.RADIUS_METRES);
      Collisions.slide(run, one, -dx, -dy, Person.RADIUS_METRES);
    }
  }
}
