package hotplate.codebread;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.input.Action;
import hotplate.codebread.controls.Actions;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class InventoryTest {
  private final Play play = Play.galley(1, "");

  @AfterEach
  void close() {
    play.close();
  }

  @Test
  void threeSmallItemsFitWhileThereIsNoLargeOne() {
    takeSeeds(4);
    assertThat(play.carried(0)).hasSize(3);
    assertThat(play.person(0).menu.entries().get(0).note()).hasToString("Pockets full");

    play.tap(0, Action.BACK);
    play.use(0, "extinguisher");
    assertThat(play.carried(0)).containsOnly("wheat-seeds");
  }

  @Test
  void oneLargeItemLeavesRoomForTwoSmallAndNoOtherLarge() {
    play.use(0, "extinguisher");
    play.use(0, "can");
    assertThat(play.person(0).offer.label()).hasToString("Hands full");
    takeSeeds(3);

    assertThat(play.carried(0)).containsExactly("extinguisher", "wheat-seeds", "wheat-seeds");
    assertThat(play.person(0).inventory.large().kindId).isEqualTo("codebread:extinguisher");
  }

  @Test
  void theSelectedItemIsDroppedAndCanBePickedUpAgain() {
    play.use(0, "extinguisher");
    play.use(0, "fridge");
    play.walk(0, 3.5, 3.5, 0.2);
    play.tap(0, Actions.NEXT);
    play.tap(0, Actions.DROP);
    assertThat(play.carried(0)).containsExactly("extinguisher");
    assertThat(play.person(0).offer.label()).hasToString("Pick up cheese");

    play.tap(0, Action.USE);
    assertThat(play.carried(0)).containsExactly("extinguisher", "cheese");
  }

  @Test
  void theBinTakesFoodButNotTheShipsTools() {
    play.use(0, "fridge");
    play.use(0, "bin");
    play.use(0, "can");
    play.use(0, "bin");

    assertThat(play.carried(0)).containsExactly("can");
  }

  @Test
  void aDispenserNeedsTimeToRestock() {
    play.use(0, "fridge");
    play.tap(0, Action.USE);
    assertThat(play.carried(0)).hasSize(1);

    play.idle(4);
    play.tap(0, Action.USE);
    assertThat(play.carried(0)).hasSize(2);
  }

  private void takeSeeds(int count) {
    for (int i = 0; i < count; i++) {
      play.use(0, "seed-rack");
      play.choose(0, "Wheat seeds");
    }
  }
}
