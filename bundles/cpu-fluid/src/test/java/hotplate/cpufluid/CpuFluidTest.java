package hotplate.cpufluid;

import static hotplate.api.fluid.AirOptions.DEFAULT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hotplate.api.fluid.Air;
import hotplate.api.fluid.AirGrid;
import hotplate.api.fluid.AirOptions;
import hotplate.api.fluid.AirView;
import hotplate.api.fluid.Cell;
import hotplate.api.fluid.solver.SolverProvider;
import hotplate.api.problem.ProblemException;
import hotplate.testkit.AirScenes;
import hotplate.testkit.FluidContract;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class CpuFluidTest extends FluidContract {
  @Override
  protected SolverProvider provider() {
    return new CpuFluid();
  }

  @Override
  protected boolean loadsInPlace() {
    return true;
  }

  @Test
  void projectionLoadsInPlaceToo() {
    assertLoadable(DEFAULT.with(AirOptions.Stepping.PROJECTION));
  }

  @Test
  void theCountOfThreadsChangesNoBitAndNoneOutlivesTheAir() {
    AirGrid grid = AirScenes.rubble(301, 250, 2);
    List<byte[]> snapshots = new ArrayList<>();
    for (int threads : List.of(1, 3)) {
      try (Air air = new CpuFluid(threads).open(grid, DEFAULT)) {
        assertThat(helpers()).isEqualTo(threads - 1);
        for (int tick = 0; tick < 14; tick++) {
          AirScenes.meddle(air, grid, tick);
          air.step();
        }
        snapshots.add(air.snapshot());
      }
      assertThat(helpers()).isZero();
    }
    assertThat(Arrays.mismatch(snapshots.get(0), snapshots.get(1))).isEqualTo(-1);
  }

  @Test
  void aShipStartsNoThreadHoweverMuchSpaceIsRoundIt() {
    AirGrid grid = AirScenes.solid(512, 512);
    AirScenes.each(0, 0, 512, 200, (x, y) -> grid.setCell(x, y, Cell.SPACE));
    AirScenes.carve(grid, 200, 200, 96, 96, 1);
    try (Air air = new CpuFluid(8).open(grid, DEFAULT)) {
      air.step();
      assertThat(helpers()).isZero();
    }
  }

  private static long helpers() {
    return Thread.getAllStackTraces().keySet().stream()
        .filter(thread -> thread.getName().startsWith("air-"))
        .count();
  }

  @Test
  void theViewShowsTheAirAsItIsNow() {
    try (Air air = provider().open(AirScenes.rubble(19, 17, 3), DEFAULT)) {
      AirScenes.run(air, 3);
      ByteBuffer gases = ByteBuffer.allocate(8 * 19 * 17);
      ByteBuffer wind = ByteBuffer.allocate(8 * 19 * 17);
      ByteBuffer cells = ByteBuffer.allocate(19 * 17);
      ((AirView.InMemory) air.view()).copyTo(gases, wind, cells);
      AirGrid now = AirScenes.gridOf(air);
      assertThat(gases.asFloatBuffer()).isEqualTo(FloatBuffer.wrap(now.gases()));
      assertThat(wind.asFloatBuffer()).isEqualTo(FloatBuffer.wrap(now.wind()));
      assertThat(cells).isEqualTo(ByteBuffer.wrap(now.cells()));
    }
  }

  @Test
  void theClassicModelIsRefusedWithARemedy() {
    assertThatThrownBy(
            () -> provider().open(new AirGrid(16, 16), DEFAULT.with(AirOptions.Model.CLASSIC)))
        .isInstanceOf(ProblemException.class)
        .hasMessageContainingAll("classic", "--fluid");
  }
}
