package hotplate.fluid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hotplate.api.fluid.Air;
import hotplate.api.fluid.AirGrid;
import hotplate.api.fluid.AirOptions;
import hotplate.api.fluid.AirOptions.Stepping;
import hotplate.api.fluid.AirSetup;
import hotplate.api.fluid.Cell;
import hotplate.api.fluid.Disc;
import hotplate.api.fluid.solver.RingScene;
import hotplate.api.fluid.solver.Solver;
import hotplate.testkit.AirScenes;
import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class MultigridTest {
  @RegisterExtension static final ValidatedGpu GPU = new ValidatedGpu();

  private static final AirOptions CLASSIC =
      AirOptions.DEFAULT.with(AirOptions.Model.CLASSIC).with(Stepping.PROJECTION);
  private static final AirSetup MULTIGRID = multigrid(CLASSIC);

  private static AirSetup multigrid(AirOptions options) {
    return AirSetup.of(options).with(AirSetup.PressureSolve.MULTIGRID);
  }

  private static void assertConverges(Solver solver, int mostIterations) {
    assertThat(solver.stepAndResidual()).isStrictlyBetween(0.0, (double) AirSetup.TOLERANCE);
    assertThat(solver.iterations()).isBetween(2, mostIterations);
  }

  @Test
  void theRingConvergesInAFewIterations() {
    try (Solver solver = GPU.provider().solver(RingScene.stirred(128), MULTIGRID)) {
      assertConverges(solver, 9);
    }
  }

  @Test
  @Tag("full")
  void theCountHardlyGrowsWithTheGridWhereverItsWallsFall() {
    boolean software = GPU.device().adapter().software();
    for (int side : software ? List.of(512, 501) : List.of(1024, 1001, 4096, 4001)) {
      try (Solver solver = GPU.provider().solver(RingScene.stirred(side), MULTIGRID)) {
        assertConverges(solver, side % 2 == 0 ? 12 : 18);
        System.out.println("Multigrid at " + side + ": " + solver.iterations() + " iterations");
      }
    }
  }

  @Test
  void aWallOfOneCellThatGoesUpSealsAGaleFromAStillRoom() {
    AirGrid grid = AirScenes.rubble(67, 45, 2);
    AirScenes.carve(grid, 29, 0, 38, 45, 0);
    AirScenes.each(0, 0, 67, 45, (x, y) -> grid.setGases(x, y, 0, 0));
    AirScenes.each(29, 0, 38, 45, (x, y) -> grid.setWind(x, y, 0, 0));
    SortedMap<Integer, Cell> wall = new TreeMap<>();
    AirScenes.each(29, 0, 1, 45, (x, y) -> wall.put(y * 67 + x, Cell.SOLID));
    try (Solver solver = GPU.provider().solver(grid, MULTIGRID)) {
      solver.update(wall, List.of());
      assertConverges(solver, 14);
      AirGrid after = solver.read();
      AirScenes.each(
          30, 0, 37, 45, (x, y) -> assertThat(after.windX(x, y) + after.windY(x, y)).isZero());
    }
  }

  @Test
  void inSealedRoomsItFindsTheWindThatPlainIterationsDoInTheEnd() {
    AirGrid grid = AirScenes.rubble(45, 38, 4);
    AirScenes.each(
        0,
        0,
        45,
        38,
        (x, y) -> {
          if (grid.cell(x, y) == Cell.SPACE || x == 13 || y == 21 || x == y) {
            grid.setCell(x, y, Cell.SOLID);
          }
        });
    try (Air quick = GPU.provider().open(grid, MULTIGRID);
        Air plain = GPU.provider().open(grid, CLASSIC.withIterations(200))) {
      quick.step();
      plain.step();
      assertThat(AirScenes.gridOf(quick).wind())
          .containsExactly(AirScenes.gridOf(plain).wind(), within(0.01f));
    }
  }

  @Test
  void stillAirAndAGridWithNoAirTakeNoIteration() {
    for (AirGrid grid : List.of(AirScenes.breached(0), AirScenes.solid(16, 16))) {
      try (Solver solver = GPU.provider().solver(grid, MULTIGRID)) {
        solver.step();
        assertThat(solver.iterations()).isZero();
        assertThat(solver.read().wind()).containsOnly(0);
      }
    }
  }

  @Test
  void theCountOfIterationsIsALimit() {
    try (Solver solver =
        GPU.provider().solver(RingScene.stirred(64), multigrid(CLASSIC.withIterations(2)))) {
      assertThat(solver.stepAndResidual()).isBetween(1e-3, 0.5);
      assertThat(solver.iterations()).isEqualTo(2);
    }
  }

  @Test
  @Tag("full")
  void aRestoredRunWithAHugeSourceGoesOnBitForBit() {
    AirSetup setup = multigrid(CLASSIC.with(Stepping.REFLECTION));
    AirGrid grid = AirScenes.rubble(45, 38, 8);
    try (Air air = GPU.provider().open(grid, setup)) {
      air.add(new Disc(5, 5, 1), Air.MAX_AMOUNT, 0);
      play(air, grid, 9);
      try (Air restored = GPU.provider().restore(air.snapshot(), setup)) {
        play(air, grid, 14);
        play(restored, grid, 14);
        assertThat(Arrays.mismatch(restored.snapshot(), air.snapshot())).isEqualTo(-1);
        AirScenes.assertSound(AirScenes.gridOf(air));
      }
    }
  }

  private static void play(Air air, AirGrid grid, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
      AirScenes.meddle(air, grid, tick);
      air.step();
    }
  }
}
