package hotplate.codebread.rules.voyage;

import hotplate.codebread.rules.voyage.catalog.Encounter;
import hotplate.codebread.rules.voyage.catalog.Modifier;
import hotplate.codebread.rules.voyage.catalog.Route;
import hotplate.codebread.rules.voyage.catalog.Upgrade;
import hotplate.codebread.rules.voyage.catalog.VoyageContent;
import hotplate.codebread.rules.voyage.catalog.VoyagePlan;
import hotplate.kit.random.Dice;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One voyage being played: its content and its state, and what follows from the two. */
public record Voyage(VoyageContent content, VoyageState state) {
  /** What a leg's dice are for. Each use has its own, so that no choice shifts another's luck. */
  enum Lot {
    CHART(1),
    WORLD(2),
    OFFERS(3),
    EVENT(4),
    CAPTAIN(5);

    private final int salt;

    Lot(int salt) {
      this.salt = salt;
    }
  }

  public VoyagePlan plan() {
    return content.plan();
  }

  public int legs() {
    return state.chart.size();
  }

  /** How much harder and dearer the latest leg and its dock are than the first, as a factor. */
  float ramp() {
    return plan().rampAt(Math.max(0, state.path.size() - 1));
  }

  /** The waypoint of a leg that has been begun, counted from 0. */
  public VoyageState.Waypoint visited(int leg) {
    return state.chart.get(leg).get(state.path.get(leg));
  }

  /** The route of the latest leg. */
  public Route route() {
    return state.path.isEmpty()
        ? Route.open("")
        : content.route(visited(state.path.size() - 1).route());
  }

  /** The rows of the next column that the ship can fly to. */
  public List<Integer> ways() {
    return state.path.isEmpty() ? List.of(0, 1) : visited(state.path.size() - 1).next();
  }

  /** The event that waits at the end of the latest leg. */
  public Optional<Encounter> encounter() {
    return state.path.isEmpty()
        ? Optional.empty()
        : Optional.ofNullable(content.encounters().get(visited(state.path.size() - 1).event()));
  }

  /** What came of the latest answer, while that lasts. */
  public Optional<Encounter.Result> result() {
    return Optional.ofNullable(content.encounters().get(state.event))
        .filter(encounter -> state.answer < encounter.answers().size())
        .map(encounter -> encounter.answers().get(state.answer))
        .map(answer -> state.lucky ? answer.outcome() : answer.otherwise());
  }

  /** Those that the crew has, in the order of their coming. */
  public List<Upgrade> upgrades() {
    return known(state.upgrades);
  }

  /** Those on sale. */
  public List<Upgrade> offers() {
    return known(state.offers);
  }

  /** Whether one of this dock's upgrades has been bought. */
  public boolean hasBought() {
    return state.offers.stream().anyMatch(state.upgrades::contains);
  }

  /** All that would change a leg on a route. Later ones win. */
  public List<Modifier> modifiers(Route route) {
    var all = new ArrayList<Modifier>(List.of(route.modifier()));
    result().ifPresent(result -> all.add(result.modifier()));
    upgrades().forEach(upgrade -> all.add(upgrade.modifier()));
    return all;
  }

  /** The factor on a leg's score that gives its takings. */
  public float pay(Route route) {
    float pay = 1;
    for (Modifier modifier : modifiers(route)) {
      pay *= modifier.pay();
    }
    return pay;
  }

  /** A daily voyage draws on the game's own pack alone, so that it is the same for everyone. */
  boolean draws(String id) {
    return state.date.isEmpty() || id.startsWith("codebread:");
  }

  Dice dice(Lot lot) {
    return new Dice(new Dice(state.seed).nextLong() + 16L * state.path.size() + lot.salt).fork();
  }

  private List<Upgrade> known(List<String> ids) {
    return ids.stream().flatMap(id -> Stream.ofNullable(content.upgrades().get(id))).toList();
  }
}
