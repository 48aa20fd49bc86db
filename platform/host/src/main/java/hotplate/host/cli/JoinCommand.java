package hotplate.host.cli;

import static java.util.Objects.requireNonNull;

import hotplate.api.input.Controls;
import hotplate.host.drive.OnlineRequest;
import hotplate.net.Addresses;
import hotplate.net.Invite;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(description = "Joins a game that someone hosts.", sortOptions = false)
final class JoinCommand implements Callable<Integer> {
  private final RunLauncher launcher;

  @Spec @Nullable CommandSpec spec;

  @Parameters(paramLabel = "INVITE", description = "What the host has sent you.")
  String invite = "";

  @Option(
      names = "--players",
      paramLabel = "N",
      description = "People at this machine; one by default.")
  @Nullable Integer players;

  @Option(names = "--watch", description = "Takes no seat.")
  boolean watch;

  @Option(
      names = "--via",
      paramLabel = "ADDRESS:PORT",
      description = "Dials this in place of the invite's addresses.")
  @Nullable String via;

  @Option(
      names = "--trust",
      description = "Agrees to the host's bundles with code, for this run. They have no sandbox.")
  boolean trust;

  @Option(
      names = "--name",
      paramLabel = "NAME",
      description = "What the others see; your user name by default.")
  String name = OnlineRequest.usualName();

  @Mixin OutputOptions output = new OutputOptions();

  JoinCommand(RunLauncher launcher) {
    this.launcher = launcher;
  }

  @Override
  public Integer call() {
    int seats = players != null ? players : watch ? 0 : 1;
    if (seats < 0 || seats > Controls.MAX_PLAYERS || (watch && seats > 0)) {
      throw new CommandLine.ParameterException(
          requireNonNull(spec).commandLine(),
          watch
              ? "--watch takes no seat, so it cannot go with --players."
              : "--players takes 0 to " + Controls.MAX_PLAYERS + ", not " + seats + ".");
    }
    Invite parsed = Invite.parse(invite);
    List<InetSocketAddress> addresses =
        via == null ? parsed.addresses() : List.of(Addresses.parse(via));
    return launcher.play(
        output,
        RunLauncher.Source.MENU.withOnline(
            new OnlineRequest.Join(
                addresses, parsed.keyHash(), parsed.secret(), name, seats, trust, true)));
  }
}
