package hotplate.net.quic;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hotplate.net.Await;
import hotplate.net.Channel;
import hotplate.net.Connection;
import hotplate.net.Listener;
import hotplate.net.ProtocolFixture;
import hotplate.net.Reach;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.embedded.EmbeddedChannel;
import io.netty.channel.socket.DatagramPacket;
import io.netty.handler.codec.quic.QuicChannel;
import io.netty.handler.codec.quic.QuicStreamChannel;
import io.netty.handler.codec.quic.QuicStreamType;
import java.io.IOException;
import java.net.DatagramSocket;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Guests that speak QUIC themselves: with a release's bytes, or past the transport's limits. */
class RawGuestTest {
  private final QuicNetwork network = new QuicNetwork();
  private final Listener listener = network.listen(new Reach.Only(ConnectionTest.ANY_PORT));
  private final NetworkThread guestThread = new NetworkThread();

  @AfterEach
  void closeBoth() {
    guestThread.close();
    network.close();
  }

  private QuicChannel handshake() {
    var address = listener.addresses().get(0);
    var codec = QuicSettings.guest(new PinnedKey(listener.keyHash())).build();
    var socket = guestThread.socket(codec).connect(address).syncUninterruptibly().channel();
    return QuicChannel.newBootstrap(socket)
        .handler(new ChannelInboundHandlerAdapter())
        .remoteAddress(address)
        .connect()
        .syncUninterruptibly()
        .getNow();
  }

  private static List<QuicStreamChannel> openStreams(QuicChannel quic) {
    List<QuicStreamChannel> streams =
        Stream.generate(() -> quic.createStream(QuicStreamType.BIDIRECTIONAL, null))
            .limit(QuicConnection.STREAMS)
            .map(created -> created.syncUninterruptibly().getNow())
            .toList();
    streams.forEach(each -> announce(each, MessageStream.NO_MESSAGE));
    return streams;
  }

  private static void announce(QuicStreamChannel stream, int length) {
    stream.writeAndFlush(Unpooled.buffer().writeMedium(length)).syncUninterruptibly();
  }

  @Test
  void theReleasedHandshakeAndFramesAreUnderstood() throws IOException {
    QuicChannel quic = handshake();
    List<QuicStreamChannel> streams = openStreams(quic);
    Connection host = Await.value("the guest", listener::accept);
    byte[] frames = ProtocolFixture.bytes("stream.bin");

    assertThat(quic.sslEngine().getApplicationProtocol())
        .isEqualTo(ProtocolFixture.line("alpn.txt"));
    streams.get(1).writeAndFlush(Unpooled.wrappedBuffer(frames)).syncUninterruptibly();
    assertThat(Await.message(host, Channel.CONTROL)).asString(UTF_8).isEqualTo("hello");
    streams.get(2).writeAndFlush(Unpooled.wrappedBuffer(frames)).syncUninterruptibly();
    assertThat(Await.message(host, Channel.BULK)).asString(UTF_8).isEqualTo("hello");
  }

  @Test
  void anOversizedMessageEndsTheConnectionAtItsHeader() {
    QuicChannel quic = handshake();
    QuicStreamChannel control = openStreams(quic).get(1);
    Connection host = Await.value("the guest", listener::accept);
    announce(control, Connection.MAX_MESSAGE_BYTES + 1);
    assertThat(Await.value("the end", host::closed)).isEqualTo(Ending.OVERSIZED.here);
    Await.until("the guest to be told", () -> !quic.isOpen());
  }

  @Test
  void anOversizedDatagramEndsTheConnection() {
    QuicChannel quic = handshake();
    openStreams(quic);
    Connection host = Await.value("the guest", listener::accept);
    quic.writeAndFlush(Unpooled.wrappedBuffer(new byte[Connection.MAX_DATAGRAM_BYTES + 1]))
        .syncUninterruptibly();
    assertThat(Await.value("the end", host::closed)).isEqualTo(Ending.OVERSIZED.here);
  }

  @Test
  void noExtraStreamIsGranted() {
    QuicChannel quic = handshake();
    openStreams(quic);
    for (QuicStreamType type : QuicStreamType.values()) {
      assertThat(quic.createStream(type, null).awaitUninterruptibly().cause())
          .hasMessageContaining("STREAM_LIMIT");
    }
    quic.close().syncUninterruptibly();
  }

  @Test
  void unfinishedHandshakesAndNoiseKeepNoGuestOut() throws IOException {
    List<QuicChannel> unfinished =
        Stream.generate(this::handshake).limit(Arrivals.MAX_HANDSHAKES + 1).toList();
    Await.until("the oldest to be dropped", () -> !unfinished.get(0).isOpen());
    assertThat(listener.accept()).isEmpty();
    try (var socket = new DatagramSocket(ConnectionTest.ANY_PORT)) {
      var random = new Random(1);
      for (int i = 0; i < 100; i++) {
        var noise = new byte[random.nextInt(1400)];
        random.nextBytes(noise);
        socket.send(new java.net.DatagramPacket(noise, noise.length, listener.addresses().get(0)));
      }
    }
    network
        .dial(listener.addresses(), listener.keyHash())
        .join()
        .send(Channel.CONTROL, new byte[3]);
    assertThat(Await.message(Await.value("the guest", listener::accept), Channel.CONTROL))
        .hasSize(3);
  }

  @Test
  void handshakePacketsMustBeFullSizedAndFew() {
    var nanos = new AtomicLong();
    var socket = new EmbeddedChannel(new HandshakeFilter(nanos::get));
    socket.writeInbound(packet(0xc0, 1199));
    assertThat(socket.inboundMessages()).isEmpty();
    for (int i = 0; i < 300; i++) {
      socket.writeInbound(packet(0xc0, 1200));
    }
    assertThat(socket.inboundMessages()).hasSize(HandshakeFilter.PACKETS_PER_SECOND);
    socket.writeInbound(packet(0x40, 30));
    nanos.set(1_000_000_000);
    socket.writeInbound(packet(0xc0, 1200));
    assertThat(socket.inboundMessages()).hasSize(HandshakeFilter.PACKETS_PER_SECOND + 2);
  }

  private static DatagramPacket packet(int firstByte, int length) {
    return new DatagramPacket(
        Unpooled.wrappedBuffer(new byte[length]).setByte(0, firstByte), ConnectionTest.ANY_PORT);
  }
}
