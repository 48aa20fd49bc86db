package hotplate.net;

import hotplate.api.problem.ProblemException;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/**
 * The way to other machines. A resident service, for any thread: it loads no library and opens no
 * port until one of these methods is called.
 */
public interface Network {
  /**
   * Opens a port. The first call loads the QUIC library, which blocks for up to a second.
   *
   * @throws ProblemException if the port cannot be opened
   */
  Listener listen(Reach reach);

  /**
   * Dials all the addresses at once, without blocking, and keeps the first that proves to hold the
   * key. Otherwise the result fails with a {@link ProblemException} as its cause: after 9 seconds
   * at most, or 6 after the libraries have loaded if that is later. Cancelling the result gives up.
   */
  CompletableFuture<Connection> dial(List<InetSocketAddress> addresses, byte[] keyHash);

  /** Starts to look for games on the local network, without blocking. */
  Browser browse();

  /**
   * Opens a proxy in front of a port on loopback.
   *
   * @throws ProblemException if no port can be opened
   */
  Proxy proxy(int hostPort, Proxy.Faults faults);
}
