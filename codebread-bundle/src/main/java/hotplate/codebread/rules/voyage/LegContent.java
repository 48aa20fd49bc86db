package hotplate.codebread.rules.voyage;

import hotplate.api.game.Game;
import hotplate.codebread.rules.catalog.Knob;
import hotplate.codebread.rules.catalog.Shift;
import hotplate.codebread.rules.catalog.ShiftContent;
import hotplate.codebread.rules.catalog.Tuning;
import hotplate.codebread.rules.voyage.catalog.Modifier;
import hotplate.codebread.rules.voyage.catalog.Route;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;

/** Works out the content that a leg is played with. */
public final class LegContent {
  private LegContent() {}

  /** That of the latest leg, with the upgrades and the furniture as they are now. */
  public static ShiftContent of(Voyage voyage) {
    ShiftContent base = voyage.content().base();
    Route route = voyage.route();
    int leg = Math.max(0, voyage.state().path.size() - 1);
    return new ShiftContent(
        Arrangement.ship(voyage),
        shift(voyage, route, leg, voyage.state().legStartTick),
        base.catalog(),
        tuning(base.tuning(), voyage.modifiers(route)));
  }

  /** About how often an incident would happen to a crew in a leg, counted from 0, on a route. */
  public static int expected(
      Voyage voyage, Route route, int leg, int crew, Shift.Incident incident) {
    Shift shift = shift(voyage, route, leg, 0);
    float spacing =
        crew == 1 ? voyage.content().base().tuning().get(Knob.SOLO_DISASTER_SPACING) : 1;
    int count = 0;
    for (Shift.Cue cue : shift.cues()) {
      count += cue.happening().incident() == incident && cue.atSeconds() < shift.seconds() ? 1 : 0;
    }
    for (Shift.Recurring each : shift.recurring()) {
      if (each.happening().incident() == incident && each.firstSeconds() < shift.seconds()) {
        count +=
            1 + (int) ((shift.seconds() - each.firstSeconds()) / (each.everySeconds() * spacing));
      }
    }
    return count;
  }

  private static Shift shift(Voyage voyage, Route route, int leg, int startTick) {
    Shift base = voyage.content().base().shift();
    var recipes = new ArrayList<>(base.recipes());
    var recurring = new ArrayList<>(base.recurring());
    var cues = new ArrayList<>(base.cues());
    float demand = 1;
    for (Modifier modifier : voyage.modifiers(route)) {
      modifier.recipes().stream()
          .filter(voyage.content().makeable()::contains)
          .forEach(recipes::add);
      recurring.addAll(modifier.recurring());
      cues.addAll(modifier.cues());
      demand *= modifier.demand();
    }
    float start = startTick / (float) Game.TICKS_PER_SECOND;
    float pace = voyage.plan().rampAt(leg);
    recurring.replaceAll(
        each ->
            isDisaster(each)
                ? new Shift.Recurring(
                    each.happening(), each.firstSeconds(), each.everySeconds() / pace)
                : each);
    cues.replaceAll(
        cue ->
            new Shift.Cue(cue.happening(), start + Math.max(Game.TICK_SECONDS, cue.atSeconds())));
    return new Shift(
        base.id(),
        route.name(),
        "",
        start + base.seconds(),
        recipes,
        base.orderSeconds() / demand,
        base.patienceSeconds(),
        base.stars(),
        recurring,
        cues,
        List.of());
  }

  private static boolean isDisaster(Shift.Recurring recurring) {
    Shift.Incident incident = recurring.happening().incident();
    return incident == Shift.Incident.FIRE || incident == Shift.Incident.METEOR;
  }

  private static Tuning tuning(Tuning base, List<Modifier> modifiers) {
    var knobs = new EnumMap<Knob, Float>(Knob.class);
    for (Knob knob : Knob.values()) {
      float value = base.get(knob);
      for (Modifier modifier : modifiers) {
        value = modifier.tuning().getOrDefault(knob, value);
      }
      for (Modifier modifier : modifiers) {
        value *= modifier.scale().getOrDefault(knob, 1f);
      }
      knobs.put(knob, (float) Math.max(knob.least(), Math.min(knob.most(), value)));
    }
    return new Tuning(knobs, base.air());
  }
}
