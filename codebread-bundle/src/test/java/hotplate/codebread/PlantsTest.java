package hotplate.codebread;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hotplate.api.input.Action;
import hotplate.codebread.rules.catalog.Spot;
import hotplate.codebread.rules.state.Event;
import hotplate.codebread.rules.state.Item;
import java.util.ArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlantsTest {
  @ParameterizedTest
  @CsvSource({"Wheat, wheat, 20, 12", "Tomato, tomato, 25, 15"})
  void aCropGrowsFromSeedAndThenYieldsInAShorterCycle(
      String name, String crop, double grows, double yields) {
    try (Play play = Play.galley(1, "")) {
      Item pot = sow(play, name);
      play.idle(5);
      assertThat(pot.plant.grownTicks).as("with no water").isZero();

      water(play, pot);
      assertThat(play.until(30, () -> pot.plant.crop > 0)).isCloseTo(grows, within(0.1));
      play.tap(0, Action.USE);
      assertThat(play.carried(0)).contains(crop);
      assertThat(play.until(30, () -> pot.plant.crop > 0)).isCloseTo(yields, within(0.1));
    }
  }

  @Test
  void growthPausesWhenTheWaterRunsOutAndGoesOnWithMore() {
    try (Play play = Play.galley(1, "")) {
      Item pot = sow(play, "Wheat");
      water(play, pot);
      pot.waterSeconds = 3;
      play.idle(4);
      int grown = pot.plant.grownTicks;
      play.idle(4);
      assertThat(pot.plant.grownTicks).isEqualTo(grown).isBetween(178, 184);
      assertThat(pot.plant.dryTicks).isPositive();

      play.tap(0, Action.USE);
      play.idle(1);
      assertThat(pot.plant.grownTicks).isEqualTo(grown + 61);
    }
  }

  @Test
  void aPotGoesOnGrowingWhileItIsCarried() {
    try (Play play = Play.galley(1, "")) {
      Item pot = sow(play, "Sunflower");
      play.use(0, pot);
      play.use(0, "tap");
      play.hold(0, Action.DOWN, 15);

      assertThat(play.person(0).inventory.large()).isSameAs(pot);
      assertThat(pot.plant.grownShare()).isOne();
    }
  }

  @Test
  void anEmptyCanSaysWhereToFillIt() {
    try (Play play = Play.galley(1, "")) {
      play.use(0, "can");
      play.use(0, "pot");

      assertThat(play.person(0).offer.label()).hasToString("Fill the can at a tap");
      assertThat(play.<Item>the("pot").waterSeconds).isZero();
    }
  }

  @Test
  void mushroomsComeUpAtSomewhatRegularTimesOnFreeSpawnPoints() {
    try (Play play = Play.galley(1, Play.incident("sprout", 4, "every_seconds = 4"))) {
      var waits = new ArrayList<Double>();
      for (int i = 1; i <= 3; i++) {
        int count = i;
        waits.add(play.until(6, () -> play.count(Event.Kind.SPROUTED) == count));
      }
      play.idle(6);

      assertThat(waits)
          .doesNotHaveDuplicates()
          .allSatisfy(wait -> assertThat(wait).isBetween(3.0, 5.1));
      assertThat(play.world().items)
          .filteredOn(item -> item.kindId.endsWith("mushroom"))
          .extracting(item -> new Spot((int) item.x, (int) item.y))
          .containsExactlyInAnyOrderElementsOf(
              play.shiftState().ship().rooms().get(1).mushroomSpots());
    }
  }

  private static Item sow(Play play, String name) {
    Item pot = play.the("pot");
    play.use(0, "seed-rack");
    play.choose(0, name + " seeds");
    play.use(0, pot);
    assertThat(play.carried(0)).isEmpty();
    return pot;
  }

  private static void water(Play play, Item pot) {
    play.use(0, "can");
    play.use(0, "tap");
    play.use(0, pot);
  }
}
