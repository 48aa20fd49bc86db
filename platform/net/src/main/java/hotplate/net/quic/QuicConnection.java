package hotplate.net.quic;

import hotplate.api.words.Text;
import hotplate.net.Addresses;
import hotplate.net.Channel;
import hotplate.net.Connection;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.handler.codec.quic.QuicChannel;
import io.netty.handler.codec.quic.QuicConnectionCloseEvent;
import io.netty.handler.codec.quic.QuicPathEvent;
import io.netty.handler.codec.quic.QuicStreamChannel;
import io.netty.handler.codec.quic.QuicStreamType;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * A connection as QUIC's datagrams and three streams, all opened by the guest: control, bulk, and
 * one for keep-alives, which must get through while the others are not read.
 *
 * <p>To close, one side finishes its streams. The other ends the QUIC connection once it has read
 * them to their ends, and so proves that everything has arrived.
 */
@SuppressWarnings("FutureReturnValueIgnored") // A failure shows as the end of the connection.
final class QuicConnection implements Connection {
  static final int STREAMS = 3;
  static final int DATAGRAM_INBOX_BYTES = 64 * 1024;
  private static final Duration KEEP_ALIVE = Duration.ofSeconds(1);
  private static final Duration FLUSH = Duration.ofSeconds(2);

  private final NetworkThread thread;
  private final QuicChannel quic;
  private final UdpPort port;
  private final TrafficCounter.Count traffic;
  private final MessageStream control;
  private final MessageStream bulk;
  private final MessageStream keepAlive;
  private final Inbox datagrams = new Inbox(DATAGRAM_INBOX_BYTES);
  private final AtomicLong queuedDatagramBytes = new AtomicLong();
  private final AtomicReference<@Nullable String> reason = new AtomicReference<>();
  private final CompletableFuture<Void> opened = new CompletableFuture<>();
  private final CompletableFuture<Void> ended = new CompletableFuture<>();
  private volatile InetSocketAddress peer;
  private int attachedStreams;

  QuicConnection(NetworkThread thread, QuicChannel quic, UdpPort port, InetSocketAddress peer) {
    this.thread = thread;
    this.quic = quic;
    this.port = port;
    this.peer = peer;
    traffic = port.traffic().start(peer);
    var events = new StreamEvents();
    control = new MessageStream(thread, events);
    bulk = new MessageStream(thread, events);
    keepAlive = new MessageStream(thread, events);
    keepAlive.discard();
    quic.pipeline().addLast(new QuicEvents());
    quic.closeFuture().addListener(closed -> noteEnd());
  }

  /** Done once all streams are open. Only then may the connection be handed out. */
  CompletableFuture<Void> opened() {
    return opened;
  }

  /** Done once nothing more is sent or received. */
  CompletableFuture<Void> ended() {
    return ended;
  }

  /** The guest's first step after the handshake. */
  void openStreams() {
    for (int i = 0; i < STREAMS; i++) {
      var created = quic.createStream(QuicStreamType.BIDIRECTIONAL, null);
      created.addListener(
          done -> {
            if (created.isSuccess()) {
              attach(created.getNow());
            } else {
              end(Ending.BROKEN);
            }
          });
    }
  }

  private void attach(QuicStreamChannel stream) {
    // The two low bits of an id are its type, and are 0 for a guest's two-way stream.
    long index = stream.streamId() / 4;
    if (stream.streamId() % 4 != 0 || index >= STREAMS || opened.isDone()) {
      end(Ending.BROKEN);
      return;
    }
    MessageStream messages = List.of(keepAlive, control, bulk).get((int) index);
    messages.attach(stream, (int) index);
    if (stream.isLocalCreated()) {
      messages.touch();
    }
    attachedStreams++;
    if (attachedStreams == STREAMS) {
      thread.track(ended, this::close);
      thread.schedule(KEEP_ALIVE, this::keepAlive);
      opened.complete(null);
    }
  }

  private void keepAlive() {
    if (quic.isActive()) {
      keepAlive.touch();
      thread.schedule(KEEP_ALIVE, this::keepAlive);
    }
  }

