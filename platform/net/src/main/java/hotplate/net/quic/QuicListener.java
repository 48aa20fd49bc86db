package hotplate.net.quic;

import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import hotplate.net.Addresses;
import hotplate.net.Announcement;
import hotplate.net.Connection;
import hotplate.net.Listener;
import hotplate.net.Reach;
import hotplate.net.reach.Background;
import hotplate.net.reach.Publication;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;

/** One UDP socket that takes QUIC connections. Any thread may call it. */
@SuppressWarnings("FutureReturnValueIgnored") // Closing goes on, whichever step fails.
final class QuicListener implements Listener {
  /** Tried first, so that a rule in a firewall or a router holds from one game to the next. */
  static final int USUAL_PORT = 47_800;

  private final NetworkThread thread;
  private final HostKey key = HostKey.generate();
  private final Socket socket;
  private final Publication publication;
  private final AtomicBoolean closing = new AtomicBoolean();
  private final CompletableFuture<Void> closed = new CompletableFuture<>();

  private record Socket(Channel channel, Arrivals arrivals) {}

  QuicListener(NetworkThread thread, Reach reach) {
    this.thread = thread;
    socket = reach instanceof Reach.Only only ? bind(only.address()) : bindEverywhere();
    publication =
        new Publication(reach, (InetSocketAddress) socket.channel().localAddress(), keyHash());
    thread.track(closed, this::startClosing);
  }

  private Socket bindEverywhere() {
    try {
      return bind(new InetSocketAddress(USUAL_PORT));
    } catch (ProblemException taken) {
      return bind(new InetSocketAddress(0));
    }
  }

  private Socket bind(InetSocketAddress address) {
    if (address.isUnresolved()) {
      throw new IllegalArgumentException("listening needs a resolved address, not " + address);
    }
    var port = new UdpPort();
    var arrivals = new Arrivals(thread, port);
    var codec = QuicSettings.host(key).handler(arrivals).build();
    ChannelFuture bound =
        thread
            .socket(port.before(new HandshakeFilter(System::nanoTime), codec))
            .bind(address)
            .awaitUninterruptibly();
    if (!bound.isSuccess()) {
      throw new ProblemException(
          "Hotplate cannot listen on %s (%s)"
              .formatted(Addresses.text(address), bound.cause().getMessage()),
          "choose an address of this machine, and a port over 1023 that no other program uses");
    }
    return new Socket(bound.channel(), arrivals);
  }

  @Override
  public Optional<Connection> accept() {
    return socket.arrivals().accept();
  }

  @Override
  public List<InetSocketAddress> addresses() {
    return publication.addresses();
  }

  @Override
  public byte[] keyHash() {
    return HostKey.hash(key.certificate());
  }

  @Override
  public CompletableFuture<Optional<Problem>> reachability() {
    return publication.reachability();
  }

  @Override
  public void describe(Announcement announcement) {
    publication.describe(announcement);
  }

  @Override
  public void close() {
    startClosing();
    Background.await(closed, NetworkThread.CLOSE_WAIT);
  }

  private void startClosing() {
    if (closing.compareAndSet(false, true)) {
      var portClosed = new CompletableFuture<Void>();
      socket.channel().closeFuture().addListener(done -> portClosed.complete(null));
      thread.execute(
          () ->
              socket
                  .arrivals()
                  .close()
                  .thenRun(() -> thread.execute(() -> socket.channel().close())));
      CompletableFuture.allOf(portClosed, publication.withdraw(portClosed))
          .whenComplete((value, failure) -> closed.complete(null));
    }
  }
}
