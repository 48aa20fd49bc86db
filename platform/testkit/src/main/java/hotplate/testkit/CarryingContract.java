package hotplate.testkit;

import static hotplate.testkit.AirScenes.carve;
import static hotplate.testkit.AirScenes.each;
import static hotplate.testkit.AirScenes.gridOf;
import static hotplate.testkit.AirScenes.rubble;
import static hotplate.testkit.AirScenes.run;
import static hotplate.testkit.AirScenes.solid;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import hotplate.api.fluid.Air;
import hotplate.api.fluid.AirGrid;
import hotplate.api.fluid.AirOptions;
import hotplate.api.fluid.AirOptions.Stepping;
import hotplate.api.fluid.AirSetup;
import hotplate.api.fluid.Cell;
import hotplate.api.fluid.Disc;
import hotplate.api.fluid.Quantity;
import hotplate.api.fluid.QuantityReadings;
import hotplate.api.fluid.solver.GasModel;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

/** What a provider that carries quantities on the wind must do, against closed forms. */
public abstract class CarryingContract extends QuantityContract {
  private static final double SPOT_VARIANCE = 0.5;

  @Test
  void theProviderSaysThatItCarriesThem() {
    assertThat(provider().supports(THREE)).isTrue();
  }

  @Test
  void aSpotInStillAirSpreadsAsTheHeatKernel() {
    assertThat(report("spot in still air", spotError(AirOptions.DEFAULT, 0, 0))).isLessThan(0.005);
  }

  @Test
  void aSpotOnASteadyWindAlsoTravelsWithIt() {
    AirOptions steady = AirOptions.DEFAULT.with(Stepping.STEADY_WIND);
    assertThat(report("spot on the wind", spotError(steady, 3, -2))).isLessThan(0.015);
  }

  /** The relative L1 error of a Gaussian spot that diffuses and decays for half a second. */
  private double spotError(AirOptions options, float windX, float windY) {
    Quantity spot = Quantity.named("spot").withDiffusivity(0.6).withDecay(0.4);
    AirGrid grid = solid(56, 56);
    carve(grid, 0, 0, 56, 56, 1);
    each(
        0,
        0,
        56,
        56,
        (x, y) -> {
          grid.setWind(x, y, windX, windY);
          grid.setDensity(x, y, spot, (float) gaussian(x, y, 6, 8, SPOT_VARIANCE));
        });
    double seconds = 0.5;
    try (Air air = provider().open(grid, AirSetup.of(options).carrying(DYE, spot))) {
      run(air, 30);
      AirGrid after = gridOf(air);
      double variance = SPOT_VARIANCE + 2 * spot.diffusivity() * seconds;
      double left = Math.exp(-spot.decay() * seconds);
      double[] error = {0};
      each(
          0,
          0,
          56,
          56,
          (x, y) -> {
            double exact = gaussian(x, y, 6 + windX * seconds, 8 + windY * seconds, variance);
            error[0] += Math.abs(after.density(x, y, spot) / left - exact);
          });
      return error[0] * Air.CELL_METRES * Air.CELL_METRES;
    }
  }

  /** The density at a cell of an amount of 1 that lies round a place. */
  private static double gaussian(int x, int y, double middleX, double middleY, double variance) {
    double distance =
        Math.hypot((x + 0.5) * Air.CELL_METRES - middleX, (y + 0.5) * Air.CELL_METRES - middleY);
    return Math.exp(-distance * distance / (2 * variance)) / (2 * Math.PI * variance);
  }

  @Test
  void whatIsAboardOrVentedIsConservedAmongDoorsHolesAndFans() {
    AirGrid grid = rubble(45, 38, 5);
    each(0, 0, 30, 38, (x, y) -> grid.setDensity(x, y, HEAT, 300));
    each(10, 10, 9, 9, (x, y) -> grid.setDensity(x, y, DYE, 1));
    try (Air air = provider().open(grid, THREE)) {
      List<Double> start = List.of(air.readings(HEAT).total(), air.readings(DYE).total());
      for (int tick = 0; tick < 48; tick++) {
        meddleAndStep(air, grid, AirSetup.DEFAULT, tick);
      }
      for (Quantity quantity : List.of(HEAT, DYE)) {
        QuantityReadings end = air.readings(quantity);
        double given = start.get(quantity.equals(HEAT) ? 0 : 1);
        assertThat(end.vented()).isGreaterThan(0.05 * given);
        double drift = Math.abs((end.total() + end.vented()) / given - 1);
        assertThat(report("drift of " + quantity, drift)).isLessThan(1e-6);
      }
    }
  }

