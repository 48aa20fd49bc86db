package hotplate.host.cli;

import static java.util.Objects.requireNonNull;

import hotplate.api.game.Launch;
import hotplate.api.host.BundleInfo;
import hotplate.api.host.DevLoop;
import hotplate.host.drive.RunningHost;
import hotplate.host.run.SwapRecord;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    description = {
      "Plays with a console, and rebuilds and swaps in whatever is edited.",
      "Name a game to skip the menu, or the folder of a bundle of your own."
    },
    sortOptions = false)
final class DevCommand implements Callable<Integer> {
  private final RunningHost host;
  private final RunLauncher launcher;

  @Spec @Nullable CommandSpec spec;

  @Parameters(
      paramLabel = "DIR",
      arity = "0..1",
      description = "A bundle's project, such as one from 'pack new --game'.")
  @Nullable Path project;

  @Mixin HostOptions hostOptions = new HostOptions();
  @Mixin OutputOptions output = new OutputOptions();

  DevCommand(RunningHost host, RunLauncher launcher) {
    this.host = host;
    this.launcher = launcher;
  }

  CommandSpec spec() {
    CommandSpec hosting = CommandSpec.create().name("host");
    hosting.usageMessage().description("Does the same, and lets others join.");
    return PlayCommand.addGames(
            CommandSpec.forAnnotatedObject(this), host, PlayCommand.Hosting.ON_REQUEST, this::play)
        .addSubcommand(
            "host", PlayCommand.addGames(hosting, host, PlayCommand.Hosting.ALWAYS, this::play));
  }

  @Override
  public Integer call() {
    return play(output, RunLauncher.Source.MENU);
  }

  private int play(OutputOptions options, RunLauncher.Source asked) {
    DevLoop loop = host.services().registry().resident(DevLoop.class);
    RunLauncher.Source source = asked;
    if (project != null) {
      SwapRecord swap =
          host.swapper()
              .prepare(loop.build(project), BundleInfo.Source.SWAPPED, Optional.empty())
              .get();
      if (swap.outcome() != SwapRecord.Outcome.SWAPPED) {
        return 1;
      }
      if (asked.launch().isEmpty()) {
        source =
            host.services().games().playable().stream()
                .filter(game -> game.bundle().equals(swap.bundle()))
                .findFirst()
                .map(game -> RunLauncher.Source.of(Launch.of(game.info().id(), Map.of())))
                .orElse(asked);
      }
    }
    if (hostOptions.any()) {
      CommandLine line = requireNonNull(spec).commandLine();
      Launch launch =
          source
              .launch()
              .orElseThrow(
                  () ->
                      new CommandLine.ParameterException(
                          line, "Name a game to host, or the folder of one."));
      source = source.withOnline(hostOptions.request(line, launch.players()));
    }
    List<Path> projects = Stream.ofNullable(project).toList();
    return launcher.play(
        options,
        source.withConsole(
            () -> loop.watch(projects, options.headless && options.endTick == null)));
  }
}
