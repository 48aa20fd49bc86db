package hotplate.codebread.commands;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import hotplate.api.content.Content;
import hotplate.api.content.ContentChecker;
import hotplate.api.fluid.AirOptions;
import hotplate.api.fluid.FluidProvider;
import hotplate.api.game.Game;
import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import hotplate.codebread.content.Library;
import hotplate.codebread.content.Selection;
import hotplate.codebread.content.Source;
import hotplate.codebread.rules.Rules;
import hotplate.codebread.rules.catalog.ShiftContent;
import hotplate.codebread.rules.catalog.Tuning;
import hotplate.codebread.rules.ship.ShiftFactory;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.rules.state.World;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferencePolicyOption;

/** Reads a pack's files, and has two crewmates deliver a pizza on each of its ships and shifts. */
@Component
public final class CodeBreadChecker implements ContentChecker {
  private static final int CREWMATES = 2;
  private static final int TRIAL_SECONDS = 180;

  private final List<FluidProvider> providers;

  @Activate
  public CodeBreadChecker(
      @Reference(policyOption = ReferencePolicyOption.GREEDY) List<FluidProvider> providers) {
    this.providers = List.copyOf(providers);
  }

  @Override
  public List<Problem> check(Content content, String pack) {
    var library = new Library(Source.installed(content), id -> content.find(id).isPresent());
    var problems = new LinkedHashSet<>(library.problems(pack));
    for (Selection selection : library.selectionsOf(pack)) {
      try {
        ShiftContent shiftContent = library.shiftContent(selection);
        Optional<String> failure = trial(shiftContent);
        failure.ifPresent(
            why ->
                problems.add(
                    library.problemWith(
                        selection,
                        "two computer crewmates delivered no pizza in "
                            + shiftContent.shift().name()
                            + " on "
                            + shiftContent.ship().name()
                            + ": "
                            + why,
                        "watch them with hotplate play codebread --players 0 --bots 2 --shift "
                            + selection.shift()
                            + " --ship "
                            + shiftContent.ship().id())));
      } catch (ProblemException e) {
        problems.addAll(e.problems());
      }
    }
    return List.copyOf(problems);
  }

  @Override
  public Map<String, String> samples(String pack) {
    try (InputStream sample =
        requireNonNull(CodeBreadChecker.class.getResourceAsStream("sample-ship.toml"))) {
      return Map.of(
          "codebread/shuttle.toml",
          new String(sample.readAllBytes(), UTF_8).replace("PACK:", pack + ":"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Why no pizza was delivered, if none was. */
  private Optional<String> trial(ShiftContent shiftContent) {
    FluidProvider provider =
        providers.stream()
            .filter(each -> !each.needsVulkan())
            .findFirst()
            .orElseThrow(
                () ->
                    new ProblemException(
                        "ships cannot be tried without the CPU's air solver",
                        "start the hotplate.cpufluid bundle"));
    // The gas model stands in for any other, so that a check needs no Vulkan.
    var onCpu =
        new ShiftContent(
            shiftContent.ship(),
            shiftContent.shift(),
            shiftContent.catalog(),
            shiftContent.tuning().with(AirOptions.DEFAULT));
    ShiftState state = ShiftFactory.launch(onCpu, provider, 1, 0, CREWMATES);
    try {
      World world = state.world();
      while (world.delivered == 0
          && world.outcome == World.Outcome.PLAYING
          && world.tick < Tuning.ticks(TRIAL_SECONDS)) {
        state.events().clear();
        Rules.tick(state, List.of(), List.of());
      }
      String when = world.tick / Game.TICKS_PER_SECOND + " s";
      return world.delivered > 0
          ? Optional.empty()
          : Optional.of(
              world.outcome == World.Outcome.CREW_FAINTED
                  ? "both had fainted after " + when
                  : "they tried for " + when);
    } finally {
      state.air().close();
    }
  }
}
