package hotplate.host.cli;

import hotplate.api.game.GameInfo;
import hotplate.api.game.Launch;
import hotplate.host.drive.RunningHost;
import hotplate.host.run.GameStart;
import hotplate.host.store.Save;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.ToIntBiFunction;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/**
 * {@code hotplate play GAME}: one command for each registered game, with that game's own options.
 */
@Command(sortOptions = false)
final class PlayCommand implements Callable<Integer> {
  /** Whether others can join. */
  enum Hosting {
    NEVER,
    ALWAYS,
    /** If an option of hosting is given. */
    ON_REQUEST
  }

  private final Hosting hosting;
  private final HostOptions hostOptions = new HostOptions();
  private final RunningHost host;
  private final GameInfo game;
  private final ToIntBiFunction<OutputOptions, RunLauncher.Source> launcher;
  private final CommandSpec spec;
  private final List<String> gameOptions = new ArrayList<>();

  @Option(names = "--players", paramLabel = "N", description = "People, 0 to 4; one by default.")
  int players = 1;

  @Option(
      names = "--bots",
      paramLabel = "N",
      description = "Computer players; four players in all at most.")
  int bots;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description =
          "Where chance comes from; 1 by default when headless, and otherwise new each time.")
  @Nullable Long seed;

  @Option(
      names = "--load",
      paramLabel = "NAME",
      description = "Goes on from a save, such as autosave.")
  @Nullable String load;

  @Option(names = "--record", paramLabel = "FILE", description = "Writes a replay.")
  @Nullable Path record;

  @Mixin OutputOptions output = new OutputOptions();

  private PlayCommand(
      RunningHost host,
      GameInfo game,
      Hosting hosting,
      ToIntBiFunction<OutputOptions, RunLauncher.Source> launcher) {
    this.host = host;
    this.game = game;
    this.launcher = launcher;
    spec = CommandSpec.forAnnotatedObject(this).name(game.id());
    this.hosting = hosting;
    if (hosting != Hosting.NEVER) {
      spec.addMixin("hosting", CommandSpec.forAnnotatedObject(hostOptions));
    }
    spec.usageMessage().description(game.tagline().replace("%", "%%"));
    for (GameInfo.Option option : game.options()) {
      if (spec.optionsMap().containsKey("--" + option.name())) {
        LoggerFactory.getLogger(PlayCommand.class)
            .warn(
                "{} cannot have an option --{}, as that name is taken; its author must choose another.",
                game.title(),
                option.name());
        continue;
      }
      gameOptions.add(option.name());
      spec.addOption(
          CommandLine.Model.OptionSpec.builder("--" + option.name())
              .paramLabel(option.valueLabel())
              .type(String.class)
              .description(option.description().replace("%", "%%"))
              .build());
    }
  }

  /** Gives a command a subcommand for each game, and returns it. */
  static CommandSpec addGames(
      CommandSpec parent,
      RunningHost host,
      Hosting hosting,
      ToIntBiFunction<OutputOptions, RunLauncher.Source> launcher) {
    host.games()
        .forEach(
            game ->
                parent.addSubcommand(
                    game.id(), new PlayCommand(host, game, hosting, launcher).spec));
    return parent;
  }

  @Override
  public Integer call() {
    int most = game.controls().maxPlayers();
    if (players < 0 || bots < 0 || (long) players + bots > most) {
      throw new CommandLine.ParameterException(
          spec.commandLine(),
          game.title()
              + " takes "
              + (most == 1
                  ? "one player"
                  : "0 to " + most + " players, people and computer players together")
              + ", not "
              + players
              + " and "
              + bots
              + ".");
    }
    var options = new HashMap<String, String>();
    for (String name : gameOptions) {
      String value = spec.findOption("--" + name).getValue();
      if (value != null) {
        options.put(name, value);
      }
    }
    Optional<Save> save =
        Optional.ofNullable(load).map(name -> host.services().saves().read(game.id(), name));
    long chosenSeed =
        seed != null
            ? seed
            : output.headless || output.script != null
                ? 1
                : ThreadLocalRandom.current().nextInt(1_000_000);
    GameStart start =
        save.map(GameStart::from)
            .orElse(GameStart.anew(new Launch(game.id(), options, players, bots, chosenSeed)));
    RunLauncher.Source source = RunLauncher.Source.of(start, Optional.ofNullable(record));
    boolean hosts = hosting == Hosting.ALWAYS || hostOptions.any();
    return launcher.applyAsInt(
        output,
        hosts ? source.withOnline(hostOptions.request(spec.commandLine(), players)) : source);
  }
}
