package hotplate.codebread.save;

import hotplate.api.problem.ProblemException;
import hotplate.codebread.rules.catalog.Placement;
import hotplate.codebread.rules.catalog.Ship;
import hotplate.codebread.rules.catalog.Tile;
import hotplate.codebread.rules.screen.Screen;
import hotplate.codebread.rules.voyage.Decisions;
import hotplate.codebread.rules.voyage.VoyageState;
import hotplate.codebread.rules.voyage.VoyageState.Stage;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Checks that a voyage that was read from a save can be played, as {@link SaveValidator} does a
 * shift.
 */
public final class VoyageValidator {
  private static final int MOST = 1_000_000_000;

  private VoyageValidator() {}

  /**
   * Checks the furniture against the ship that it was placed on.
   *
   * @throws ProblemException if it does not fit
   */
  public static void checkFittings(VoyageState state, Ship ship) {
    int last = -1;
    int added = ship.placements().size();
    for (VoyageState.Fitting fitting : state.fittings) {
      int index = fitting.placement();
      require(
          index > last
              && ship.deck().tile(fitting.spot().column(), fitting.spot().row()) == Tile.FLOOR);
      require(
          fitting.kind().isEmpty()
              ? index < ship.placements().size()
                  && ship.placements().get(index) instanceof Placement.OfProp
              : index == added++);
      last = index;
    }
  }

  /** All that can be checked without content. */
  static VoyageState checked(VoyageState state, Screen screen) {
    int begun = state.path.size();
    int legs = state.chart.size();
    require(
        legs >= 2
            && begun <= legs
            && state.log.size() == (state.stage == Stage.LEG ? begun - 1 : begun));
    require(begun < legs || state.stage == Stage.LEG || state.stage == Stage.ENDING);
    require(begun > 0 || List.of(Stage.CHART, Stage.FURNITURE, Stage.ENDING).contains(state.stage));
    require((state.stage == Stage.ENDING) == (state.outcome != VoyageState.Outcome.PLAYING));
    require(!state.lostInFlight || (state.outcome == VoyageState.Outcome.LOST && begun > 0));
    require(
        screen == Screen.of(state) || (screen == Screen.PAUSE && Screen.of(state) == Screen.PLAY));
    require(
        IntStream.of(state.credits, state.legStartTick, state.answer)
            .allMatch(number -> number >= 0 && number <= MOST));
    require(state.offers.size() <= Decisions.SHELVES && (begun > 0 || !state.unpacking));
    for (int leg = 0; leg < legs; leg++) {
      List<VoyageState.Waypoint> column = state.chart.get(leg);
      require(column.size() >= 2 && (leg >= begun || isRow(state.path.get(leg), column)));
      List<VoyageState.Waypoint> after = leg + 1 < legs ? state.chart.get(leg + 1) : List.of();
      for (VoyageState.Waypoint waypoint : column) {
        require(
            waypoint.next().size() == Math.min(2, after.size())
                && waypoint.next().stream().allMatch(row -> isRow(row, after)));
      }
    }
    return state;
  }

  private static boolean isRow(int row, List<VoyageState.Waypoint> column) {
    return row >= 0 && row < column.size();
  }

  static void require(boolean sound) {
    if (!sound) {
      throw new ProblemException("the saved voyage is damaged", "load an earlier save");
    }
  }
}
