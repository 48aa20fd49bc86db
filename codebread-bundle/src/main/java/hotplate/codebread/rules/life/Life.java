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
import hotplate.codebread.rules.state.ShiftState;

/** What bad air and lost health do to whatever breathes. */
public final class Life {
  /** The warning stays until the air is this much better, so that it does not flicker. */
  private static final float WARNING_MARGIN = 0.03f;

  /** This many times the smoke that slows a person stops their breath. */
  private static final float STIFLING_FACTOR = 4;

  private Life() {}

  public static void tick(ShiftState state) {
    float least = state.knob(Knob.FAINT_OXYGEN);
    int limit = state.tuning().ticks(Knob.FAINT_SECONDS);
    for (Body body : state.bodies()) {
      if (body.traits().breathRate() > 0) {
        body.breathlessTicks =
            body.air.oxygen() < least
                    || body.air.smoke() > STIFLING_FACTOR * state.knob(Knob.CHOKE_SMOKE)
                ? Math.min(limit, body.breathlessTicks + 1)
                : Math.max(0, body.breathlessTicks - 2);
      }
      boolean suffocated = body.breathlessTicks >= limit;
      if (body instanceof Person person) {
        live(state, person, suffocated);
      } else if (suffocated) {
        harm(state, body, body.traits().health());
      }
    }
  }

  /** Takes away health. What loses the last of it dies, breaks or burns up; a person faints. */
  public static void harm(ShiftState state, Body body, float amount) {
    if (body.ruined()) {
      return;
    }
    body.hurt(amount);
    if (!body.ruined() || body instanceof Person) {
      return;
    }
    if (body instanceof Item item && item.plant == null && item.kind.tool() != ItemKind.Tool.POT) {
      state.useUp(item, Event.Kind.BURNT_UP, null);
    } else {
      state.tell(
          body instanceof Prop ? Event.Kind.BROKE : Event.Kind.DIED, body, null, body.kindId());
    }
  }

  public static boolean canRevive(ShiftState state, Person fainted) {
    return fainted.fainted
        && fainted.air.oxygen() > state.knob(Knob.REVIVE_OXYGEN)
        && fainted.air.smoke() < STIFLING_FACTOR * state.knob(Knob.CHOKE_SMOKE);
  }

  public static void revive(ShiftState state, Person helper, Person fainted) {
    fainted.fainted = false;
    fainted.postureTick = state.world().tick;
    fainted.breathlessTicks = 0;
    fainted.harm = Math.min(fainted.harm, fainted.traits.health() / 2);
    helper.dragging = 0;
    state.tell(Event.Kind.REVIVED, fainted);
  }

  private static void live(ShiftState state, Person person, boolean suffocated) {
    boolean warned =
        person.air.oxygen() < state.knob(Knob.WARN_OXYGEN) + (person.warned ? WARNING_MARGIN : 0);
    if (warned && !person.warned) {
      state.tell(Event.Kind.WARNED, person);
    }
    person.warned = warned;
    boolean choking =
        person.air.smoke() > state.knob(Knob.CHOKE_SMOKE) * (person.choking ? 0.8f : 1);
    if (choking && !person.choking) {
      state.tell(Event.Kind.CHOKING, person);
    }
    person.choking = choking;
    if (person.fainted) {
      return;
    }
    if (suffocated || person.ruined()) {
      faint(state, person);
    } else if (person.heatSeconds == 0 && !person.burning()) {
      person.harm = Math.max(0, person.harm - state.knob(Knob.HEAL_PER_SECOND) * Game.TICK_SECONDS);
    }
  }

  private static void faint(ShiftState state, Person person) {
    person.fainted = true;
    person.postureTick = state.world().tick;
    person.task = null;
    person.errand = null;
    person.menuOwner = 0;
    person.dragging = 0;
    Item held = person.inventory.large();
    if (held != null) {
      Carrying.drop(state, person, held);
    }
    state.tell(Event.Kind.FAINTED, person);
  }
}
