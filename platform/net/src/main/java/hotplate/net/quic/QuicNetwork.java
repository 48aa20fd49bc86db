package hotplate.net.quic;

import hotplate.api.problem.ProblemException;
import hotplate.net.Browser;
import hotplate.net.Connection;
import hotplate.net.Invite;
import hotplate.net.Listener;
import hotplate.net.Network;
import hotplate.net.Proxy;
import hotplate.net.Reach;
import hotplate.net.reach.Background;
import hotplate.net.reach.MdnsBrowser;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The real network. Any thread may call it. Netty is loaded by the first listen or dial. */
public final class QuicNetwork implements Network, AutoCloseable {
  /**
   * The libraries warn of strangers' packets and of odd interfaces, and a warning would reach the
   * player's terminal. Held here, as Java forgets the level of a logger that nobody holds.
   */
  private static final List<Logger> LIBRARY_LOGS =
      Stream.of("io.netty", "javax.jmdns", "org.wildfly").map(Logger::getLogger).toList();

  private @Nullable NetworkThread thread;
  private boolean closed;

  public QuicNetwork() {
    LIBRARY_LOGS.forEach(log -> log.setLevel(Level.OFF));
  }

  @Override
  public Listener listen(Reach reach) {
    return new QuicListener(thread(), reach);
  }

  @Override
  public CompletableFuture<Connection> dial(List<InetSocketAddress> addresses, byte[] keyHash) {
    if (addresses.isEmpty() || addresses.stream().anyMatch(InetSocketAddress::isUnresolved)) {
      throw new IllegalArgumentException("dialling needs resolved addresses, not " + addresses);
    }
    if (keyHash.length != Invite.KEY_HASH_BYTES) {
      throw new IllegalArgumentException(
          "the key hash has " + keyHash.length + " bytes, and must have " + Invite.KEY_HASH_BYTES);
    }
    List<InetSocketAddress> distinct = addresses.stream().distinct().toList();
    byte[] pinned = keyHash.clone();
    long startNanos = System.nanoTime();
    var result = new CompletableFuture<Connection>();
    Background.start(
        "hotplate-dial",
        () -> {
          try {
            new Dial(thread(), distinct, pinned, result).start(startNanos);
          } catch (RuntimeException | LinkageError e) {
            result.completeExceptionally(e);
          }
        });
    return result;
  }

  @Override
  public Proxy proxy(int hostPort, Proxy.Faults faults) {
    try {
      return new LossyProxy(
          new InetSocketAddress(InetAddress.getLoopbackAddress(), hostPort), faults);
    } catch (IOException e) {
      throw new ProblemException("no port on loopback can be opened (" + e.getMessage() + ")", "");
    }
  }

  @Override
  public Browser browse() {
    return new MdnsBrowser();
  }

  private synchronized NetworkThread thread() {
    if (closed) {
      throw new IllegalStateException("the network is closed");
    }
    if (thread == null) {
      try {
        thread = new NetworkThread();
      } catch (LinkageError e) {
        throw new ProblemException(
            "Online play needs a QUIC library, which does not load on "
                + (System.getProperty("os.name") + " " + System.getProperty("os.arch"))
                + (" (" + e + ")"),
            "use Linux or macOS on x64 or arm64, or Windows with a Java for x64");
      }
    }
    return thread;
  }

  /** Closes all listeners and connections, and waits briefly for their last messages. */
  @Override
  public synchronized void close() {
    if (thread != null && !closed) {
      thread.close();
    }
    closed = true;
  }
}
