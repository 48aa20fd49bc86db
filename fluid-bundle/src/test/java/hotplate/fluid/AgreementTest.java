package hotplate.fluid;

import static hotplate.api.fluid.AirOptions.DEFAULT;
import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.fluid.Air;
import hotplate.api.fluid.AirGrid;
import hotplate.api.fluid.AirOptions;
import hotplate.api.fluid.AirOptions.Advection;
import hotplate.api.fluid.AirOptions.Stepping;
import hotplate.api.fluid.Cell;
import hotplate.api.fluid.solver.RingScene;
import hotplate.cpufluid.CpuFluid;
import hotplate.testkit.AirScenes;
import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The two providers share no numerics, so each checks the other. */
class AgreementTest {
  @RegisterExtension static final ValidatedGpu GPU = new ValidatedGpu();

  private static final double DENSITY_TOLERANCE = 1e-4;
  private static final double WIND_TOLERANCE = 1e-2;

  @Test
  void theyAgreeOnAGridOfOddSizeThatSpansSeveralTiles() {
    assertAgreement(131, 75, DEFAULT);
  }

  @Test
  void theAirMovesBetweenThemIntact() {
    AirGrid grid = AirScenes.rubble(40, 33, 6);
    try (Air first = new CpuFluid().open(grid, DEFAULT)) {
      play(first, grid, 9);
      try (Air second = GPU.provider().restore(first.snapshot(), DEFAULT)) {
        assertThat(second.snapshot()).isEqualTo(first.snapshot());
        play(second, grid, 8);
        try (Air third = new CpuFluid().restore(second.snapshot(), DEFAULT)) {
          assertThat(third.snapshot()).isEqualTo(second.snapshot());
          play(third, grid, 8);
          play(first, grid, 8);
          play(first, grid, 8);
          assertAlike(first, third);
        }
      }
    }
  }

  @ParameterizedTest
  @Tag("full")
  @CsvSource({
    "16, 16, MACCORMACK, REFLECTION",
    "4096, 17, MACCORMACK, REFLECTION",
    "17, 4096, MACCORMACK, REFLECTION",
    "613, 411, MACCORMACK, REFLECTION",
    "1531, 1409, MACCORMACK, REFLECTION",
    "131, 75, SEMI_LAGRANGIAN, REFLECTION",
    "131, 75, MACCORMACK, PROJECTION",
    "613, 411, SEMI_LAGRANGIAN, PROJECTION",
    "131, 75, MACCORMACK, STEADY_WIND"
  })
  void theyAgreeWithEveryOptionAndShape(
      int width, int height, Advection advection, Stepping stepping) {
    assertAgreement(width, height, DEFAULT.with(advection).with(stepping));
  }

  @Test
  @Tag("full")
  void aLargeRunRepeatsBitForBit() {
    int side = GPU.device().adapter().software() ? 200 : 2000;
    AirGrid grid = RingScene.stirred(side);
    for (AirOptions.Model model : AirOptions.Model.values()) {
      try (Air one = GPU.provider().open(grid, DEFAULT.with(model));
          Air other = GPU.provider().open(grid, DEFAULT.with(model))) {
        play(one, grid, 13);
        play(other, grid, 13);
        assertThat(Arrays.mismatch(one.snapshot(), other.snapshot())).isEqualTo(-1);
      }
    }
  }

  private static void assertAgreement(int width, int height, AirOptions options) {
    AirGrid grid = AirScenes.rubble(width, height, 5);
    // Dead tiles, which the meddling brings to life.
    AirScenes.each(
        width / 2,
        height / 2,
        width - width / 2,
        height - height / 2,
        (x, y) -> grid.setCell(x, y, Cell.SOLID));
    try (Air cpu = new CpuFluid().open(grid, options);
        Air vulkan = GPU.provider().open(grid, options)) {
      play(cpu, grid, 13);
      play(vulkan, grid, 13);
      assertAlike(cpu, vulkan);
    }
  }

  private static void play(Air air, AirGrid grid, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
      AirScenes.meddle(air, grid, tick);
      air.step();
    }
  }

  private static void assertAlike(Air one, Air other) {
    AirGrid first = AirScenes.gridOf(one);
    AirGrid second = AirScenes.gridOf(other);
    assertThat(Arrays.mismatch(first.cells(), second.cells())).isEqualTo(-1);
    assertThat(rootMeanSquareGap(first.gases(), second.gases()))
        .isLessThan(DENSITY_TOLERANCE / 100);
    assertThat(greatestGap(first.gases(), second.gases())).isLessThan(DENSITY_TOLERANCE);
    assertThat(greatestGap(first.wind(), second.wind())).isLessThan(WIND_TOLERANCE);
    assertThat(one.readings().samples()).isNotEmpty();
    assertThat(other.readings())
        .usingRecursiveComparison()
        .withEqualsForType((a, b) -> Math.abs(a - b) <= 1e-6 * (1 + Math.abs(a)), Double.class)
        .withEqualsForType((a, b) -> Math.abs(a - b) <= 1e-3, Float.class)
        .isEqualTo(one.readings());
  }

  private static DoubleStream gaps(float[] first, float[] second) {
    return IntStream.range(0, first.length).mapToDouble(at -> Math.abs(first[at] - second[at]));
  }

  private static double greatestGap(float[] first, float[] second) {
    return gaps(first, second).max().orElseThrow();
  }

  private static double rootMeanSquareGap(float[] first, float[] second) {
    return Math.sqrt(gaps(first, second).map(gap -> gap * gap).average().orElseThrow());
  }
}
