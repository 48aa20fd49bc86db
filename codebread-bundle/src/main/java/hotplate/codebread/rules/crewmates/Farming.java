package hotplate.codebread.rules.crewmates;

import hotplate.codebread.rules.catalog.ItemKind;
import hotplate.codebread.rules.catalog.Knob;
import hotplate.codebread.rules.catalog.PlantKind;
import hotplate.codebread.rules.catalog.PropKind;
import hotplate.codebread.rules.state.Duty;
import hotplate.codebread.rules.state.Errand;
import hotplate.codebread.rules.state.Item;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.Plant;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.rules.state.Verb;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * Errands that keep the pots sown and watered: crops for the recipes, and oxygen where it is short.
 */
final class Farming {
  private static final float THIRSTY_SHARE = 0.2f;
  private static final float TOP_UP_SHARE = 0.45f;
  private static final float STALE_OXYGEN = 0.65f;
  private static final int CROP_POTS_PER_HAND = 2;

  /** The share of the crew's time that any one room is planted for. */
  private static final float ROOM_SHARE = 0.7f;

  /** How far from a pot in need a crewmate goes on tending others. */
  private static final int ROUND_COST = 25 * Routes.METRE;

  private final ShiftState state;
  private final Person me;
  private final Errands errands;
  private final Duty duty;
  private final List<Item> pots = new ArrayList<>();

  /** It tends the pots at the crewmate's post. */
  Farming(ShiftState state, Person me, Errands errands, Duty duty) {
    this.duty = duty;
    this.state = state;
    this.me = me;
    this.errands = errands;
    for (Item item : state.world().items) {
      if (item.kind.tool() == ItemKind.Tool.POT && !item.burning()) {
        pots.add(item);
      }
    }
  }

  /** Whether nobody else is farming. */
  boolean isNeglected() {
    return !errands.another(errand -> errand.purpose == Errand.Purpose.FARM);
  }

  /** Whether a crop has stopped growing for want of water, or a kind of crop is not sown at all. */
  boolean isWilting() {
    return pots.stream()
            .anyMatch(pot -> isMine(pot) && pot.waterSeconds <= 0 && isWorthWatering(pot))
        || scarcestCrop(seedsAboard()).filter(kind -> growing(plantOf(kind)) < 2).isPresent();
  }

  Optional<Errand> tend() {
    Item can = me.inventory.tool(ItemKind.Tool.CAN);
    // Alone, it is quicker to sow all and then water all; in a crew, others do the sowing
    // meanwhile.
    boolean watersFirst = state.world().crew.size() > 1 || (can != null && can.waterSeconds > 0);
    return watersFirst ? water().or(this::sow) : sow().or(this::water);
  }

  private Optional<Errand> sow() {
    Optional<Item> dead =
        errands.nearest(
            pots,
            pot -> pot.plant != null && pot.ruined() && isMine(pot) && !errands.isTaken(pot.id));
    if (dead.isPresent()) {
      return dead.map(pot -> errands.act(Errand.Purpose.FARM, pot.id, Verb.CLEAR_POT, pot));
    }
    if (pots.stream().allMatch(pot -> pot.plant != null)) {
      return Optional.empty();
    }
    List<ItemKind> seeds = seedsAboard();
    Optional<ItemKind> crop = scarcestCrop(seeds);
    Optional<ItemKind> lungs =
        seeds.stream()
            .filter(
                kind ->
                    Safety.mindsAir(state)
                        && plantOf(kind).yieldCount() == 0
                        && plantOf(kind).traits().breathRate() < 0)
            .findFirst();
    Predicate<Item> free = pot -> pot.plant == null && isMine(pot) && !errands.isTaken(pot.id);

    Supplier<Optional<Errand>> forAir =
        () -> lungs.flatMap(kind -> sow(kind, free.and(pot -> wantsOxygen(state.roomOf(pot)))));
    Supplier<Optional<Errand>> forFood =
        () ->
            crop.flatMap(
                kind ->
                    sow(kind, free.and(pot -> errands.stations().isGarden(state.roomOf(pot))))
                        .or(
                            () ->
                                growing(plantOf(kind)) == 0 || !hasCompost()
                                    ? sow(kind, free)
                                    : Optional.empty()));
    return crop.isPresent() && growing(plantOf(crop.get())) == 0
        ? forFood.get().or(forAir)
        : forAir.get().or(forFood);
  }

  private Optional<Errand> sow(ItemKind seeds, Predicate<Item> suits) {
    int lastCause = me.errand == null ? 0 : me.errand.cause;
    return errands
        .nearest(pots, suits.and(pot -> pot.id == lastCause))
        .or(() -> errands.nearest(pots, suits))
        .flatMap(
            pot -> {
              if (!me.inventory.lacking(List.of(seeds.id())).isEmpty()) {
                return errands.fetch(
                    Errand.Purpose.FARM, pot.id, kind -> kind.id().equals(seeds.id()), List.of());
              }
              Errand errand = errands.act(Errand.Purpose.FARM, pot.id, Verb.SOW, pot);
              errand.choice = seeds.id();
              return Optional.of(errand);
            });
  }

