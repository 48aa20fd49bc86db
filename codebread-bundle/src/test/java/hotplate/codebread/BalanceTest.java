package hotplate.codebread;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.game.Launch;
import hotplate.codebread.content.Library;
import hotplate.codebread.content.Source;
import hotplate.cpufluid.CpuFluid;
import hotplate.testkit.FolderContent;
import hotplate.testkit.MemoryStorage;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Computer crews on the real air. The whole sweep plays 160 shifts, and takes every core for
 * minutes.
 */
class BalanceTest {
  private static final int SEEDS = 10;
  private static final List<String> LATER = List.of("meteor-shower", "thin-air", "rush-hour");

  private record Result(int score, int stars) {}

  static Stream<String> shifts() {
    return new Library(Source.installed(Packs.base()))
        .listed().stream()
            .filter(selection -> selection.ship().isEmpty())
            .map(selection -> selection.shift().substring("codebread:".length()));
  }

  @Test
  void aCrewEarnsAStarOnTheFirstShift() {
    try (Play play = Play.shift("first-orders", 0, 2, 1, new CpuFluid())) {
      play.until(150, () -> play.world().stars > 0);

      assertThat(play.world().missed).isZero();
    }
  }

  @Tag("full")
  @ParameterizedTest
  @MethodSource("shifts")
  void overTenSeedsCrewsEarnAStarIdlersNoneAndIgnoringTheAirCosts(String shift) {
    List<Result> careful = sweep(SEEDS, seed -> play(shift, 0, 2, seed, 1));
    assertThat(careful).allSatisfy(result -> assertThat(result.stars).isPositive());
    assertThat(sweep(SEEDS, seed -> play(shift, 2, 0, seed, 1)))
        .allSatisfy(result -> assertThat(result.stars).isZero());
    if (LATER.contains(shift)) {
      assertThat(total(sweep(SEEDS, seed -> play(shift, 0, 2, seed, 0))))
          .isLessThanOrEqualTo(total(careful) * 6 / 10);
    }
  }

  private static List<Result> sweep(int seeds, IntFunction<Result> play) {
    return IntStream.rangeClosed(1, seeds).parallel().mapToObj(play).toList();
  }

  private static int total(List<Result> results) {
    return results.stream().mapToInt(Result::score).sum();
  }

  private static Result play(String shift, int idlers, int bots, int seed, int caution) {
    FolderContent content =
        Packs.base().put("codebread:codebread/z.toml", "[tuning]\ncrewmate_caution = " + caution);
    try (var play =
        new Play(
            content,
            new Launch("codebread", Map.of("shift", shift), idlers, bots, seed),
            new CpuFluid(),
            new MemoryStorage())) {
      // A tutorial has no clock, so idlers are given a shift's time.
      while (!play.game.finished() && play.shiftState().ticksLeft() > 0) {
        play.idle(1);
      }
      return new Result(play.world().score, play.world().stars);
    }
  }
}
