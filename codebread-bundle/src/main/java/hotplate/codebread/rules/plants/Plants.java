package hotplate.codebread.rules.plants;

import hotplate.api.game.Game;
import hotplate.codebread.rules.air.Pace;
import hotplate.codebread.rules.catalog.PlantKind;
import hotplate.codebread.rules.catalog.Tuning;
import hotplate.codebread.rules.fire.Fires;
import hotplate.codebread.rules.inventory.Carrying;
import hotplate.codebread.rules.state.Body;
import hotplate.codebread.rules.state.Event;
import hotplate.codebread.rules.state.Item;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.Plant;
import hotplate.codebread.rules.state.ShiftState;

/** Grows every plant, on the floor or in someone's hands. */
public final class Plants {
  private Plants() {}

  /** A seedling, or a plant at its full size with its first crop. */
  public static Plant planted(PlantKind kind, boolean grown) {
    var plant = new Plant();
    plant.kindId = kind.id();
    plant.kind = kind;
    if (grown) {
      plant.grownTicks = Tuning.ticks(kind.growSeconds());
      plant.crop = kind.yieldCount();
    }
    return plant;
  }

  public static void tick(ShiftState state) {
    for (Body body : state.bodies()) {
      if (body instanceof Item pot && pot.plant != null) {
        grow(state, pot, pot.plant);
      }
    }
  }

  public static void sow(ShiftState state, Person person, Item pot, Item seeds) {
    pot.plant = planted(state.catalog().plant(seeds.kind.grows()), false);
    pot.harm = 0;
    pot.air = person.air;
    state.useUp(seeds, Event.Kind.SOWED, person);
  }

  /** Pours from a can until the pot is full or the can is empty. */
  public static void water(ShiftState state, Person person, Item can, Item pot) {
    float poured = Math.min(can.waterSeconds, pot.kind.waterSeconds() - pot.waterSeconds);
    can.waterSeconds -= poured;
    pot.waterSeconds += poured;
    state.tell(Event.Kind.WATERED, pot, person, pot.kindId());
  }

  public static void fill(ShiftState state, Person person, Item vessel) {
    vessel.waterSeconds = vessel.kind.waterSeconds();
    state.tell(Event.Kind.FILLED, vessel, person, vessel.kindId);
  }

  public static void harvest(ShiftState state, Person person, Plant plant) {
    plant.crop--;
    Carrying.give(state, person, plant.kind.yields(), Event.Kind.HARVESTED);
  }

  public static void clear(ShiftState state, Person person, Item pot) {
    Fires.putOut(state, pot);
    pot.plant = null;
    pot.harm = 0;
    state.tell(Event.Kind.CLEARED_POT, pot, person, pot.kindId);
  }

  private static void grow(ShiftState state, Item pot, Plant plant) {
    if (pot.ruined()) {
      plant.crop = 0;
      return;
    }
    if (pot.waterSeconds <= 0) {
      plant.dryTicks++;
      return;
    }
    plant.dryTicks = 0;
    pot.waterSeconds = Math.max(0, pot.waterSeconds - Game.TICK_SECONDS);
    plant.partTick += Pace.plant(state, plant.kind, pot.air);
    for (; plant.partTick >= 1; plant.partTick--) {
      growOneTick(state, pot, plant);
    }
  }

  private static void growOneTick(ShiftState state, Item pot, Plant plant) {
    int fullTicks = Tuning.ticks(plant.kind.growSeconds());
    boolean ripens;
    if (plant.grownTicks < fullTicks) {
      ripens = ++plant.grownTicks == fullTicks;
    } else {
      ripens =
          plant.crop == 0
              && plant.kind.yieldCount() > 0
              && ++plant.regrownTicks >= Tuning.ticks(plant.kind.yieldSeconds());
    }
    if (ripens) {
      plant.regrownTicks = 0;
      plant.crop = plant.kind.yieldCount();
      state.tell(Event.Kind.RIPENED, pot, null, plant.kindId);
    }
  }
}
