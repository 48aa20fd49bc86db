package hotplate.net.quic;

import io.netty.buffer.ByteBuf;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.socket.DatagramPacket;
import java.util.function.LongSupplier;

/**
 * Drops packets that would start a handshake if they are too short to pay for an answer, or come
 * too fast. Each handshake costs a signature on the thread that serves the running game.
 */
final class HandshakeFilter extends ChannelInboundHandlerAdapter {
  static final int PACKETS_PER_SECOND = 200;
  private static final long SECOND_NANOS = 1_000_000_000;

  /** The bits of the first byte that tell QUIC's Initial packet: a long header, and type 0. */
  private static final int TYPE_MASK = 0xb0;

  private static final int INITIAL = 0x80;

  private final LongSupplier nanoClock;
  private long secondStartNanos;
  private int packetsThisSecond;

  HandshakeFilter(LongSupplier nanoClock) {
    this.nanoClock = nanoClock;
    secondStartNanos = nanoClock.getAsLong();
  }

  @Override
  public void channelRead(ChannelHandlerContext context, Object message) {
    var packet = (DatagramPacket) message;
    if (admits(packet.content())) {
      context.fireChannelRead(packet);
    } else {
      packet.release();
    }
  }

  private boolean admits(ByteBuf payload) {
    if (!payload.isReadable() || (payload.getByte(payload.readerIndex()) & TYPE_MASK) != INITIAL) {
      return true;
    }
    if (payload.readableBytes() < QuicSettings.UDP_PAYLOAD_BYTES) {
      return false;
    }
    long now = nanoClock.getAsLong();
    if (now - secondStartNanos >= SECOND_NANOS) {
      secondStartNanos = now;
      packetsThisSecond = 0;
    }
    packetsThisSecond++;
    return packetsThisSecond <= PACKETS_PER_SECOND;
  }

  /** One peer's unreachable port is no fault of the socket that all share. */
  @Override
  public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {}
}
