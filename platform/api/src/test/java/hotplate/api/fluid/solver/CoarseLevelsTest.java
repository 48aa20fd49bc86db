package hotplate.api.fluid.solver;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.fluid.AirGrid;
import hotplate.api.fluid.Cell;
import hotplate.api.fluid.solver.CoarseLevels.Level;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class CoarseLevelsTest {
  private static CoarseLevels of(AirGrid grid) {
    return new CoarseLevels(grid.width(), grid.cells());
  }

  @Test
  void openAirKeepsWeightsOfOneOnEveryLevel() {
    List<Level> levels = of(new AirGrid(16, 16)).levels();
    assertThat(levels).map(Level::size).containsExactly(64, 16, 4, 1);
    assertThat(levels.subList(0, 3)).allSatisfy(each -> assertThat(each.weights()).containsOnly(1));
  }

  @Test
  void roomsOnEitherSideOfAThinWallNeverShareANode() {
    AirGrid grid = new AirGrid(16, 16);
    for (int y = 0; y < 16; y++) {
      grid.setCell(5, y, Cell.SOLID);
    }
    grid.setCell(15, 3, Cell.SPACE);
    List<Level> levels = of(grid).levels();
    assertThat(levels).map(Level::size).containsExactly(64, 20, 6, 2);
    float[] leaks = levels.get(3).leaks();
    assertThat(leaks[0]).as("the sealed room's leak").isZero();
    assertThat(leaks[1]).isPositive();
  }

  @Test
  void inRubbleEveryEdgeJoinsRedToBlackAndWeighsTheSameFromBothEnds() {
    AirGrid grid = new AirGrid(37, 21);
    Random random = new Random(1);
    for (int cell = 0; cell < grid.cells().length; cell++) {
      grid.cells()[cell] = (byte) Math.max(0, random.nextInt(8) - 5);
    }
    List<Level> levels = of(grid).levels();
    assertThat(levels.get(levels.size() - 1).neighbours()).isEmpty();
    assertThat(levels).hasSize(6);
    for (Level level : levels) {
      Map<List<Integer>, Float> fromRed = new HashMap<>();
      Map<List<Integer>, Float> fromBlack = new HashMap<>();
      for (int node = 0; node < level.size(); node++) {
        for (int edge = level.firstEdges()[node]; edge < level.firstEdges()[node + 1]; edge++) {
          int other = level.neighbours()[edge];
          if (node < level.reds()) {
            fromRed.put(List.of(node, other), level.weights()[edge]);
          } else {
            fromBlack.put(List.of(other, node), level.weights()[edge]);
          }
        }
      }
      assertThat(fromRed).isEqualTo(fromBlack);
    }
  }
}
