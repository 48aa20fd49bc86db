package hotplate.net.quic;

import io.netty.handler.codec.quic.QuicClientCodecBuilder;
import io.netty.handler.codec.quic.QuicCodecBuilder;
import io.netty.handler.codec.quic.QuicCongestionControlAlgorithm;
import io.netty.handler.codec.quic.QuicServerCodecBuilder;
import io.netty.handler.codec.quic.QuicSslContextBuilder;
import java.util.concurrent.TimeUnit;

/** QUIC's parameters for the two ends of a connection. */
final class QuicSettings {
  static final int IDLE_SECONDS = 10;

  /** The size that every path must carry, by QUIC's rules. */
  static final int UDP_PAYLOAD_BYTES = 1200;

  /** Names the streams and their framing. The session's protocol has a version of its own. */
  private static final String PROTOCOL = "hotplate-1";

  private static final int STREAM_WINDOW_BYTES = 1 << 20;

  /** Far over the streams' windows, so that a stream that is not read holds up no other. */
  private static final int CONNECTION_WINDOW_BYTES = 16 << 20;

  private static final int QUEUED_DATAGRAMS = 64;

  /** Lets a late joiner's snapshot, about 100 KB, leave in one round trip. */
  private static final int FIRST_WINDOW_PACKETS = 90;

  private QuicSettings() {}

  /**
   * The host sends an address at most three times what came from it, until the handshake has proved
   * that address. That stops amplification without the round trip of a Retry packet.
   */
  static QuicServerCodecBuilder host(HostKey key) {
    return common(new QuicServerCodecBuilder())
        .sslContext(
            QuicSslContextBuilder.forServer(key.privateKey(), null, key.certificate())
                .applicationProtocols(PROTOCOL)
                .earlyData(false)
                .build())
        .localConnectionIdLength(8)
        .initialMaxStreamsBidirectional(QuicConnection.STREAMS);
  }

  /** A guest's socket serves one connection, so the packets sent to it need no connection id. */
  static QuicClientCodecBuilder guest(PinnedKey key) {
    return common(new QuicClientCodecBuilder())
        .sslContext(
            QuicSslContextBuilder.forClient()
                .trustManager(key)
                .endpointIdentificationAlgorithm(null)
                .applicationProtocols(PROTOCOL)
                .earlyData(false)
                .build())
        .localConnectionIdLength(0)
        .initialMaxStreamsBidirectional(0);
  }

  private static <B extends QuicCodecBuilder<B>> B common(B builder) {
    return builder
        .maxIdleTimeout(IDLE_SECONDS, TimeUnit.SECONDS)
        .maxSendUdpPayloadSize(UDP_PAYLOAD_BYTES)
        .maxRecvUdpPayloadSize(UDP_PAYLOAD_BYTES)
        // CUBIC takes every lost packet for congestion, and then holds datagrams back.
        .congestionControlAlgorithm(QuicCongestionControlAlgorithm.BBR)
        .initialCongestionWindowPackets(FIRST_WINDOW_PACKETS)
        .initialMaxData(CONNECTION_WINDOW_BYTES)
        .initialMaxStreamDataBidirectionalLocal(STREAM_WINDOW_BYTES)
        .initialMaxStreamDataBidirectionalRemote(STREAM_WINDOW_BYTES)
        .initialMaxStreamsUnidirectional(0)
        .datagram(QUEUED_DATAGRAMS, QUEUED_DATAGRAMS);
  }
}
