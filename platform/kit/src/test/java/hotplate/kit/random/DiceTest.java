package hotplate.kit.random;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hotplate.api.game.StateCodec;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class DiceTest {
  @Test
  void itIsSplitMix64AndGoesOnAfterARestore() {
    var reference = new SplittableRandom(42);
    var codec = new StateCodec();
    var dice = new Dice(42);
    for (int roll = 0; roll < 100; roll++) {
      assertThat(dice.nextLong()).isEqualTo(reference.nextLong());
      dice = codec.read(codec.write(dice), Dice.class);
    }
  }

  @Test
  void everyOrderOfAShuffleIsAboutAsLikely() {
    var dice = new Dice(1);
    var counts = new HashMap<List<Integer>, Integer>();
    for (int roll = 0; roll < 6000; roll++) {
      var cards = new ArrayList<>(List.of(1, 2, 3));
      dice.shuffle(cards);
      counts.merge(cards, 1, Integer::sum);
    }
    assertThat(counts.values())
        .hasSize(6)
        .allSatisfy(count -> assertThat(count).isBetween(900, 1100));
    assertThatThrownBy(() -> dice.pick(List.of())).hasMessageContaining("not 0");
  }
}
