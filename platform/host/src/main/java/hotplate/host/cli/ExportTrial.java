package hotplate.host.cli;

import hotplate.api.game.Game;
import hotplate.api.game.GameInfo;
import hotplate.api.game.Launch;
import hotplate.api.host.BundleInfo;
import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import hotplate.host.drive.RunningHost;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/**
 * What {@code hotplate export} runs in the installation that it has put together: it writes down
 * what the one game there is called, and plays that for a second.
 */
@Command(hidden = true)
final class ExportTrial implements Callable<Integer> {
  private final RunningHost host;
  private final RunLauncher launcher;

  @Parameters(paramLabel = "FILE")
  Path answer = Path.of("");

  ExportTrial(RunningHost host, RunLauncher launcher) {
    this.host = host;
    this.launcher = launcher;
  }

  @Override
  public Integer call() throws IOException {
    GameInfo game = onlyGame();
    var properties = new Properties();
    properties.setProperty("id", game.id());
    properties.setProperty("title", game.title());
    properties.setProperty("tagline", game.tagline());
    try (Writer out = Files.newBufferedWriter(answer)) {
      properties.store(out, null);
    }
    var options = new OutputOptions();
    options.headless = true;
    options.endTick = (long) Game.TICKS_PER_SECOND;
    Map<String, String> usual = game.modes().isEmpty() ? Map.of() : game.modes().get(0).options();
    return launcher.play(options, RunLauncher.Source.of(Launch.of(game.id(), usual)));
  }

  private GameInfo onlyGame() {
    List<GameInfo> games = host.games();
    if (games.isEmpty()) {
      List<Problem> troubles =
          host.services().installation().list().stream()
              .filter(bundle -> bundle.file().endsWith("game.jar"))
              .map(BundleInfo::trouble)
              .filter(trouble -> !trouble.isEmpty())
              .map(trouble -> Problem.of(trouble.replaceFirst("\\.$", ""), ""))
              .toList();
      throw troubles.isEmpty()
          ? new ProblemException("this bundle offers no game", "export one with a GameProvider")
          : new ProblemException(troubles);
    }
    if (games.size() > 1) {
      throw new ProblemException(
          "this bundle offers several games ("
              + games.stream().map(GameInfo::id).collect(Collectors.joining(", "))
              + ")",
          "make them modes of one, or give each a bundle");
    }
    if (games.get(0).id().equals("hotplate")) {
      throw new ProblemException(
          "a game with the id hotplate would share Hotplate's folders", "give it another id");
    }
    return games.get(0);
  }
}
