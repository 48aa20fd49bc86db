package hotplate.host.cli;

import hotplate.host.drive.OnlineRequest;
import hotplate.host.online.HostSession;
import hotplate.host.online.wire.Message;
import hotplate.net.Addresses;
import hotplate.net.Reach;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** The options of hosting, which {@code host} and {@code dev} share. */
final class HostOptions {
  @Option(
      names = "--listen",
      paramLabel = "ADDRESS:PORT",
      description = "Listens on that address only, with no announcement and no word to a router.")
  @Nullable String listen;

  @Option(names = "--internet", description = "Also asks the router for a port.")
  boolean internet;

  @Option(
      names = "--invite",
      paramLabel = "FILE",
      description = "Writes the invite there, once guests can join.")
  @Nullable Path invite;

  @Option(
      names = "--wait",
      paramLabel = "N",
      description = "Holds the first tick until N guests are in.")
  int waitFor;

  @Option(
      names = "--name",
      paramLabel = "NAME",
      description = "What the others see; your user name by default.")
  @Nullable String name;

  /** Whether any of them was given. */
  boolean any() {
    return listen != null || internet || invite != null || waitFor != 0;
  }

  OnlineRequest.Host request(CommandLine line, int players) {
    if (listen != null && internet) {
      throw new CommandLine.ParameterException(
          line, "--listen asks no router, so it cannot go with --internet.");
    }
    if (waitFor < 0 || waitFor >= Message.MAX_PARTICIPANTS) {
      throw new CommandLine.ParameterException(
          line,
          "--wait takes 0 to " + (Message.MAX_PARTICIPANTS - 1) + " guests, not " + waitFor + ".");
    }
    Reach reach =
        listen != null
            ? new Reach.Only(Addresses.parse(listen))
            : internet ? new Reach.Internet() : new Reach.LocalNetwork();
    String shown =
        name == null ? OnlineRequest.usualName() : Message.printable(name, Message.MAX_NAME_LENGTH);
    return new OnlineRequest.Host(
        reach,
        new HostSession.Options(shown, players, waitFor, listen == null),
        Optional.ofNullable(invite),
        true);
  }
}
