package hotplate.net.quic;

import io.netty.channel.ChannelDuplexHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelPromise;
import io.netty.channel.socket.DatagramPacket;
import java.net.InetSocketAddress;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;

/** Counts a socket's UDP payload for each peer that has a connection. */
final class TrafficCounter extends ChannelDuplexHandler {
  /** Bytes so far, for any thread to read. */
  record Count(AtomicLong in, AtomicLong out) {}

  private final Map<InetSocketAddress, Count> counts = new HashMap<>();
  private int bytesBeingRead;

  /** On a host, the count starts with the packet that is making the connection. */
  Count start(InetSocketAddress peer) {
    var count = new Count(new AtomicLong(bytesBeingRead), new AtomicLong());
    counts.put(peer, count);
    return count;
  }

  void move(InetSocketAddress from, InetSocketAddress to, Count count) {
    stop(from, count);
    counts.put(to, count);
  }

  void stop(InetSocketAddress peer, Count count) {
    counts.remove(peer, count);
  }

  @Override
  public void channelRead(ChannelHandlerContext context, Object message) {
    var packet = (DatagramPacket) message;
    bytesBeingRead = packet.content().readableBytes();
    Count count = counts.get(packet.sender());
    if (count != null) {
      count.in().addAndGet(bytesBeingRead);
    }
    context.fireChannelRead(packet);
    bytesBeingRead = 0;
  }

  @Override
  public void write(ChannelHandlerContext context, Object message, ChannelPromise promise) {
    var packet = (DatagramPacket) message;
    Count count = counts.get(packet.recipient());
    if (count != null) {
      count.out().addAndGet(packet.content().readableBytes());
    }
    var unused = context.write(packet, promise);
  }
}
