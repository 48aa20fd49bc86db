package hotplate.codebread.rules.ship;

import hotplate.api.problem.ProblemException;
import hotplate.codebread.rules.catalog.ItemKind;
import hotplate.codebread.rules.catalog.Spot;
import hotplate.codebread.rules.plants.Plants;
import hotplate.codebread.rules.state.Item;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.kit.random.Dice;
import java.util.List;

/** Fills a ship with extra objects, as a load for {@code hotplate bench rules}. */
public final class Crowding {
  /** The launch option that multiplies the objects, and adds their count to the game's state. */
  public static final String OPTION = "crowding";

  private Crowding() {}

  /**
   * Strews the floor with growing plants, the costliest kind of object, and with as many loose
   * ingredients.
   *
   * @param factor the option's value, 1 to 10
   */
  public static void multiply(ShiftState state, String factor) {
    if (!factor.matches("[1-9]|10")) {
      throw new ProblemException("the option " + OPTION + " is " + factor, "make it 1 to 10");
    }
    Dice dice = state.world().dice;
    List<Spot> floor =
        state.ship().rooms().stream()
            .flatMap(room -> room.tiles().stream())
            .filter(spot -> !state.ship().deck().blocked(spot.column(), spot.row()))
            .toList();
    for (int more = state.bodies().size() * (Integer.parseInt(factor) - 1); more > 0; more--) {
      Spot spot = dice.pick(floor);
      Item item =
          state.newItem(
              more % 2 == 0 ? "codebread:pot" : "codebread:tomato",
              spot.x() + dice.share() / 2 - 0.25f,
              spot.y() + dice.share() / 2 - 0.25f);
      if (item.kind.tool() == ItemKind.Tool.POT) {
        item.plant = Plants.planted(state.catalog().plant("codebread:wheat"), false);
        item.waterSeconds = item.kind.waterSeconds();
      }
      state.world().items.add(item);
    }
  }
}
