package hotplate.codebread;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.cpufluid.CpuFluid;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Computer crews on the real air. A seed of the full sweep is 60 shifts, and ten minutes of a core.
 * It plays one, or as many as {@code -Dhotplate.test.seeds} says.
 */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class BalanceTest {
  private static final int SEEDS = Integer.getInteger("hotplate.test.seeds", 1);

  private final Map<String, Map<Sweep.Crew, List<Sweep.Result>>> played = new HashMap<>();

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
  void onEveryShiftTheAirAndTheDoorsPay(String shift) {
    double careful = mean(shift, Sweep.Crew.CAREFUL);

    assertThat(results(shift, Sweep.Crew.CAREFUL)).allMatch(result -> result.stars() > 0);
    assertThat(results(shift, Sweep.Crew.IGNORES_AIR)).allMatch(result -> result.stars() < 3);
    assertThat(mean(shift, Sweep.Crew.IGNORES_AIR)).isLessThan(0.75 * careful);
    assertThat(mean(shift, Sweep.Crew.DOORS_OPEN)).isLessThan(0.9 * careful);
    assertThat(mean(shift, Sweep.Crew.DOORS_SHUT)).isLessThan(0.9 * careful);
  }

  @Tag("full")
  @Test
  void overAllShiftsTeamworkIsWorthAFifth() {
    assertThat(shifts().mapToDouble(shift -> mean(shift, Sweep.Crew.NO_TEAMWORK)).sum())
        .isLessThan(0.8 * shifts().mapToDouble(shift -> mean(shift, Sweep.Crew.CAREFUL)).sum());
  }

  private double mean(String shift, Sweep.Crew crew) {
    return Sweep.mean(results(shift, crew));
  }

  private List<Sweep.Result> results(String shift, Sweep.Crew crew) {
    return played.computeIfAbsent(shift, id -> Sweep.play(id, SEEDS)).get(crew);
  }

  private static int opening(Sweep.Crew crew) {
    return Sweep.play(Sweep.content("thin-air", crew), new CpuFluid(), 1, 45).score();
  }
}