  private Optional<Errand> water() {
    Item can = me.inventory.tool(ItemKind.Tool.CAN);
    boolean filled = can != null && can.waterSeconds > 0;
    Predicate<Item> thirsty =
        pot ->
            pot.waterShare()
                < (filled && errands.cost(pot.x, pot.y) < ROUND_COST
                    ? TOP_UP_SHARE
                    : THIRSTY_SHARE);
    return errands
        .nearest(
            pots,
            pot ->
                isMine(pot)
                    && isWorthWatering(pot)
                    && thirsty.test(pot)
                    && !errands.isTaken(pot.id))
        .flatMap(
            pot -> {
              if (can == null) {
                return errands.fetch(
                    Errand.Purpose.FARM,
                    pot.id,
                    kind -> kind.tool() == ItemKind.Tool.CAN,
                    List.of());
              }
              Optional<Errand> errand =
                  filled
                      ? Optional.of(errands.act(Errand.Purpose.FARM, pot.id, Verb.WATER, pot))
                      : errands
                          .nearestWorking(PropKind.Role.TAP, tap -> true)
                          .map(tap -> errands.act(Errand.Purpose.FARM, pot.id, Verb.FILL, tap));
              return errand.map(Errands::keeping);
            });
  }

  private boolean isMine(Item pot) {
    return errands.stations().isPost(duty, state.roomOf(pot));
  }

  /** On a ship with a compost heap, crops hardly grow outside its room. */
  private boolean hasCompost() {
    return state.world().props.stream().anyMatch(prop -> prop.is(PropKind.Role.COMPOST));
  }

  /** A garden is meant to be stale, so long as one can breathe in it. */
  private boolean isStale(int room) {
    if (errands.stations().isGarden(room)
        && state.airIn(room).oxygen() > state.knob(Knob.WARN_OXYGEN)) {
      return false;
    }
    return state.world().rooms.get(room).air.oxygen()
        < STALE_OXYGEN * state.knob(Knob.CREWMATE_CAUTION);
  }

  /**
   * Whether a room is stale, and its plants could not keep up with the crew in it even when grown.
   */
  private boolean wantsOxygen(int room) {
    double given = 0;
    for (Item pot : pots) {
      given -= state.roomOf(pot) == room && !pot.ruined() ? pot.traits().breathRate() : 0;
    }
    return isStale(room) && given < ROOM_SHARE * state.world().crew.size() * me.traits.breathRate();
  }

  private boolean isWorthWatering(Item pot) {
    Plant plant = pot.plant;
    if (plant == null || pot.ruined()) {
      return false;
    }
    return plant.kind.yieldCount() > 0 ? plant.crop == 0 : isStale(state.roomOf(pot));
  }

  /**
   * The seeds whose crop the recipes are shortest of, unless there are crops enough for the crew.
   */
  private Optional<ItemKind> scarcestCrop(List<ItemKind> seeds) {
    List<String> ingredients =
        state.shift().recipes().stream()
            .flatMap(id -> state.catalog().recipe(id).ingredients().stream())
            .toList();
    List<ItemKind> useful =
        seeds.stream().filter(kind -> ingredients.contains(plantOf(kind).yields())).toList();
    boolean enough =
        useful.stream().mapToInt(kind -> growing(plantOf(kind))).sum()
            >= CROP_POTS_PER_HAND * state.world().crew.size() + 2;
    return useful.stream()
        .min(
            Comparator.comparingDouble(
                kind ->
                    growing(plantOf(kind))
                        / (double) Collections.frequency(ingredients, plantOf(kind).yields())))
        .filter(kind -> !enough || growing(plantOf(kind)) == 0);
  }

  private int growing(PlantKind kind) {
    return (int)
        pots.stream()
            .filter(pot -> pot.plant != null && pot.plant.kindId.equals(kind.id()) && !pot.ruined())
            .count();
  }

  private List<ItemKind> seedsAboard() {
    var ids = new TreeSet<String>();
    state.world().props.forEach(prop -> ids.addAll(prop.kind.gives()));
    state.world().items.forEach(item -> ids.add(item.kindId));
    me.inventory.items.forEach(item -> ids.add(item.kindId));
    return ids.stream().map(state.catalog()::item).filter(kind -> !kind.grows().isEmpty()).toList();
  }

  private PlantKind plantOf(ItemKind seeds) {
    return state.catalog().plant(seeds.grows());
  }
}
