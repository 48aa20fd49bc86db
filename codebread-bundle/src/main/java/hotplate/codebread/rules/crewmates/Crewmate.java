package hotplate.codebread.rules.crewmates;

import hotplate.codebread.rules.catalog.Knob;
import hotplate.codebread.rules.catalog.Spot;
import hotplate.codebread.rules.state.Command;
import hotplate.codebread.rules.state.Errand;
import hotplate.codebread.rules.state.Item;
import hotplate.codebread.rules.state.Menu;
import hotplate.codebread.rules.state.Offer;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.rules.state.Verb;
import hotplate.codebread.rules.use.Offers;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns a crewmate's errand into this tick's commands. */
public final class Crewmate {
  /** Ticks between plans, which is also a crewmate's reaction time. */
  private static final int PLAN_TICKS = 20;

  private static final int PRESS_TICKS = 8;
  private static final int STALL_TICKS = 45;
  private static final int SIDESTEP_TICKS = 14;
  private static final float WAYPOINT_METRES = 0.45f;
  private static final float ARM_METRES = 0.7f;
  private static final float TURNING_SHARE = 0.06f;

  private Crewmate() {}

  public static List<Command> commands(ShiftState state, Person me) {
    if (me.fainted || me.task != null) {
      return List.of();
    }
    // Each seat thinks on another tick, which spreads the cost and lets each see the others' plans.
    int beat = state.world().tick + me.seat * 5;
    if (beat % PLAN_TICKS == 0 && me.menu == null) {
      Errand last = me.errand;
      me.errand = new Planner(state, me).plan();
      if (last != null && last.target == me.errand.target) {
        me.errand.stalledTicks = last.stalledTicks;
      }
    }
    Errand errand = me.errand;
    boolean presses = beat % PRESS_TICKS == 0;
    if (me.menu != null) {
      return presses ? List.of(inMenu(me, me.menu, errand)) : List.of();
    }
    if (errand == null || errand.done) {
      return List.of();
    }
    Item unwanted = me.inventory.find(item -> item.id == errand.drop);
    if (unwanted != null) {
      return presses
          ? List.of(
              unwanted.equals(me.inventory.selectedItem())
                  ? Command.Press.DROP
                  : Command.Press.NEXT_ITEM)
          : List.of();
    }
    if (errand.press != null) {
      return aim(me, errand, errand.press);
    }
    Offer offer = me.offer;
    if (offer != null && offer.possible() && serves(offer, errand)) {
      Item selected = me.inventory.selectedItem();
      boolean holdsChoice = me.inventory.find(item -> item.kindId.equals(errand.choice)) != null;
      if (offer.verb() != Verb.OPEN_MENU
          && holdsChoice
          && selected != null
          && !selected.kindId.equals(errand.choice)) {
        return List.of(Command.Press.NEXT_ITEM);
      }
      errand.done = offer.verb() != Verb.OPEN_MENU;
      errand.stalledTicks = 0;
      return List.of(Command.Press.USE);
    }
    return walk(state, me, errand);
  }

  private static List<Command> aim(Person me, Errand errand, Command.Press press) {
    Item selected = me.inventory.selectedItem();
    if (selected == null || !selected.kindId.equals(errand.choice)) {
      return List.of(Command.Press.NEXT_ITEM);
    }
    errand.done = true;
    float pace = TURNING_SHARE / Math.max(0.1f, me.distanceTo(errand.x, errand.y));
    return List.of(new Command.Walk((errand.x - me.x) * pace, (errand.y - me.y) * pace), press);
  }

  private static boolean serves(Offer offer, Errand errand) {
    if (offer.verb() == Verb.EXTINGUISH
        || offer.verb() == Verb.PATCH
        || offer.verb() == Verb.REVIVE) {
      return offer.verb() == errand.verb || offer.verb() == Verb.REVIVE;
    }
    // Whatever else a pot asks for has to be done first, and what lies in the way has to be moved.
    boolean potFirst =
        offer.target() == errand.target
            && (offer.verb() == Verb.HARVEST || offer.verb() == Verb.WATER)
            && errand.verb != null;
    boolean inTheWay =
        offer.verb() == Verb.PICK_UP
            && errand.stalledTicks == STALL_TICKS
            && errand.verb == Verb.PICK_UP;
    // Dough and boards decide for themselves what is done with what is held.
    boolean eitherWay =
        offer.target() == errand.target
            && (offer.verb() == Verb.TOP
                || offer.verb() == Verb.KNEAD
                || (offer.verb() == Verb.PICK_UP && errand.verb == Verb.TOP));
    return potFirst
        || eitherWay
        || inTheWay
        || (offer.target() == errand.target && offer.verb() == errand.verb);
  }

  private static Command inMenu(Person me, Menu menu, @Nullable Errand errand) {
    if (errand == null || errand.done) {
      return Command.Press.BACK;
    }
    for (int i = 0; i < menu.entries().size(); i++) {
      Menu.Entry entry = menu.entries().get(i);
      if (entry.key().equals(errand.choice) && entry.possible()) {
        errand.done = i == me.cursor;
        return errand.done
            ? Command.Press.USE
            : i > me.cursor ? Command.Press.CURSOR_DOWN : Command.Press.CURSOR_UP;
      }
    }
    errand.done = true;
    return Command.Press.BACK;
  }

  private static List<Command> walk(ShiftState state, Person me, Errand errand) {
    int columns = state.ship().deck().columns();
    float x = errand.x;
    float y = errand.y;
    if (errand.verb != null && me.distanceTo(x, y) < 1) {
      errand.route.clear();
    }
    while (!errand.route.isEmpty()) {
      var next = new Spot(errand.route.get(0) % columns, errand.route.get(0) / columns);
      if (me.distanceTo(next.x(), next.y()) > WAYPOINT_METRES) {
        x = next.x();
        y = next.y();
        break;
      }
      errand.route.remove(0);
    }
    float distance = me.distanceTo(x, y);
    if (errand.route.isEmpty() && errand.verb == null && distance < 1) {
      return List.of();
    }
    errand.stalledTicks =
        me.distanceTo(errand.x, errand.y) < Offers.REACH_METRES ? errand.stalledTicks + 1 : 0;
    if (errand.stalledTicks > STALL_TICKS) {
      errand.stalledTicks %= STALL_TICKS + SIDESTEP_TICKS;
      return List.of(
          new Command.Walk(
              (me.y - y + (me.x - x) / 2) * 10, (x - me.x + (me.y - y) / 2) * 10 + 0.1f));
    }
    // At arm's length it only turns to its target, which is how one thing is picked out among
    // several.
    float share =
        errand.route.isEmpty() && distance < ARM_METRES
            ? TURNING_SHARE
            : state.knob(Knob.CREWMATE_SPEED_SHARE);
    float pace = share / Math.max(0.1f, distance);
    return List.of(new Command.Walk((x - me.x) * pace, (y - me.y) * pace));
  }
}
