package hotplate.testkit;

import static hotplate.api.fluid.AirOptions.DEFAULT;
import static hotplate.testkit.AirScenes.allGas;
import static hotplate.testkit.AirScenes.assertSound;
import static hotplate.testkit.AirScenes.breached;
import static hotplate.testkit.AirScenes.carve;
import static hotplate.testkit.AirScenes.each;
import static hotplate.testkit.AirScenes.gridOf;
import static hotplate.testkit.AirScenes.meanOxygen;
import static hotplate.testkit.AirScenes.run;
import static hotplate.testkit.AirScenes.solid;
import static hotplate.testkit.AirScenes.twoRooms;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import hotplate.api.fluid.Air;
import hotplate.api.fluid.AirGrid;
import hotplate.api.fluid.AirOptions;
import hotplate.api.fluid.AirOptions.Stepping;
import hotplate.api.fluid.Cell;
import hotplate.api.fluid.Disc;
import hotplate.api.fluid.Readings;
import hotplate.api.fluid.Readings.Sample;
import hotplate.api.fluid.solver.Measurement;
import hotplate.api.fluid.solver.RingScene;
import hotplate.api.fluid.solver.Solver;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.SortedMap;
import java.util.TreeMap;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What every provider of the gas model must do: the reference values, and the harsh scenes. */
public abstract class FluidContract extends AirContract {
  @Test
  void aDoorEvensTwoRoomsOutInTheReferenceTime() {
    assertThat(report("door, s", doorSeconds(DEFAULT))).isCloseTo(3.6, withinPercentage(10));
  }

  @Test
  @Tag("full")
  void soItDoesWithProjection() {
    assertThat(report("door with projection, s", doorSeconds(DEFAULT.with(Stepping.PROJECTION))))
        .isCloseTo(3.08, withinPercentage(10));
  }

  private double doorSeconds(AirOptions options) {
    try (Solver solver = provider().solver(twoRooms(), options)) {
      for (int step = 1; step < 600; step++) {
        solver.step();
        AirGrid now = solver.read();
        if (meanOxygen(now, 1, 1, 46, 46) - meanOxygen(now, 48, 1, 46, 46) < 0.05) {
          return step * Air.STEP_SECONDS;
        }
      }
    }
    throw new AssertionError("the rooms never evened out");
  }

  @Test
  void aWideBreachDrainsARoomAtTheReferenceRate() {
    assertThat(report("breach of 16, s", drainSeconds(16))).isCloseTo(2.24, withinPercentage(5));
  }

  @ParameterizedTest
  @Tag("full")
  @CsvSource({"1, 29.8", "4, 8.06"})
  void soDoNarrowOnes(int holeCells, double seconds) {
    assertThat(report("breach of " + holeCells + ", s", drainSeconds(holeCells)))
        .isCloseTo(seconds, withinPercentage(5));
  }

  /** The time constant between 80% and 5%. */
  private double drainSeconds(int holeCells) {
    try (Air air = provider().open(breached(holeCells), DEFAULT)) {
      double full = air.readings().oxygen();
      double start = secondsUntil(air, 0.8 * full);
      return (secondsUntil(air, 0.05 * full) - start) / Math.log(16);
    }
  }

  private static double secondsUntil(Air air, double oxygen) {
    while (air.readings().step() < 10_000) {
      Readings before = air.readings();
      run(air, Air.SYNC_STEPS);
      if (air.readings().oxygen() <= oxygen) {
        double share = (before.oxygen() - oxygen) / (before.oxygen() - air.readings().oxygen());
        return (before.step() + share * Air.SYNC_STEPS) * Air.STEP_SECONDS;
      }
    }
    throw new AssertionError("the room never drained");
  }

  /** A step has four substeps, so this is the classic test's 628 moves along each axis. */
  @Test
  void fluxesKeepZalesaksDiskSharp() {
    assertThat(report("Zalesak, 628 substeps", AirScenes.zalesakError(provider(), DEFAULT, 157)))
        .isBetween(0.01, 0.38);
  }

  @Test
  @Tag("full")
  void fourTimesAsManySubstepsBlurItALittleMore() {
    assertThat(report("Zalesak, 628 steps", AirScenes.zalesakError(provider(), DEFAULT, 628)))
        .isBetween(0.01, 0.40);
  }

  @Test
  void gasIsConservedWhileDoorsOpenAndShut() {
    assertConserved(1.5);
  }

  @Test
  @Tag("full")
  void soItIsForAMinute() {
    assertConserved(60);
  }

