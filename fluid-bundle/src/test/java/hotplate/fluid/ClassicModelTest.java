package hotplate.fluid;

import static hotplate.api.fluid.AirOptions.DEFAULT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import hotplate.api.fluid.Air;
import hotplate.api.fluid.AirGrid;
import hotplate.api.fluid.AirOptions;
import hotplate.api.fluid.AirOptions.Advection;
import hotplate.api.fluid.AirOptions.Stepping;
import hotplate.api.fluid.Cell;
import hotplate.api.fluid.Disc;
import hotplate.api.fluid.solver.RingScene;
import hotplate.api.fluid.solver.Solver;
import hotplate.testkit.AirScenes;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClassicModelTest {
  @RegisterExtension static final ValidatedGpu GPU = new ValidatedGpu();

  private static final AirOptions CLASSIC = DEFAULT.with(AirOptions.Model.CLASSIC);

  /** A unit box of 64² with 64 steps to a unit of time: a speed of 1 is a cell a step. */
  @ParameterizedTest
  @Tag("full")
  @CsvSource({
    "SEMI_LAGRANGIAN, PROJECTION, 0.34, 0.48",
    "MACCORMACK, PROJECTION, 0.61, 0.64",
    "MACCORMACK, REFLECTION, 0.98, 1"
  })
  void theTaylorGreenVortexKeepsItsShareOfEnergy(
      Advection advection, Stepping stepping, double least, double most) {
    AirGrid grid = new AirGrid(64, 64);
    double speed = Air.CELL_METRES / Air.STEP_SECONDS;
    double turn = 2 * Math.PI / 64;
    AirScenes.each(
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
    try (Air air =
        GPU.provider().open(grid, CLASSIC.with(advection).with(stepping).withIterations(150))) {
      AirScenes.run(air, 128);
      double kept = energy(AirScenes.gridOf(air)) / energy(grid);
      System.out.println("Taylor-Green, " + advection + ", " + stepping + ": " + kept);
      assertThat(kept).isBetween(least, most);
    }
  }

  private static double energy(AirGrid grid) {
    float[] wind = grid.wind();
    return IntStream.range(0, wind.length).mapToDouble(at -> wind[at] * wind[at]).sum();
  }

  @ParameterizedTest
  @Tag("full")
  @CsvSource({"SEMI_LAGRANGIAN, 0.9, 1.12", "MACCORMACK, 0.4, 0.73"})
  void zalesaksDiskBlursNoMoreThanItShould(Advection advection, double least, double most) {
    double error = AirScenes.zalesakError(GPU.provider(), CLASSIC.with(advection), 628);
    System.out.println("Zalesak, " + advection + ": " + error);
    assertThat(error).isBetween(least, most);
  }

  @Test
  void fiftyIterationsLeaveTheReferenceResidualOnTheRingWithin64BytesACell() {
    try (Solver solver = GPU.provider().solver(RingScene.stirred(256), CLASSIC)) {
      assertThat(GPU.device().memoryUse().allocatedBytes()).isLessThan(64 * 256 * 256);
      assertThat(solver.stepAndResidual()).isBetween(0.03, 0.05);
    }
  }

  @Test
  void uniformGasInSealedRoomsStaysStillAndSoDoesAVacuum() {
    AirGrid grid = AirScenes.solid(90, 60);
    AirScenes.carve(grid, 1, 1, 60, 58, 0.7f);
    AirScenes.carve(grid, 62, 1, 5, 5, 0.3f);
    AirScenes.carve(grid, 62, 7, 1, 1, 1);
    AirScenes.carve(grid, 70, 1, 15, 15, 0);
    for (AirGrid start : List.of(grid, new AirGrid(16, 16))) {
      try (Air air = GPU.provider().open(start, CLASSIC)) {
        AirScenes.run(air, 2);
        assertThat(AirScenes.gridOf(air).wind()).containsOnly(0);
        assertThat(AirScenes.gridOf(air).gases()).containsExactly(start.gases(), within(1e-6f));
      }
    }
  }

  @Test
  void gasSpreadsInARoomThatADoorHasJustSealedAndInATinyOne() {
    AirGrid grid = AirScenes.solid(24, 16);
    AirScenes.carve(grid, 1, 1, 12, 6, 0);
    AirScenes.carve(grid, 1, 1, 6, 6, 1);
    AirScenes.carve(grid, 1, 9, 12, 2, 0);
    AirScenes.carve(grid, 1, 9, 6, 2, 1);
    grid.setCell(0, 3, Cell.SPACE);
    try (Air air =
        GPU.provider().open(grid, CLASSIC.with(Stepping.PROJECTION).withIterations(100))) {
      air.setCell(0, 3, Cell.SOLID);
      air.step();
      // Six cells, each half a unit above the mean, swell by 0.001 cells a step for each unit.
      float expected = (float) (6 * 0.5 * 0.001 * Air.CELL_METRES / Air.STEP_SECONDS);
      assertThat(AirScenes.gridOf(air).windX(7, 3)).isCloseTo(expected, withinPercentage(0.1));
      assertThat(AirScenes.gridOf(air).windX(7, 9)).isCloseTo(expected, withinPercentage(0.1));
    }
  }

  @Test
  @Tag("full")
  void enoughIterationsSolveGridsOfOddSize() {
    for (int width : GPU.device().adapter().software() ? List.of(131) : List.of(131, 613, 2047)) {
      AirGrid grid = AirScenes.rubble(width, width / 2 + 8, 7);
      AirScenes.each(width / 2, 0, width / 3, width / 3, (x, y) -> grid.setCell(x, y, Cell.SOLID));
      try (Solver solver = GPU.provider().solver(grid, CLASSIC.withIterations(300))) {
        assertThat(solver.stepAndResidual()).isStrictlyBetween(0.0, 1e-4);
      }
    }
  }

  @Test
  @Tag("full")
  void rubbleAndAHugeSourceStayFinite() {
    AirGrid grid = AirScenes.rubble(45, 38, 8);
    try (Air air = GPU.provider().open(grid, CLASSIC)) {
      air.add(new Disc(5, 5, 1), Air.MAX_AMOUNT, 0);
      for (int tick = 0; tick < 60; tick++) {
        AirScenes.meddle(air, grid, tick);
        air.step();
        AirScenes.assertSound(AirScenes.gridOf(air));
      }
    }
  }
}
