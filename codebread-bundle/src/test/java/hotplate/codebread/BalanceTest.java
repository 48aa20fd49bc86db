package hotplate.codebread;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.cpufluid.CpuFluid;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Computer crews on the real air. The whole sweep plays 600 shifts, and takes an hour of a core.
 */
class BalanceTest {
  private static final int SEEDS = 10;

  static Stream<String> shifts() {
    return Sweep.shifts();
  }

  /**
   * The sweep in short: one seed, on the shift in which the air tells soonest, and for its opening
   * only.
   */
  @Test
  void inThinAirACarefulCrewGetsAheadOfOneThatIgnoresIt() {
    assertThat(opening(Sweep.Crew.IGNORES_AIR)).isLessThan(opening(Sweep.Crew.CAREFUL) * 3 / 4);
  }

  @Tag("full")
  @ParameterizedTest
  @MethodSource("shifts")
  void overTenSeedsTheAirTheDoorsAndTeamworkAllPay(String shift) {
    Map<Sweep.Crew, List<Sweep.Result>> results = Sweep.play(shift, SEEDS);
    double careful = Sweep.mean(results.get(Sweep.Crew.CAREFUL));

    assertThat(results.get(Sweep.Crew.CAREFUL))
        .filteredOn(result -> result.stars() > 0)
        .hasSizeGreaterThanOrEqualTo(9);
    assertThat(results.get(Sweep.Crew.IGNORES_AIR)).allMatch(result -> result.stars() < 3);
    assertThat(Sweep.mean(results.get(Sweep.Crew.IGNORES_AIR))).isLessThan(0.75 * careful);
    assertThat(Sweep.mean(results.get(Sweep.Crew.DOORS_OPEN))).isLessThan(0.9 * careful);
    assertThat(Sweep.mean(results.get(Sweep.Crew.DOORS_SHUT))).isLessThan(0.9 * careful);
    assertThat(Sweep.mean(results.get(Sweep.Crew.NO_TEAMWORK))).isLessThan(0.8 * careful);
  }

  private static int opening(Sweep.Crew crew) {
    return Sweep.play(Sweep.content("thin-air", crew), new CpuFluid(), 1, 45).score();
  }
}
