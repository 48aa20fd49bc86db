package hotplate.host.drive;

import hotplate.host.online.HostSession;
import hotplate.host.online.wire.Message;
import hotplate.net.Reach;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** A wish to host or to join. */
public sealed interface OnlineRequest {
  /**
   * Hosts the game that is about to start.
   *
   * @param inviteFile where to write the invite
   * @param printsInvite whether it goes to standard error too
   */
  record Host(
      Reach reach, HostSession.Options options, Optional<Path> inviteFile, boolean printsInvite)
      implements OnlineRequest {}

  /**
   * Joins a host.
   *
   * @param secret empty to ask the host in person
   * @param players none to watch
   * @param endsRun whether the program ends with the session
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Join(
      List<InetSocketAddress> addresses,
      byte[] keyHash,
      byte[] secret,
      String name,
      int players,
      boolean trusting,
      boolean endsRun)
      implements OnlineRequest {}

  /** What other players see, unless a name is given. */
  static String usualName() {
    return Message.printable(System.getProperty("user.name", "Player"), Message.MAX_NAME_LENGTH);
  }
}
