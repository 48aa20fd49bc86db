package hotplate.codebread.view.hud;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.codebread.Viewing;
import hotplate.codebread.rules.catalog.Room;
import hotplate.codebread.rules.state.AirSample;
import hotplate.codebread.rules.state.ShiftState;
import org.junit.jupiter.api.Test;

class ShipMapTest {
  @Test
  void aRoomIsAsBadAsTheWorstAirThatAnyoneInItHas() {
    try (var game = new Viewing("first-orders", 1, 0)) {
      ShiftState state = game.shiftState();
      Room room = state.ship().rooms().get(state.roomOf(game.person(0)));
      assertThat(ShipMap.oxygen(state, room)).isGreaterThan(0.9f);
      game.person(0).air = AirSample.still(0.2f, 0);
      assertThat(ShipMap.oxygen(state, room)).isEqualTo(0.2f);
    }
  }
}
