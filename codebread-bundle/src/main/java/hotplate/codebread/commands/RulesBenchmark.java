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
import hotplate.codebread.rules.catalog.Setup;
import hotplate.codebread.rules.catalog.Spot;
import hotplate.codebread.rules.plants.Plants;
import hotplate.codebread.rules.ship.Shipyard;
import hotplate.codebread.rules.state.Dice;
import hotplate.codebread.rules.state.Item;
import hotplate.codebread.rules.state.Run;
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
    Setup setup = new Library(Source.installed(content)).setup(SHIFT);
    // The first run is for the JIT compiler.
    measure(setup, 1);
    print("rules", measure(setup, 1));
    print("rules x10", measure(setup, 10));
    return 0;
  }

  private record Result(int objects, double medianMs, double meanMs, double percentile99Ms) {}

  private Result measure(Setup setup, int times) {
    Run launched =
        Shipyard.launch(
            setup, FluidProvider.choose(providers, setup.tuning().air(), false), 1, 0, CREW);
    try (var air = new TimedAir(launched.air())) {
      var run = new Run(setup, launched.world(), air);
      multiply(run, times);
      int objects = run.bodies().size();
      var ms = new ArrayList<Double>();
      while (run.world().outcome == World.Outcome.PLAYING
          && ms.size() < (long) seconds * Game.TICKS_PER_SECOND) {
        run.events().clear();
        long start = System.nanoTime() - air.steppingNanos();
        Rules.tick(run, List.of(), List.of());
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
  private static void multiply(Run run, int times) {
    Dice dice = run.world().dice;
    List<Spot> floor =
        run.ship().rooms().stream()
            .flatMap(room -> room.tiles().stream())
            .filter(spot -> !run.ship().deck().blocked(spot.column(), spot.row()))
            .toList();
    for (int more = run.bodies().size() * (times - 1); more > 0; more--) {
      Spot spot = dice.pick(floor);
      Item item =
          run.newItem(
              more % 2 == 0 ? "codebread:pot" : "codebread:tomato",
              spot.x() + dice.share() / 2 - 0.25f,
              spot.y() + dice.share() / 2 - 0.25f);
      if (item.kind.tool() == ItemKind.Tool.POT) {
        item.plant = Plants.planted(run.catalog().plant("codebread:wheat"), false);
        item.waterSeconds = item.kind.waterSeconds();
      }
      run.world().items.add(item);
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
