package hotplate.fluid;

import static hotplate.api.fluid.AirOptions.DEFAULT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hotplate.api.fluid.AirGrid;
import hotplate.api.fluid.AirOptions;
import hotplate.api.fluid.AirOptions.Stepping;
import hotplate.api.fluid.AirSetup;
import hotplate.api.fluid.Cell;
import hotplate.api.fluid.solver.CarryingSolver;
import hotplate.api.fluid.solver.Inflow;
import hotplate.api.fluid.solver.Push;
import hotplate.api.fluid.solver.Solver;
import hotplate.cpufluid.CpuFluid;
import hotplate.fluid.TileLayout.Tile;
import hotplate.testkit.AirScenes;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs the layouts of other devices on this one. */
class TileLayoutTest {
  @RegisterExtension static final ValidatedGpu GPU = new ValidatedGpu();

  private static Limits card(int threads, int sharedKb) {
    return new Limits("Card", false, threads, sharedKb * 1024, 8, 1L << 31, 1L << 33);
  }

  private static TileLayout layout(Limits limits, int side, AirOptions options) {
    return TileLayout.choose(limits, new AirGrid(side, side), options);
  }

  @ParameterizedTest
  @CsvSource({"128, 16", "256, 16", "256, 32", "512, 32", "1024, 32"})
  void everyTileKeepsToTheThreadsOfItsDevice(int threads, int sharedKb) {
    for (int side : List.of(100, 500, 1500)) {
      for (Stepping stepping : Stepping.values()) {
        TileLayout layout = layout(card(threads, sharedKb), side, DEFAULT.with(stepping));
        assertThat(List.of(layout.plain(), layout.solve(), layout.iterate()))
            .map(Tile::threads)
            .allMatch(count -> count <= threads);
        assertThat(Math.max(layout.advect().columns(), layout.move().columns()))
            .isLessThanOrEqualTo(threads);
        layout.small().ifPresent(small -> assertThat(small.move().threads()).isLessThan(threads));
      }
    }
  }

  @Test
  void theLeastThatVulkanPromisesGivesTheSameAir() {
    assertSameAsTheCpu(layout(card(128, 16), 500, DEFAULT), DEFAULT);
  }

  @Test
  void soDoesTheKernelForSmallGrids() {
    TileLayout layout = layout(card(1024, 32), 100, DEFAULT);
    assertThat(layout.small()).isPresent();
    assertSameAsTheCpu(layout, DEFAULT);
  }

  /** It advects ahead, which must not show when a door, a fan or a new start comes in between. */
  @Test
  void aSmallGridGoesOnAsANewSolverWouldAfterEveryKindOfChange() {
    TileLayout layout = layout(card(1024, 32), 100, DEFAULT);
    List<Consumer<CarryingSolver>> changes =
        List.of(
            solver -> solver.update(new TreeMap<>(), List.of(new Inflow(airCell(), 1, 2))),
            solver -> solver.drive(List.of(new Push(airCell(), 3, 4)), List.of()),
            solver -> solver.update(new TreeMap<>(Map.of(airCell(), Cell.SOLID)), List.of()));
    try (CarryingSolver solver = open(layout);
        CarryingSolver fresh = open(layout)) {
      for (Consumer<CarryingSolver> change : changes) {
        solver.load(rubble());
        solver.step();
        change.accept(solver);
        for (int step = 0; step < 2; step++) {
          fresh.load(solver.read());
          change.accept(fresh);
          solver.step();
          fresh.step();
          assertThat(Arrays.mismatch(solver.read().wind(), fresh.read().wind())).isEqualTo(-1);
        }
      }
    }
  }

  private static CarryingSolver open(TileLayout layout) {
    return VulkanSolver.open(GPU.device(), rubble(), AirSetup.DEFAULT, layout);
  }

  /** On the edge of a tile, with air all round. */
  private static int airCell() {
    return 22 * 131 + 24;
  }

  @ParameterizedTest
  @Tag("full")
  @CsvSource({
    "128, 16, 100, REFLECTION",
    "128, 16, 1500, PROJECTION",
    "256, 16, 1500, REFLECTION",
    "256, 32, 100, PROJECTION",
    "1024, 32, 100, STEADY_WIND"
  })
  void soDoesEveryOtherLayout(int threads, int sharedKb, int side, Stepping stepping) {
    AirOptions options = DEFAULT.with(stepping);
    assertSameAsTheCpu(layout(card(threads, sharedKb), side, options), options);
  }

  @Test
  @Tag("full")
  void bothClassicSolvesConvergeWithinThePromisedLimits() {
    AirOptions classic = DEFAULT.with(AirOptions.Model.CLASSIC).withIterations(300);
    TileLayout layout = layout(card(128, 16), 100, classic);
    for (AirSetup.PressureSolve solve : AirSetup.PressureSolve.values()) {
      AirSetup setup = AirSetup.of(classic).with(solve);
      try (Solver solver = VulkanSolver.open(GPU.device(), rubble(), setup, layout)) {
        assertThat(solver.stepAndResidual()).isStrictlyBetween(0.0, 1e-4);
      }
    }
  }

  private static AirGrid rubble() {
    AirGrid grid = AirScenes.rubble(131, 75, 5);
    AirScenes.carve(grid, 23, 21, 3, 3, 1);
    return grid;
  }

  private static void assertSameAsTheCpu(TileLayout layout, AirOptions options) {
    try (Solver cpu = new CpuFluid().solver(rubble(), options);
        Solver vulkan = VulkanSolver.open(GPU.device(), rubble(), AirSetup.of(options), layout)) {
      for (int step = 0; step < 3; step++) {
        cpu.step();
        vulkan.step();
      }
      assertThat(vulkan.read().gases()).containsExactly(cpu.read().gases(), within(1e-4f));
      assertThat(vulkan.read().wind()).containsExactly(cpu.read().wind(), within(1e-2f));
    }
  }
}
