package hotplate.codebread.rules.life;

import hotplate.api.game.Game;
import hotplate.codebread.rules.catalog.ItemKind;
import hotplate.codebread.rules.catalog.Knob;
import hotplate.codebread.rules.inventory.Carrying;
import hotplate.codebread.rules.state.Body;
import hotplate.codebread.rules.state.Event;
import hotplate.codebread.rules.state.Item;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.Prop;
import hotplate.codebread.rules.state.Run;

/** What bad air and lost health do to whatever breathes. */
public final class Life {
  /** The warning stays until the air is this much better, so that it does not flicker. */
  private static final float WARNING_MARGIN = 0.03f;

  private Life() {}

  public static void tick(Run run) {
    float least = run.knob(Knob.FAINT_OXYGEN);
    int limit = run.tuning().ticks(Knob.FAINT_SECONDS);
    for (Body body : run.bodies()) {
      if (body.traits().breathRate() > 0) {
        body.breathlessTicks =
            body.air.oxygen() < least
                ? Math.min(limit, body.breathlessTicks + 1)
                : Math.max(0, body.breathlessTicks - 2);
      }
      boolean suffocated = body.breathlessTicks >= limit;
      if (body instanceof Person person) {
        live(run, person, suffocated);
      } else if (suffocated) {
        harm(run, body, body.traits().health());
      }
    }
  }

  /** Takes away health. What loses the last of it dies, breaks or burns up; a person faints. */
  public static void harm(Run run, Body body, float amount) {
    if (body.ruined()) {
      return;
    }
    body.hurt(amount);
    if (!body.ruined() || body instanceof Person) {
      return;
    }
    if (body instanceof Item item && item.plant == null && item.kind.tool() != ItemKind.Tool.POT) {
      run.useUp(item, Event.Kind.BURNT_UP, null);
    } else {
      run.tell(
          body instanceof Prop ? Event.Kind.BROKE : Event.Kind.DIED, body, null, body.kindId());
    }
  }

  public static boolean canRevive(Run run, Person fainted) {
    return fainted.fainted && fainted.air.oxygen() > run.knob(Knob.REVIVE_OXYGEN);
  }

  public static void revive(Run run, Person helper, Person fainted) {
    fainted.fainted = false;
    fainted.postureTick = run.world().tick;
    fainted.breathlessTicks = 0;
    fainted.harm = Math.min(fainted.harm, fainted.traits.health() / 2);
    helper.dragging = 0;
    run.tell(Event.Kind.REVIVED, fainted);
  }

  private static void live(Run run, Person person, boolean suffocated) {
    boolean warned =
        person.air.oxygen() < run.knob(Knob.WARN_OXYGEN) + (person.warned ? WARNING_MARGIN : 0);
    if (warned && !person.warned) {
      run.tell(Event.Kind.WARNED, person);
    }
    person.warned = warned;
    if (person.fainted) {
      return;
    }
    if (suffocated || person.ruined()) {
      faint(run, person);
    } else if (person.heatSeconds == 0 && !person.burning()) {
      person.harm = Math.max(0, person.harm - run.knob(Knob.HEAL_PER_SECOND) * Game.TICK_SECONDS);
    }
  }

  private static void faint(Run run, Person person) {
    person.fainted = true;
    person.postureTick = run.world().tick;
    person.task = null;
    person.errand = null;
    person.menuOwner = 0;
    person.dragging = 0;
    Item held = person.inventory.large();
    if (held != null) {
      Carrying.drop(run, person, held);
    }
    run.tell(Event.Kind.FAINTED, person);
  }
}
