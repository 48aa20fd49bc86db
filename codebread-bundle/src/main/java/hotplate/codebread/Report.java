package hotplate.codebread;

import hotplate.codebread.rules.screen.Session;
import hotplate.codebread.rules.state.Body;
import hotplate.codebread.rules.state.Breach;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.Run;
import hotplate.codebread.rules.state.World;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The {@code state} of {@code play --json}. */
final class Report {
  private Report() {}

  static Map<String, Object> of(Session session, @Nullable Run run) {
    World world = run == null ? new World() : run.world();
    var state = new LinkedHashMap<String, Object>();
    state.put("screen", word(session.screen));
    state.put("shift", run == null ? "" : run.shift().id());
    state.put("ship", run == null ? "" : run.ship().id());
    state.put("outcome", word(world.outcome));
    state.put("score", world.score);
    state.put("delivered", world.delivered);
    state.put("missed", world.missed);
    state.put("stars", world.stars);
    state.put("oxygen", run == null ? 0 : rounded(run.air().readings().oxygen()));
    state.put("carbonDioxide", run == null ? 0 : rounded(run.air().readings().carbonDioxide()));
    state.put("orders", world.orders.stream().map(order -> order.recipeId).toList());
    state.put("baking", (int) world.props.stream().filter(prop -> prop.bake != null).count());
    state.put("fires", run == null ? 0 : (int) run.bodies().stream().filter(Body::burning).count());
    state.put(
        "breaches",
        (int) world.breaches.stream().filter(breach -> breach.stage == Breach.Stage.OPEN).count());
    state.put("players", world.crew.stream().map(Report::of).toList());
    state.put(
        "extensions",
        world.memories.entrySet().stream()
            .collect(
                Collectors.toMap(
                    Map.Entry::getKey,
                    entry -> new TreeMap<>(entry.getValue()),
                    (first, second) -> first,
                    TreeMap::new)));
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