  @Test
  void aQuantityWithTheRatesOfAGasStaysInStepWithItAndChangesNothing() {
    Quantity twin = Quantity.named("twin").withDiffusivity(0.5);
    AirGrid grid = rubble(37, 22, 6);
    each(0, 0, 37, 22, (x, y) -> grid.setDensity(x, y, twin, grid.oxygen(x, y)));
    try (Air air = provider().open(grid, AirSetup.DEFAULT.carrying(twin));
        Air alone = provider().open(grid, AirSetup.DEFAULT)) {
      run(air, 9);
      run(alone, 9);
      AirGrid with = gridOf(air);
      assertThat(with.gases()).containsExactly(gridOf(alone).gases(), within(1e-5f));
      each(
          0,
          0,
          37,
          22,
          (x, y) ->
              assertThat(with.density(x, y, twin)).isCloseTo(with.oxygen(x, y), within(1e-5f)));
    }
  }

  /** Until sound reaches a wall, only drag changes the sum of a slow wind. */
  @Test
  void aFanGivesTheAirItsMomentum() {
    AirGrid grid = solid(64, 64);
    carve(grid, 0, 0, 64, 64, 1);
    try (Air air = provider().open(grid, AirSetup.DEFAULT)) {
      air.push(new Disc(8, 8, 0.25), 1.5, -0.75);
      run(air, 6);
      float[] wind = gridOf(air).wind();
      double[] sum = new double[2];
      for (int at = 0; at < wind.length; at++) {
        sum[at % 2] += wind[at];
      }
      double drag = GasModel.DRAG_FACTOR;
      double cellsTimesKept = 5 * (1 - Math.pow(drag, 6)) / (1 - drag) / 6;
      assertThat(sum[0]).isCloseTo(1.5 * cellsTimesKept, withinPercentage(2));
      assertThat(sum[1]).isCloseTo(-0.75 * cellsTimesKept, withinPercentage(2));
    }
  }

  @Test
  void aFanBlowsDyeDownwindAndNothingThroughAWall() {
    AirGrid grid = solid(40, 24);
    carve(grid, 1, 1, 38, 22, 1);
    each(0, 16, 40, 1, (x, y) -> grid.setCell(x, y, Cell.SOLID));
    each(6, 11, 4, 4, (x, y) -> grid.setDensity(x, y, DYE, 1));
    try (Air air = provider().open(grid, THREE)) {
      for (int tick = 0; tick < 42; tick++) {
        air.push(new Disc(2, 3.5, 1), 40 * Air.STEP_SECONDS, 0);
        air.probe(0, new Disc(2, 3.25, 0.5));
        air.probe(1, new Disc(4, 3.25, 1));
        air.probe(2, new Disc(2, 4.5, 1));
        air.step();
      }
      assertThat(air.readings().sample(0).orElseThrow().windX()).isGreaterThan(2);
      assertThat(air.readings(DYE).sample(0).orElseThrow()).isLessThan(0.2f);
      assertThat(air.readings(DYE).sample(1).orElseThrow()).isGreaterThan(0.02f);
      assertThat(air.readings().sample(2).orElseThrow().windX()).isZero();
    }
  }

  @Test
  void theHardestPushStaysWithinTheSpeedOfSound() {
    try (Air air = provider().open(AirScenes.breached(4), THREE)) {
      air.push(new Disc(6, 6, 2), Air.MAX_AMOUNT, -Air.MAX_AMOUNT);
      run(air, 6);
      AirGrid after = gridOf(air);
      AirScenes.assertSound(after);
      assertThat(after.windX(24, 24)).isEqualTo(GasModel.SOUND_SPEED);
    }
  }

  private double report(String what, double value) {
    System.out.printf(Locale.ROOT, "%s on %s: %.4g%n", what, provider().device(), value);
    return value;
  }
}
