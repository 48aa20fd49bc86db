package hotplate.codebread;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.codebread.content.Library;
import hotplate.codebread.content.Selection;
import hotplate.codebread.content.Source;
import hotplate.codebread.rules.voyage.Decisions;
import hotplate.codebread.rules.voyage.VoyageCommand;
import hotplate.codebread.rules.voyage.VoyageState;
import hotplate.codebread.rules.voyage.catalog.VoyageContent;
import hotplate.cpufluid.CpuFluid;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * Two careful crewmates fly the first voyage on ten seeds. Each test takes every core for minutes.
 */
@Tag("full")
class VoyageBalanceTest {
  private static final int SEEDS = 10;
  private static final int CREW = 2;

  private final VoyageContent maiden =
      new Library(Source.installed(Packs.base()))
          .voyageContent(new Selection("codebread:maiden-voyage", ""));

  @Test
  void aCarefulCrewFinishesThreeToSevenOfTen() {
    long arrived =
        LongStream.rangeClosed(1, SEEDS)
            .parallel()
            .filter(
                seed -> {
                  try (var flight = new ComputerVoyage(maiden, seed, CREW, new CpuFluid())) {
                    return flight.flyToTheEnd().state().outcome == VoyageState.Outcome.ARRIVED;
                  }
                })
            .count();

    assertThat(arrived).isBetween(3L, 7L);
  }

  /** With the solver this would take hours, so the air is mixed room by room. */
  @Test
  void eachUpgradeBeatsKeepingTheCreditsOnSomeSeedAndNotOnAnother() {
    var verdicts = new TreeMap<String, Set<Boolean>>();
    maiden.upgrades().keySet().forEach(id -> verdicts.put(id, new HashSet<>()));
    for (int seed = 1; seed <= SEEDS; seed++) {
      var docked =
          new ComputerVoyage(maiden, seed, CREW, RoomByRoomAir.source(maiden.base().ship()));
      docked.shops = false;
      docked.fly(3);
      long without = merit(new ComputerVoyage(docked));
      verdicts.entrySet().parallelStream()
          .filter(entry -> entry.getValue().size() < 2)
          .forEach(entry -> entry.getValue().add(merit(buying(docked, entry.getKey())) > without));
    }

    assertThat(verdicts)
        .allSatisfy((id, seen) -> assertThat(seen).as(id).containsOnly(true, false));
  }

  private ComputerVoyage buying(ComputerVoyage docked, String upgrade) {
    var fork = new ComputerVoyage(docked);
    fork.state().offers = new ArrayList<>(List.of(upgrade));
    var buy = new VoyageCommand.Buy(0);
    if (Decisions.allows(fork.voyage, fork.shift, buy)) {
      fork.shift = Decisions.apply(fork.voyage, fork.shift, buy);
    }
    return fork;
  }

  /**
   * Of flying on with no further upgrade. Further is better; of two that come as far, the richer.
   */
  private static long merit(ComputerVoyage fork) {
    fork.shops = false;
    VoyageState end = fork.flyToTheEnd().state();
    return end.legsFlown() * 1_000_000L + end.credits;
  }
}
