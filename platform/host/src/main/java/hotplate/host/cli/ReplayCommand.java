package hotplate.host.cli;

import hotplate.api.content.Content;
import hotplate.host.drive.ReplayInput;
import hotplate.host.drive.RunningHost;
import hotplate.host.run.HostServices;
import hotplate.host.store.ReplayFiles;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(description = "Plays a recording made with --record.", sortOptions = false)
final class ReplayCommand implements Callable<Integer> {
  private final RunningHost host;
  private final RunLauncher launcher;

  @Parameters(paramLabel = "FILE")
  Path file = Path.of("");

  @Mixin OutputOptions output = new OutputOptions();

  ReplayCommand(RunningHost host, RunLauncher launcher) {
    this.host = host;
    this.launcher = launcher;
  }

  @Override
  public Integer call() {
    HostServices services = host.services();
    var playback =
        new ReplayInput(
            file,
            new ReplayFiles().read(file, services.registry().resident(Content.class)),
            services.notices(),
            services.installation()::list);
    return launcher.play(output, RunLauncher.Source.of(playback));
  }
}
