package hotplate.cpufluid;

import static hotplate.testkit.AirScenes.each;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hotplate.api.fluid.Air;
import hotplate.api.fluid.AirGrid;
import hotplate.api.fluid.AirOptions;
import hotplate.api.fluid.AirSetup;
import hotplate.api.fluid.Cell;
import hotplate.api.fluid.solver.RingScene;
import hotplate.api.fluid.solver.Solver;
import hotplate.api.fluid.solver.SolverProvider;
import hotplate.testkit.AirScenes;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The classic model, which this provider solves with multigrid. */
class CpuClassicTest {
  private static final AirSetup CLASSIC =
      AirSetup.of(AirOptions.DEFAULT.with(AirOptions.Model.CLASSIC))
          .with(AirSetup.PressureSolve.MULTIGRID);

  private final SolverProvider provider = new CpuFluid();

  @ParameterizedTest
  @CsvSource({"64, 8", "128, 9", "125, 14"})
  void theRingConvergesInAFewIterations(int side, int most) {
    try (Solver solver = provider.solver(RingScene.stirred(side), CLASSIC)) {
      double residual = solver.stepAndResidual();
      System.out.println("Ring " + side + ": " + residual + " after " + solver.iterations());
      assertThat(residual).isStrictlyBetween(0.0, (double) AirSetup.TOLERANCE);
      assertThat(solver.iterations()).isBetween(2, most);
    }
  }

  @ParameterizedTest
  @Tag("full")
  @CsvSource({"256, 9", "1024, 10", "1001, 18"})
  void soItDoesOnLargeGrids(int side, int most) {
    theRingConvergesInAFewIterations(side, most);
  }

  @Test
  void aWallOfOneCellSealsAGaleFromAStillRoom() {
    AirGrid grid = AirScenes.rubble(67, 45, 2);
    AirScenes.carve(grid, 29, 0, 38, 45, 0.7f);
    each(29, 0, 38, 45, (x, y) -> grid.setWind(x, y, 0, 0));
    each(29, 0, 1, 45, (x, y) -> grid.setCell(x, y, Cell.SOLID));
    try (Solver solver = provider.solver(grid, CLASSIC)) {
      assertThat(solver.stepAndResidual()).isStrictlyBetween(0.0, (double) AirSetup.TOLERANCE);
      AirGrid after = solver.read();
      each(30, 0, 37, 45, (x, y) -> assertThat(after.windX(x, y)).isCloseTo(0, within(1e-6f)));
    }
  }

  @Test
  void stillAirAndAGridWithNoAirTakeNoIteration() {
    for (AirGrid grid : List.of(AirScenes.breached(0), AirScenes.solid(16, 16))) {
      try (Solver solver = provider.solver(grid, CLASSIC)) {
        assertThat(solver.stepAndResidual()).isZero();
        assertThat(solver.iterations()).isZero();
      }
    }
  }

  /** A unit box of 64² with 64 steps to a unit of time: a speed of 1 is a cell a step. */
  @Test
  @Tag("full")
  void theTaylorGreenVortexKeepsItsEnergy() {
    AirGrid grid = new AirGrid(64, 64);
    double speed = Air.CELL_METRES / Air.STEP_SECONDS;
    double turn = 2 * Math.PI / 64;
    each(
        0,
        0,
        64,
        64,
        (x, y) ->
            grid.setWind(
                x,
                y,
                (float) (speed * Math.sin(turn * x) * Math.cos(turn * (y + 0.5))),
                (float) (-speed * Math.cos(turn * (x + 0.5)) * Math.sin(turn * y))));
    try (Air air = provider.open(grid, CLASSIC)) {
      AirScenes.run(air, 128);
      double kept = energy(AirScenes.gridOf(air).wind()) / energy(grid.wind());
      System.out.println("Taylor-Green: " + kept);
      assertThat(kept).isBetween(0.98, 1.0);
    }
  }

  private static double energy(float[] wind) {
    return IntStream.range(0, wind.length).mapToDouble(at -> wind[at] * wind[at]).sum();
  }
}
