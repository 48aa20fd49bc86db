package hotplate.codebread;

import hotplate.api.game.Game;
import hotplate.api.words.Text;
import hotplate.codebread.rules.screen.ScreenState;
import hotplate.codebread.rules.state.Body;
import hotplate.codebread.rules.state.Breach;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.rules.state.World;
import hotplate.codebread.rules.voyage.Voyage;
import hotplate.codebread.rules.voyage.VoyageState;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A game in plain values: the {@code state} of {@code play --json}, and a save's caption. */
final class StateReport {
  private StateReport() {}

  static Map<String, Object> of(
      ScreenState screens, @Nullable ShiftState shiftState, @Nullable Voyage voyage) {
    World world = shiftState == null ? new World() : shiftState.world();
    var state = new LinkedHashMap<String, Object>();
    state.put("screen", word(screens.screen));
    state.put("shift", shiftState == null ? "" : shiftState.shift().id());
    state.put("ship", shiftState == null ? "" : shiftState.ship().id());
    state.put("outcome", word(world.outcome));
    state.put("score", world.score);
    state.put("delivered", world.delivered);
    state.put("missed", world.missed);
    state.put("stars", world.stars);
    state.put("oxygen", shiftState == null ? 0 : rounded(shiftState.air().readings().oxygen()));
    state.put(
        "carbonDioxide",
        shiftState == null ? 0 : rounded(shiftState.air().readings().carbonDioxide()));
    state.put("orders", world.orders.stream().map(order -> order.recipeId).toList());
    state.put("baking", (int) world.props.stream().filter(prop -> prop.bake != null).count());
    state.put(
        "fires",
        shiftState == null ? 0 : (int) shiftState.bodies().stream().filter(Body::burning).count());
    state.put(
        "breaches",
        (int) world.breaches.stream().filter(breach -> breach.stage == Breach.Phase.OPEN).count());
    state.put("players", world.crew.stream().map(StateReport::of).toList());
    state.put(
        "extensions",
        world.memories.entrySet().stream()
            .collect(
                Collectors.toMap(
                    Map.Entry::getKey,
                    entry -> new TreeMap<>(entry.getValue()),
                    (first, second) -> first,
                    TreeMap::new)));
    if (voyage != null) {
      state.put("voyage", of(voyage));
    }
    return state;
  }

  /** A few words for a save, in English; the menu translates them. */
  static String caption(ShiftState shiftState, @Nullable Voyage voyage) {
    if (voyage != null) {
      String name = voyage.content().base().shift().name();
      return Text.format("{0}, leg {1} of {2}", name, leg(voyage), voyage.legs());
    }
    int seconds = shiftState.ticksLeft() / Game.TICKS_PER_SECOND;
    String clock = String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60);
    String name = shiftState.shift().name();
    return shiftState.lesson() != null ? name : Text.format("{0}, {1} left", name, clock);
  }

  /** The leg that is being flown or was flown last, counted from 1. */
  private static int leg(Voyage voyage) {
    return Math.max(1, voyage.state().path.size());
  }

  private static Map<String, Object> of(Voyage voyage) {
    VoyageState now = voyage.state();
    var state = new LinkedHashMap<String, Object>();
    state.put("leg", leg(voyage));
    state.put("legs", voyage.legs());
    state.put("upgrades", List.copyOf(now.upgrades));
    state.put("outcome", word(now.outcome));
    state.put("stage", word(now.stage));
    state.put("seed", now.seed);
    state.put("date", now.date);
    state.put("credits", now.credits);
    state.put("takings", now.takings());
    state.put(
        "routes",
        IntStream.range(0, now.path.size()).mapToObj(leg -> voyage.visited(leg).route()).toList());
    state.put("offers", List.copyOf(now.offers));
    return state;
  }

  private static Map<String, Object> of(Person person) {
    var state = new LinkedHashMap<String, Object>();
    state.put("name", person.name());
    state.put("bot", person.isComputer());
    state.put("x", rounded(person.x));
    state.put("y", rounded(person.y));
    state.put("health", rounded(person.healthShare()));
    state.put("oxygen", rounded(person.air.oxygen()));
    state.put("fainted", person.fainted);
    state.put("items", person.inventory.items.stream().map(item -> item.kindId).toList());
    return state;
  }

  private static double rounded(double value) {
    return Math.round(value * 1000) / 1000.0;
  }

  private static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
