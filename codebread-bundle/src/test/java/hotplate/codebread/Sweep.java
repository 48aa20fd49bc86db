package hotplate.codebread;

import hotplate.api.fluid.AirSource;
import hotplate.api.game.Game;
import hotplate.codebread.content.Library;
import hotplate.codebread.content.Selection;
import hotplate.codebread.content.Source;
import hotplate.codebread.rules.Rules;
import hotplate.codebread.rules.catalog.ShiftContent;
import hotplate.codebread.rules.ship.ShiftFactory;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.rules.state.World;
import hotplate.cpufluid.CpuFluid;
import hotplate.testkit.FolderContent;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Plays shifts with two crewmates who work in different ways. As a program it prints the table in
 * docs/codebread.md; its arguments are the count of seeds, and then shifts, or none for all.
 */
final class Sweep {
  /** How a crew works, and the tuning that makes it so. */
  enum Crew {
    CAREFUL(""),
    IGNORES_AIR("crewmate_caution = 0"),
    DOORS_OPEN("crewmate_doors = 0\ndoors_start_open = 1"),
    DOORS_SHUT("crewmate_doors = 0\ndoors_start_open = 0"),
    NO_TEAMWORK("crewmate_teamwork = 0");

    private final String tuning;

    Crew(String tuning) {
      this.tuning = tuning;
    }
  }

  record Result(int score, int stars, boolean fainted) {}

  private Sweep() {}

  public static void main(String[] args) {
    int seeds = Integer.parseInt(args[0]);
    for (String shift :
        args.length > 1 ? List.of(args).subList(1, args.length) : shifts().toList()) {
      Map<Crew, List<Result>> results = play(shift, seeds);
      var row =
          new StringBuilder(
              "| `" + shift + "` | " + Math.round(mean(results.get(Crew.CAREFUL))) + " |");
      results.forEach(
          (crew, some) ->
              row.append(
                  crew == Crew.CAREFUL
                      ? ""
                      : " "
                          + Math.round(100 * mean(some) / mean(results.get(Crew.CAREFUL)))
                          + "% |"));
      int best = results.get(Crew.IGNORES_AIR).stream().mapToInt(Result::score).max().orElseThrow();
      System.out.println(row + " " + best + " |");
    }
  }

  /** The listed shifts that have a clock. */
  static Stream<String> shifts() {
    var library = new Library(Source.installed(Packs.base()));
    return library.listed().stream()
        .filter(
            selection ->
                selection.ship().isEmpty()
                    && library.shiftContent(selection).shift().lessons().isEmpty())
        .map(selection -> selection.shift().substring("codebread:".length()));
  }

  /** Every kind of crew on seeds from 1 up, on every core. */
  static Map<Crew, List<Result>> play(String shift, int seeds) {
    List<ShiftContent> contents =
        Stream.of(Crew.values()).map(crew -> content(shift, crew)).toList();
    List<Result> all =
        IntStream.range(0, contents.size() * seeds)
            .parallel()
            .mapToObj(
                run ->
                    play(
                        contents.get(run / seeds),
                        new CpuFluid(),
                        run % seeds + 1,
                        Integer.MAX_VALUE))
            .toList();
    var results = new EnumMap<Crew, List<Result>>(Crew.class);
    for (int i = 0; i < contents.size(); i++) {
      results.put(Crew.values()[i], all.subList(i * seeds, (i + 1) * seeds));
    }
    return results;
  }

  static ShiftContent content(String shift, Crew crew) {
    String file = "codebread:codebread/" + shift + ".toml";
    FolderContent content = Packs.base();
    // The crew's keys go into the shift's own table, which wins over all others.
    String text = content.find(file).orElseThrow().text();
    String own =
        crew.tuning.contains("doors_start_open") ? text.replaceAll("doors_start_open.*", "") : text;
    content.put(
        file, own + (own.contains("[shift.tuning]") ? "\n" : "\n[shift.tuning]\n") + crew.tuning);
    return new Library(Source.installed(content))
        .shiftContent(new Selection("codebread:" + shift, ""));
  }

  static Result play(ShiftContent content, AirSource air, int seed, int mostSeconds) {
    ShiftState state = ShiftFactory.launch(content, air, seed, 0, 2);
    try {
      World world = state.world();
      while (world.outcome == World.Outcome.PLAYING
          && world.tick / Game.TICKS_PER_SECOND < mostSeconds) {
        state.events().clear();
        Rules.tick(state, List.of(), List.of());
      }
      return new Result(world.score, world.stars, world.outcome == World.Outcome.CREW_FAINTED);
    } finally {
      state.air().close();
    }
  }

  static double mean(List<Result> results) {
    return results.stream().mapToInt(Result::score).average().orElseThrow();
  }
}
