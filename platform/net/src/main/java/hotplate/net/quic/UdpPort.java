package hotplate.net.quic;

import io.netty.channel.Channel;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelInitializer;

/** The handlers that stand between a UDP socket and QUIC, shared by the socket's connections. */
record UdpPort(TrafficCounter traffic, DelayedAcks acks) {
  UdpPort() {
    this(new TrafficCounter(), new DelayedAcks());
  }

  /** Fills a socket's pipeline with these handlers, and then the given ones. */
  ChannelHandler before(ChannelHandler... rest) {
    return new ChannelInitializer<>() {
      @Override
      protected void initChannel(Channel socket) {
        socket.pipeline().addLast(traffic, acks).addLast(rest);
      }
    };
  }
}