  @Override
  public void send(Channel channel, byte[] message) {
    if (message.length > channel.maxMessageBytes()) {
      throw new IllegalArgumentException(
          "a message of %d bytes is over the %d that %s carries"
              .formatted(message.length, channel.maxMessageBytes(), channel));
    }
    if (closed().isEmpty()) {
      switch (channel) {
        case CONTROL -> control.send(message, port.acks()::release);
        case BULK -> bulk.send(message, port.acks()::release);
        case DATAGRAM -> sendDatagram(message.clone());
      }
    }
  }

  private void sendDatagram(byte[] message) {
    queuedDatagramBytes.addAndGet(message.length);
    thread.execute(
        () -> {
          quic.writeAndFlush(Unpooled.wrappedBuffer(message));
          queuedDatagramBytes.addAndGet(-message.length);
          port.acks().datagramSent();
        });
  }

  @Override
  public Optional<byte[]> poll(Channel channel) {
    return switch (channel) {
      case CONTROL -> control.poll();
      case BULK -> bulk.poll();
      case DATAGRAM -> datagrams.poll();
    };
  }

  @Override
  public long queuedBytes(Channel channel) {
    return switch (channel) {
      case CONTROL -> control.queuedBytes();
      case BULK -> bulk.queuedBytes();
      case DATAGRAM -> queuedDatagramBytes.get();
    };
  }

  @Override
  public long bytesIn() {
    return traffic.in().get();
  }

  @Override
  public long bytesOut() {
    return traffic.out().get();
  }

  @Override
  public String remoteAddress() {
    return Addresses.text(peer);
  }

  @Override
  public Optional<String> closed() {
    return Optional.ofNullable(reason.get());
  }

  @Override
  public void close() {
    if (blame(Ending.CLOSED.here)) {
      thread.execute(
          () -> {
            for (MessageStream stream : List.of(control, bulk)) {
              stream.discard();
              stream.finish();
            }
            port.acks().release();
            thread.schedule(FLUSH, () -> end(Ending.CLOSED));
          });
    }
  }

  /** Ends the connection without delivering what is queued. */
  void end(Ending why) {
    blame(why.here);
    // Later, as Netty may be in the middle of reading this connection.
    thread.execute(
        () -> {
          if (quic.isOpen()) {
            quic.close(true, why.code, Unpooled.EMPTY_BUFFER);
          }
        });
  }

  /** Keeps the first reason for the end, and says whether this was it. */
  private boolean blame(String why) {
    return reason.compareAndSet(null, why);
  }

  private void noteEnd() {
    blame(
        quic.isTimedOut()
            ? Text.format(
                "the other machine has been silent for {0} seconds", QuicSettings.IDLE_SECONDS)
            : Ending.BROKEN.here);
    port.traffic().stop(peer, traffic);
    ended.complete(null);
  }

  private final class StreamEvents implements MessageStream.Events {
    @Override
    public void finished() {
      if (control.isFinished() && bulk.isFinished()) {
        blame(Ending.CLOSED.there);
        end(Ending.CLOSED);
      }
    }

    @Override
    public void failed(Ending why) {
      if (quic.isOpen()) {
        end(why);
      }
    }
  }

  private final class QuicEvents extends ChannelInboundHandlerAdapter {
    @Override
    public void channelRead(ChannelHandlerContext context, Object message) {
      if (message instanceof QuicStreamChannel stream) {
        attach(stream);
        // The end of the pipeline registers it.
        context.fireChannelRead(stream);
      } else if (message instanceof ByteBuf datagram) {
        if (datagram.readableBytes() > MAX_DATAGRAM_BYTES) {
          end(Ending.OVERSIZED);
        } else if (closed().isEmpty()) {
          datagrams.addDroppingOldest(ByteBufUtil.getBytes(datagram));
          port.acks().datagramReceived();
        }
        datagram.release();
      }
    }

    @Override
    public void userEventTriggered(ChannelHandlerContext context, Object event) {
      if (event instanceof QuicConnectionCloseEvent close) {
        Ending why =
            close.isApplicationClose() || close.error() == 0
                ? Ending.of(close.error())
                : Ending.BROKEN;
        blame(why.there);
        end(why);
      } else if (event instanceof QuicPathEvent.PeerMigrated moved) {
        port.traffic().move(peer, moved.remote(), traffic);
        peer = moved.remote();
      }
    }

    /** QUIC closes the connection itself if the fault is fatal. */
    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
      LoggerFactory.getLogger(QuicConnection.class).debug("A packet was refused", cause);
    }
  }
}
