package hotplate.host.cli;

import hotplate.host.drive.ReplayInput;
import hotplate.host.drive.RunningHost;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Plays a replay, with a timeline.", sortOptions = false)
final class ReplayCommand implements Callable<Integer> {
  private final RunningHost host;
  private final RunLauncher launcher;

  @Parameters(paramLabel = "FILE")
  Path file = Path.of("");

  @Option(
      names = "--from",
      paramLabel = "SECONDS",
      converter = OutputOptions.Ticks.class,
      description = "Starts that far in.")
  Long fromTick = 0L;

  @Option(
      names = "--current",
      description = "Plays on today's rules, in place of those that made it.")
  boolean current;

  @Mixin OutputOptions output = new OutputOptions();

  ReplayCommand(RunningHost host, RunLauncher launcher) {
    this.host = host;
    this.launcher = launcher;
  }

  @Override
  public Integer call() {
    ReplayInput playback =
        ReplayInput.of(
            host.services(),
            file,
            current ? ReplayInput.Rules.CURRENT : ReplayInput.Rules.RECORDED);
    return launcher.play(output, RunLauncher.Source.of(playback).from(fromTick));
  }
}
