package hotplate.host.cli;

import static java.util.Objects.requireNonNull;

import hotplate.api.game.GameInfo;
import hotplate.api.game.Launch;
import hotplate.api.host.BundleInfo;
import hotplate.api.host.DevLoop;
import hotplate.host.drive.ReplayInput;
import hotplate.host.drive.RunningHost;
import hotplate.host.run.Games;
import hotplate.host.run.SwapRecord;
import hotplate.host.store.ReplayFolder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import picocli.CommandLine.Unmatched;

@Command(
    description = {
      "Plays with a console, and rebuilds and swaps in whatever is edited.",
      "Name a game to skip the menu, or the folder of a bundle of your own.",
      "The options that your game declares go after its folder."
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

  /** What only the project's game can understand, once it is built. */
  @Unmatched List<String> rest = new ArrayList<>();

  @Option(
      names = "--replay",
      paramLabel = "FILE",
      description = "Opens a replay on today's code, paused at its end or at the tick that fails.")
  @Nullable Path replay;

  @Mixin DebugOptions debug = new DebugOptions();
  @Mixin PlayOptions play = new PlayOptions();
  @Mixin HostOptions hostOptions = new HostOptions();
  @Mixin OutputOptions output = new OutputOptions();

  DevCommand(RunningHost host, RunLauncher launcher) {
    this.host = host;
    this.launcher = launcher;
  }

  CommandSpec spec() {
    CommandSpec hosting = CommandSpec.create().name("host");
    hosting.usageMessage().description("Does the same, and lets others join.");
    CommandSpec dev = CommandSpec.forAnnotatedObject(this);
    for (GameInfo game : host.games()) {
      // A project's folder is usually named after its game, which may be installed as well.
      if (!Files.exists(Path.of(game.id(), "bnd.bnd"))) {
        dev.addSubcommand(game.id(), named(game, PlayCommand.Hosting.ON_REQUEST));
      }
      hosting.addSubcommand(game.id(), named(game, PlayCommand.Hosting.ALWAYS));
    }
    return dev.addSubcommand("host", hosting);
  }

  private CommandSpec named(GameInfo game, PlayCommand.Hosting hosting) {
    var ownDebug = new DebugOptions();
    CommandSpec command =
        PlayCommand.of(
            host,
            game,
            hosting,
            (options, source) -> {
              refuseRest();
              if (play.any()) {
                throw wrong("The options of play go after the game's name.");
              }
              (debug.debug || debug.port != null ? debug : ownDebug).announce(line());
              return project != null && swapIn(project).isEmpty() ? 1 : attend(options, source);
            });
    // A game from before these options may have taken a name of theirs.
    return command.findOption("--debug") != null || command.findOption("--debug-port") != null
        ? command
        : command.addMixin("debug", CommandSpec.forAnnotatedObject(ownDebug));
  }

  @Override
  public Integer call() {
    debug.announce(line());
    if (replay == null
        && project != null
        && Files.isRegularFile(project)
        && ReplayFolder.isReplay(project)) {
      replay = project;
      project = null;
    }
    Optional<GameInfo> game = Optional.empty();
    if (project != null) {
      Optional<String> bundle = swapIn(project);
      if (bundle.isEmpty()) {
        return 1;
      }
      game =
          host.services().games().playable().stream()
              .filter(entry -> entry.bundle().equals(bundle.get()))
              .map(Games.Entry::info)
              .findFirst();
    }
    if (replay != null) {
      return attend(output, RunLauncher.Source.MENU);
    }
    if (game.isEmpty()) {
      refuseRest();
      if (play.any()) {
        throw wrong("Name a game to play, or the folder of one.");
      }
      if (project != null) {
        host.services()
            .notices()
            .warn(
                project
                    + " offers no game, so the menu opens. A game needs a public class that"
                    + " implements GameProvider and is marked @Component.");
      }
    }
    return attend(output, game.map(this::source).orElse(RunLauncher.Source.MENU));
  }

  private RunLauncher.Source source(GameInfo game) {
    CommandSpec own = CommandSpec.create().name("hotplate play " + game.id());
    var options = new GameOptions(game, own);
    try {
      new CommandLine(own).setExpandAtFiles(false).parseArgs(rest.toArray(String[]::new));
    } catch (CommandLine.ParameterException e) {
      throw wrong(String.valueOf(e.getMessage()));
    }
    return play.source(host, game, options.values(), output, line());
  }

  /** Builds a project and starts it. Returns its bundle's name, or nothing if it was refused. */
  private Optional<String> swapIn(Path folder) {
    SwapRecord swap =
        host.swapper()
            .prepare(loop().build(folder), BundleInfo.Source.SWAPPED, Optional.empty())
            .get();
    return swap.outcome() == SwapRecord.Outcome.SWAPPED
        ? Optional.of(swap.bundle())
        : Optional.empty();
  }

  private int attend(OutputOptions options, RunLauncher.Source asked) {
    RunLauncher.Source source = asked;
    if (replay != null) {
      refuseRest();
      if (play.any() || hostOptions.any()) {
        throw wrong("A replay says how its game is played: leave out the other options.");
      }
      source =
          RunLauncher.Source.of(ReplayInput.of(host.services(), replay, ReplayInput.Rules.LIVE));
    }
    if (hostOptions.any()) {
      Launch launch =
          source.launch().orElseThrow(() -> wrong("Name a game to host, or the folder of one."));
      source = source.withOnline(hostOptions.request(line(), launch.players()));
    }
    DevLoop loop = loop();
    List<Path> projects = Stream.ofNullable(project).toList();
    return launcher.play(
        options,
        source.withConsole(
            () -> {
              // A project's own bundle has just come that way, and a timed run expects no edit.
              if (project == null && options.endTick == null) {
                asked.launch().ifPresent(launch -> host.warmUpSwaps(launch.game()));
              }
              return loop.watch(projects, options.headless && options.endTick == null);
            }));
  }

  private void refuseRest() {
    if (!rest.isEmpty()) {
      throw new CommandLine.UnmatchedArgumentException(line(), rest);
    }
  }

  private DevLoop loop() {
    return host.services().registry().resident(DevLoop.class);
  }

  private CommandLine.ParameterException wrong(String sentence) {
    return new CommandLine.ParameterException(line(), sentence);
  }

  private CommandLine line() {
    return requireNonNull(spec).commandLine();
  }
}
