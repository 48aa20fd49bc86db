package hotplate.host.cli;

import hotplate.api.game.GameInfo;
import hotplate.host.drive.RunningHost;
import java.util.concurrent.Callable;
import java.util.function.ToIntBiFunction;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;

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
  private final GameOptions own;

  @Mixin PlayOptions play = new PlayOptions();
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
    own = new GameOptions(game, spec);
  }

  /** The command that plays one game. */
  static CommandSpec of(
      RunningHost host,
      GameInfo game,
      Hosting hosting,
      ToIntBiFunction<OutputOptions, RunLauncher.Source> launcher) {
    return new PlayCommand(host, game, hosting, launcher).spec;
  }

  /** Gives a command a subcommand for each game, and returns it. */
  static CommandSpec addGames(
      CommandSpec parent,
      RunningHost host,
      Hosting hosting,
      ToIntBiFunction<OutputOptions, RunLauncher.Source> launcher) {
    host.games()
        .forEach(game -> parent.addSubcommand(game.id(), of(host, game, hosting, launcher)));
    return parent;
  }

  @Override
  public Integer call() {
    RunLauncher.Source source = play.source(host, game, own.values(), output, spec.commandLine());
    boolean hosts = hosting == Hosting.ALWAYS || hostOptions.any();
    return launcher.applyAsInt(
        output,
        hosts ? source.withOnline(hostOptions.request(spec.commandLine(), play.players)) : source);
  }
}