  private void assertConserved(double seconds) {
    AirGrid grid = RingScene.full(128);
    for (int along = 0; along < 20; along++) {
      grid.setCell(38 + along, 6 + along, Cell.SOLID);
    }
    each(104, 40, 12, 12, (x, y) -> grid.setCell(x, y, Cell.SOLID));
    carve(grid, 105, 41, 10, 10, 0);
    double start = Measurement.of(grid, List.of()).oxygen();
    double vented = 0;
    double worstResidual = 0;
    double worstDrift = 0;
    Random random = new Random(4);
    try (Solver solver = provider().solver(grid, DEFAULT)) {
      for (int halves = 0; halves < 2 * seconds; halves++) {
        solver.update(toggleDoor(solver.read(), random), List.of());
        for (int step = 0; step < 30; step++) {
          worstResidual = Math.max(worstResidual, solver.stepAndResidual());
        }
        solver.measure(List.of());
        Measurement found = solver.measurement();
        vented += found.ventedOxygen();
        worstDrift = Math.max(worstDrift, Math.abs((found.oxygen() + vented) / start - 1));
        assertSound(solver.read());
        assertThat(meanOxygen(solver.read(), 105, 41, 10, 10)).isZero();
      }
    }
    assertThat(vented).isGreaterThan(0.005 * start);
    assertThat(report("drift in " + seconds + " s", worstDrift)).isLessThan(1e-6);
    assertThat(report("residual in " + seconds + " s", worstResidual)).isStrictlyBetween(0.0, 1e-3);
  }

  private static SortedMap<Integer, Cell> toggleDoor(AirGrid ring, Random random) {
    int wall = 32 * (1 + random.nextInt(3));
    int middle = random.nextBoolean() ? 16 : 112;
    boolean upright = random.nextBoolean();
    SortedMap<Integer, Cell> door = new TreeMap<>();
    each(
        upright ? wall : middle - 2,
        upright ? middle - 2 : wall,
        upright ? 1 : 4,
        upright ? 4 : 1,
        (x, y) ->
            door.put(y * ring.width() + x, ring.cell(x, y) == Cell.AIR ? Cell.SOLID : Cell.AIR));
    return door;
  }

  @Test
  void aProbeFeelsTheWindTowardsABreach() {
    try (Air air = provider().open(breached(16), DEFAULT)) {
      run(air, 18);
      air.probe(0, new Disc(6, 1, 0.5));
      run(air, 7);
      Sample found = air.readings().sample(0).orElseThrow();
      assertThat(found.windY()).isLessThan(-5);
      assertThat(found.windX()).isCloseTo(0, within(2f));
    }
  }

  @Test
  void aCorridorOfOneCellCarriesGasToAVacuum() {
    AirGrid grid = solid(48, 16);
    carve(grid, 1, 1, 14, 14, 1);
    carve(grid, 15, 8, 18, 1, 0);
    carve(grid, 33, 1, 14, 14, 0);
    try (Air air = provider().open(grid, DEFAULT)) {
      assertSurvives(air, 0);
      assertThat(meanOxygen(gridOf(air), 33, 1, 14, 14)).isGreaterThan(0.01);
    }
  }

  @Test
  void aHugeSourceStaysFinite() {
    try (Air air = provider().open(breached(1), DEFAULT)) {
      air.add(new Disc(6, 6, 0), Air.MAX_AMOUNT, 1e6);
      assertSurvives(air, Air.MAX_AMOUNT + 1e6);
    }
  }

  @Test
  void aHoleOfFortyCellsStaysFinite() {
    try (Air air = provider().open(breached(40), DEFAULT)) {
      assertSurvives(air, 0);
      assertThat(air.readings().ventedOxygen()).isGreaterThan(0.5 * air.readings().oxygen());
    }
  }

  @Test
  void aDoorSlammedOnAGaleStopsIt() {
    try (Air air = provider().open(twoRooms(), DEFAULT)) {
      run(air, 18);
      AirGrid slammed = gridOf(air);
      assertThat(slammed.windX(48, 23)).isGreaterThan(15);
      each(47, 21, 1, 6, (x, y) -> air.setCell(x, y, Cell.SOLID));
      assertSurvives(air, 0);
      assertThat(meanOxygen(gridOf(air), 48, 1, 46, 46))
          .isCloseTo(meanOxygen(slammed, 48, 1, 46, 46), within(1e-7));
    }
  }

  @Test
  void aTotalVacuumStaysEmptyThoughItsBreachBlows() {
    AirGrid grid = breached(4);
    carve(grid, 1, 1, 46, 46, 0);
    try (Air air = provider().open(grid, DEFAULT)) {
      assertSurvives(air, 0);
      assertThat(gridOf(air).gases()).containsOnly(0);
    }
  }

  @Test
  void stillAirAndAGridWithNoAirHaveNoResidual() {
    for (AirGrid grid : List.of(breached(0), solid(16, 16))) {
      try (Solver solver = provider().solver(grid, DEFAULT)) {
        assertThat(solver.stepAndResidual()).isZero();
        assertThat(solver.read().wind()).containsOnly(0);
      }
    }
  }

  private static void assertSurvives(Air air, double added) {
    double expected = allGas(air.readings()) + added;
    for (int sync = 0; sync < 10; sync++) {
      run(air, Air.SYNC_STEPS);
      assertSound(gridOf(air));
    }
    assertThat(allGas(air.readings())).isCloseTo(expected, within(1e-5 * expected));
  }

  /** Prints a measured value, so that a run on new hardware leaves its figures in the log. */
  protected final double report(String what, double value) {
    System.out.printf(Locale.ROOT, "%s on %s: %.4g%n", what, provider().device(), value);
    return value;
  }
}
