package hotplate.host.cli;

import hotplate.host.drive.Replayer;
import hotplate.host.drive.RunningHost;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(description = "Plays a recording made with --record.", sortOptions = false)
final class ReplayCommand implements Callable<Integer> {
  private final RunningHost host;
  private final Player player;

  @Parameters(paramLabel = "FILE")
  Path file = Path.of("");

  @Mixin OutputOptions output = new OutputOptions();

  ReplayCommand(RunningHost host, Player player) {
    this.host = host;
    this.player = player;
  }

  @Override
  public Integer call() {
    var playback = new Replayer(file, host.residents());
    return player.play(
        output,
        new Player.Source(
            Optional.empty(),
            Optional.empty(),
            Optional.of(playback),
            Optional.empty(),
            Optional.empty()));
  }
}
