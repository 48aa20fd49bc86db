package hotplate.cpufluid;

import static hotplate.testkit.AirScenes.carve;
import static hotplate.testkit.AirScenes.each;
import static hotplate.testkit.AirScenes.gridOf;
import static hotplate.testkit.AirScenes.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import hotplate.api.fluid.Air;
import hotplate.api.fluid.AirGrid;
import hotplate.api.fluid.AirSetup;
import hotplate.api.fluid.Cell;
import hotplate.api.fluid.Disc;
import hotplate.api.fluid.Quantity;
import hotplate.api.fluid.solver.Inflow;
import hotplate.cpufluid.gas.GasFlow;
import hotplate.testkit.AirScenes;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.CRC32C;
import org.junit.jupiter.api.Test;

/** Air that sleeps where it is still. */
class SleepingAirTest {
  private static final Quantity SMOKE = Quantity.named("smoke").withDiffusivity(0.1).withDecay(0.2);
  private static final AirSetup SETUP = AirSetup.DEFAULT.carrying(SMOKE);

  /** A full corridor, so long that a wave wakes it strip by strip. */
  private static AirGrid corridor(int width, int length) {
    AirGrid grid = AirScenes.solid(width, length);
    carve(grid, 1, 1, width - 2, length - 2, 1);
    return grid;
  }

  @Test
  void breathingMovesNoAirAndABreachWakesOnlyTheRowsNearIt() {
    AirGrid grid = corridor(200, 400);
    var flow = new GasFlow(grid, AirSetup.DEFAULT, 1);
    try (var solver = new CpuSolver(grid, List.of(), flow)) {
      int mouth = 200 * 200 + 100;
      solver.update(new TreeMap<>(), List.of(new Inflow(mouth, -0.01f, 0.01f)));
      for (int step = 0; step < 20; step++) {
        solver.step();
        assertThat(flow.awakeBands()).isZero();
      }
      assertThat(solver.read().carbonDioxide(102, 200)).as("still air diffuses").isPositive();

      solver.update(new TreeMap<>(Map.of(100, Cell.SPACE)), List.of());
      solver.step();
      assertThat(flow.awakeBands()).isOne();
      assertThat(solver.read().windY(100, 2)).isLessThan(-1);
    }
  }

  @Test
  void aWaveCrossesSleepingAirAtTheSpeedOfSoundAndNoGasIsLost() {
    try (Air air = new CpuFluid(1).open(corridor(16, 240), SETUP)) {
      double before = AirScenes.allGas(air.readings());
      air.add(new Disc(2, 1, 2), 1, 0);
      // 40 m at 28 m/s take 86 steps.
      run(air, 66);
      assertThat(gridOf(air).windY(8, 164)).isLessThan(0.01f);
      run(air, 24);
      assertThat(gridOf(air).windY(8, 164)).isGreaterThan(0.3f);
      assertThat(AirScenes.allGas(air.readings())).isCloseTo(before + 1, withinPercentage(1e-4));
    }
  }

  @Test
  void aFaintBreezeDiesAway() {
    AirGrid grid = corridor(16, 64);
    each(0, 0, 16, 64, (x, y) -> grid.setWind(x, y, y % 8 < 4 ? 0.018f : 0, 0));
    try (Air air = new CpuFluid(1).open(grid, SETUP)) {
      air.step();
      assertThat(gridOf(air).windX(8, 2)).isPositive();
      run(air, 400);
      assertThat(gridOf(air).wind()).containsOnly(0);
    }
  }

  /** A fan, a fire and a door, at one end, that stop after a while. */
  private static void play(Air air, int tick) {
    if (tick < 12) {
      air.push(new Disc(2, 2, 1), 0.001, 0.012);
      air.add(new Disc(2, 3, 1), -1e-4, 0);
      air.add(new Disc(2, 9, 1), SMOKE, 0.1);
    }
    air.setCell(5, 47, tick % 24 < 12 ? Cell.SOLID : Cell.AIR);
    air.step();
  }

  @Test
  void whileStripsWakeAndFallAsleepRestoringAndLoadingChangeNoBit() {
    var snapshots = new ArrayList<byte[]>();
    var windy = new ArrayList<Boolean>();
    try (Air air = new CpuFluid(1).open(corridor(16, 160), SETUP)) {
      for (int tick = 0; tick <= 90; tick++) {
        snapshots.add(air.snapshot());
        windy.add(gridOf(air).windY(8, 40) != 0);
        play(air, tick);
      }
    }
    assertThat(windy).containsSubsequence(false, true, false);
    try (Air loaded = new CpuFluid(1).restore(snapshots.get(0), SETUP)) {
      for (int from = 85; from >= 0; from -= 5) {
        assertThat(loaded.load(snapshots.get(from))).isTrue();
        try (Air restored = new CpuFluid(1).restore(snapshots.get(from), SETUP)) {
          for (Air air : List.of(loaded, restored)) {
            for (int tick = from; tick < from + 5; tick++) {
              play(air, tick);
            }
            assertThat(air.snapshot()).as("from tick %d", from).isEqualTo(snapshots.get(from + 5));
          }
        }
      }
    }
  }

  /** The checksum was taken on x86 with AVX2, with SSE alone, and with no vectors. */
  @Test
  void everyProcessorAndCountOfThreadsGivesTheseBits() {
    AirGrid grid = corridor(230, 280);
    AirGrid rubble = AirScenes.rubble(230, 40, 3);
    System.arraycopy(rubble.cells(), 0, grid.cells(), 0, rubble.cells().length);
    System.arraycopy(rubble.gases(), 0, grid.gases(), 0, rubble.gases().length);
    System.arraycopy(rubble.wind(), 0, grid.wind(), 0, rubble.wind().length);
    for (int threads : List.of(1, 3)) {
      try (Air air = new CpuFluid(threads).open(grid, SETUP)) {
        for (int tick = 0; tick < 8; tick++) {
          play(air, tick);
        }
        byte[] snapshot = air.snapshot();
        var checksum = new CRC32C();
        checksum.update(snapshot, 0, snapshot.length - Integer.BYTES);
        assertThat(checksum.getValue()).as("with %d threads", threads).isEqualTo(3523595196L);
      }
    }
  }
}
