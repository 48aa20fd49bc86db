package hotplate.codebread.commands;

import hotplate.api.content.Content;
import hotplate.api.fluid.FluidProvider;
import hotplate.api.game.Game;
import hotplate.api.problem.ProblemException;
import hotplate.codebread.content.Library;
import hotplate.codebread.content.Selection;
import hotplate.codebread.content.Source;
import hotplate.codebread.rules.Rules;
import hotplate.codebread.rules.catalog.ItemKind;
import hotplate.codebread.rules.catalog.ShiftContent;
import hotplate.codebread.rules.catalog.Spot;
import hotplate.codebread.rules.plants.Plants;
import hotplate.codebread.rules.ship.ShiftFactory;
import hotplate.codebread.rules.state.Dice;
import hotplate.codebread.rules.state.Item;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.rules.state.World;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** Times Code Bread's ticks with four crewmates, leaving out the air's own step. */
@CommandLine.Command(
    name = "rules",
    description =
        "Times Code Bread's rules for a crew of four, with the usual objects and with ten times as many.")
final class RulesBenchmark implements Callable<Integer> {
  private static final Selection SHIFT = new Selection("codebread:rush-hour", "");
  private static final int CREW = 4;

  private final Content content;
  private final List<FluidProvider> providers;

  @Option(names = "--json", description = "A line of JSON for each result.")
  boolean json;

  @Option(
      names = "--seconds",
      paramLabel = "S",
      description = "Game time in each run (default: ${DEFAULT-VALUE}).")
  int seconds = 90;

  RulesBenchmark(Content content, List<FluidProvider> providers) {
    this.content = content;
    this.providers = providers;
  }

  @Override
  public Integer call() {
    if (seconds < 1) {
      throw new ProblemException("--seconds is " + seconds, "give 1 or more");
    }
    ShiftContent shiftContent = new Library(Source.installed(content)).shiftContent(SHIFT);
    // The first run is for the JIT compiler.
    measure(shiftContent, 1);
    print("rules", measure(shiftContent, 1));
    print("rules x10", measure(shiftContent, 10));
    return 0;
  }

  private record Result(int objects, double medianMs, double meanMs, double percentile99Ms) {}

  private Result measure(ShiftContent shiftContent, int times) {
    ShiftState launched =
        ShiftFactory.launch(
            shiftContent,
            FluidProvider.choose(providers, shiftContent.tuning().air(), false),
            1,
            0,
            CREW);
    try (var air = new TimedAir(launched.air())) {
      var state = new ShiftState(shiftContent, launched.world(), air);
      multiply(state, times);
      int objects = state.bodies().size();
      var ms = new ArrayList<Double>();
      while (state.world().outcome == World.Outcome.PLAYING
          && ms.size() < (long) seconds * Game.TICKS_PER_SECOND) {
        state.events().clear();
        long start = System.nanoTime() - air.steppingNanos();
        Rules.tick(state, List.of(), List.of());
        ms.add((System.nanoTime() - air.steppingNanos() - start) / 1e6);
      }
      Collections.sort(ms);
      return new Result(
          objects,
          ms.get(ms.size() / 2),
          ms.stream().mapToDouble(each -> each).average().orElseThrow(),
          ms.get(ms.size() * 99 / 100));
    }
  }

  /**
   * Strews the floor with growing plants, the dearest kind of object, and with as many loose
   * ingredients.
   */
  private static void multiply(ShiftState state, int times) {
    Dice dice = state.world().dice;
    List<Spot> floor =
        state.ship().rooms().stream()
            .flatMap(room -> room.tiles().stream())
            .filter(spot -> !state.ship().deck().blocked(spot.column(), spot.row()))
            .toList();
    for (int more = state.bodies().size() * (times - 1); more > 0; more--) {
      Spot spot = dice.pick(floor);
      Item item =
          state.newItem(
              more % 2 == 0 ? "codebread:pot" : "codebread:tomato",
              spot.x() + dice.share() / 2 - 0.25f,
              spot.y() + dice.share() / 2 - 0.25f);
      if (item.kind.tool() == ItemKind.Tool.POT) {
        item.plant = Plants.planted(state.catalog().plant("codebread:wheat"), false);
        item.waterSeconds = item.kind.waterSeconds();
      }
      state.world().items.add(item);
    }
  }

  @SuppressWarnings("SystemOut") // A command's results go to standard output.
  private void print(String name, Result result) {
    String form =
        json
            ? "{\"name\": \"%s\", \"device\": \"CPU\", \"objects\": %d, \"ms\": %.4f, \"meanMs\": %.4f, \"p99Ms\": %.4f}%n"
            : "%-10s %4d objects   median %.4f ms a tick   mean %.4f   99th percentile %.4f%n";
    System.out.printf(
        Locale.ROOT,
        form,
        name,
        result.objects,
        result.medianMs,
        result.meanMs,
        result.percentile99Ms);
  }
}
