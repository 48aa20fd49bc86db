package hotplate.net.quic;

import static java.util.stream.Collectors.joining;

import hotplate.api.problem.ProblemException;
import hotplate.api.words.Text;
import hotplate.net.Addresses;
import hotplate.net.Connection;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelInitializer;
import io.netty.handler.codec.quic.QuicChannel;
import java.net.InetSocketAddress;
import java.net.PortUnreachableException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Races a handshake to each of a host's addresses, each from a socket of its own. */
@SuppressWarnings("FutureReturnValueIgnored") // Every outcome completes the result.
final class Dial {
  private static final Duration LIMIT = Duration.ofSeconds(9);

  /** What the host gets to answer in, however much of the limit loading the libraries has taken. */
  private static final Duration LEAST_WAIT = Duration.ofSeconds(6);

  /**
   * The wait for other addresses once one has shown a wrong key. A private address of the host's
   * may belong to another machine on the guest's own network.
   */
  private static final Duration AFTER_WRONG_KEY = Duration.ofSeconds(4);

  private final NetworkThread thread;
  private final List<InetSocketAddress> addresses;
  private final PinnedKey key;
  private final CompletableFuture<Connection> result;
  private final List<Attempt> running = new ArrayList<>();
  private boolean portWasClosed;

  Dial(
      NetworkThread thread,
      List<InetSocketAddress> addresses,
      byte[] keyHash,
      CompletableFuture<Connection> result) {
    this.thread = thread;
    this.addresses = addresses;
    this.key = new PinnedKey(keyHash);
    this.result = result;
  }

  /** For any thread. The time limit counts from {@code askedNanos}. */
  void start(long askedNanos) {
    thread.track(result, () -> result.cancel(false));
    thread.execute(
        () -> {
          addresses.forEach(address -> running.add(new Attempt(address)));
          try {
            List.copyOf(running).forEach(Attempt::connectSocket);
          } finally {
            Duration left = LIMIT.minusNanos(System.nanoTime() - askedNanos);
            thread.schedule(left.compareTo(LEAST_WAIT) > 0 ? left : LEAST_WAIT, this::fail);
          }
          result.whenComplete(
              (connection, failure) ->
                  thread.execute(() -> List.copyOf(running).forEach(Attempt::abandon)));
        });
  }

  private void fail() {
    result.completeExceptionally(problem());
  }

  private ProblemException problem() {
    String where = addresses.stream().map(Addresses::text).collect(joining(" or "));
    if (key.sawAnother()) {
      return new ProblemException(
          Text.format("The host at {0} has another key than the one expected", where),
          Text.mark("ask for a new invite, as each hosted game has its own"));
    }
    if (portWasClosed) {
      return new ProblemException(
          Text.format("The host cannot be reached: no game is hosted at {0}", where),
          Text.mark("check that the host is still hosting, and ask for a new invite"));
    }
    return new ProblemException(
        Text.format("The host cannot be reached: nothing answers at {0}", where),
        Text.mark(
            "check that the host is still hosting and that its firewall lets UDP in; from another network it must host on the internet (--internet), or share a VPN with you"));
  }

  private final class Attempt extends ChannelInboundHandlerAdapter {
    private final InetSocketAddress address;
    private final UdpPort port = new UdpPort();
    private @Nullable Channel socket;
    private @Nullable QuicConnection connection;

    Attempt(InetSocketAddress address) {
      this.address = address;
    }

    void connectSocket() {
      ChannelFuture connected =
          thread.socket(port.before(QuicSettings.guest(key).build(), this)).connect(address);
      socket = connected.channel();
      connected.addListener(
          done -> {
            if (done.isSuccess()) {
              shakeHands(connected.channel());
            } else {
              lose();
            }
          });
    }

    private void shakeHands(Channel connected) {
      QuicChannel.newBootstrap(connected)
          .remoteAddress(address)
          .handler(
              new ChannelInitializer<QuicChannel>() {
                @Override
                protected void initChannel(QuicChannel quic) {
                  connection = new QuicConnection(thread, quic, port, address);
                  connection.ended().thenRun(() -> thread.execute(() -> connected.close()));
                }
              })
          .connect()
          .addListener(done -> thread.execute(done.isSuccess() ? this::win : this::lose));
    }

    private void win() {
      QuicConnection won = connection;
      if (won == null || result.isDone() || won.closed().isPresent()) {
        lose();
        return;
      }
      running.remove(this);
      List.copyOf(running).forEach(Attempt::abandon);
      won.ended().thenRun(Dial.this::fail);
      won.opened()
          .thenRun(
              () -> {
                if (!result.complete(won)) {
                  won.end(Ending.CLOSED);
                }
              });
      won.openStreams();
    }

    private void lose() {
      if (running.contains(this)) {
        abandon();
        if (running.isEmpty()) {
          fail();
        } else if (key.sawAnother()) {
          thread.schedule(AFTER_WRONG_KEY, Dial.this::fail);
        }
      }
    }

    void abandon() {
      running.remove(this);
      if (connection != null) {
        connection.end(Ending.CLOSED);
      } else if (socket != null) {
        socket.close();
      }
    }

    /** Such errors come unsigned, so they end only a handshake and never a connection. */
    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
      if (cause instanceof PortUnreachableException) {
        portWasClosed = true;
        lose();
      }
    }
  }
}
