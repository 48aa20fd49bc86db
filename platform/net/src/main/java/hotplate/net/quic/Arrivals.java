package hotplate.net.quic;

import static java.util.Objects.requireNonNull;

import hotplate.net.Connection;
import io.netty.channel.ChannelInitializer;
import io.netty.handler.codec.quic.QuicChannel;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;

/**
 * A listener's connections, from their first packet on. A guest that dials several addresses opens
 * streams only on the connection that it keeps, so only that one is offered.
 */
@SuppressWarnings("FutureReturnValueIgnored") // A failure shows as the end of the connection.
final class Arrivals extends ChannelInitializer<QuicChannel> {
  static final int MAX_HANDSHAKES = 32;
  static final int MAX_WAITING = 16;
  private static final Duration HANDSHAKE_TIME = Duration.ofSeconds(10);

  private final NetworkThread thread;
  private final UdpPort port;
  private final Set<QuicConnection> handshaking = new LinkedHashSet<>();
  private final Set<QuicConnection> open = new HashSet<>();
  private final Queue<Connection> waiting = new ArrayBlockingQueue<>(MAX_WAITING);
  private boolean closing;

  Arrivals(NetworkThread thread, UdpPort port) {
    this.thread = thread;
    this.port = port;
  }

  @Override
  protected void initChannel(QuicChannel quic) {
    var peer = (InetSocketAddress) requireNonNull(quic.remoteSocketAddress());
    var connection = new QuicConnection(thread, quic, port, peer);
    handshaking.add(connection);
    if (handshaking.size() > MAX_HANDSHAKES) {
      // The oldest, so that handshakes which are never finished cannot keep a real guest out.
      giveUp(handshaking.iterator().next());
    }
    Future<?> timer = thread.schedule(HANDSHAKE_TIME, () -> giveUp(connection));
    connection.opened().thenRun(() -> offer(connection));
    connection
        .ended()
        .thenRun(
            () -> {
              timer.cancel(false);
              handshaking.remove(connection);
              open.remove(connection);
            });
  }

  private void giveUp(QuicConnection connection) {
    if (handshaking.remove(connection)) {
      connection.end(Ending.BUSY);
    }
  }

  private void offer(QuicConnection connection) {
    if (!handshaking.remove(connection)) {
      return;
    }
    if (waiting.size() == MAX_WAITING) {
      waiting.removeIf(each -> each.closed().isPresent());
    }
    if (closing) {
      connection.end(Ending.CLOSED);
    } else if (waiting.offer(connection)) {
      open.add(connection);
    } else {
      connection.end(Ending.BUSY);
    }
  }

  /** For any thread. */
  Optional<Connection> accept() {
    return Optional.ofNullable(waiting.poll());
  }

  /** Closes every connection. The result is done once they have delivered their last messages. */
  CompletableFuture<Void> close() {
    closing = true;
    List<QuicConnection> all = List.copyOf(open);
    all.forEach(QuicConnection::close);
    return CompletableFuture.allOf(
        all.stream().map(QuicConnection::ended).toArray(CompletableFuture<?>[]::new));
  }
}
