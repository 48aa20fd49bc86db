package hotplate.net.quic;

import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Lets the acknowledgement of a datagram travel with the next one that is sent. Netty answers each
 * read with a packet of its own when the read is complete, which doubles a game's packets; so after
 * a read of nothing but datagrams, that event is held back. The datagrams are delivered at once.
 */
final class DelayedAcks extends ChannelInboundHandlerAdapter {
  /** Over a frame at 60 Hz, and under the 25 ms that QUIC lets an acknowledgement wait. */
  private static final int HOLD_MILLIS = 20;

  /** Time for a host to send one frame's datagrams to its other guests too. */
  private static final int AFTER_SENDING_MILLIS = 1;

  private @Nullable ChannelHandlerContext context;
  private @Nullable Future<?> timer;
  private boolean releasingSoon;
  private int packetsWithoutDatagram;

  @Override
  public void handlerAdded(ChannelHandlerContext added) {
    context = added;
  }

  @Override
  public void channelRead(ChannelHandlerContext context, Object packet) {
    packetsWithoutDatagram++;
    context.fireChannelRead(packet);
  }

  void datagramReceived() {
    packetsWithoutDatagram--;
  }

  @Override
  public void channelReadComplete(ChannelHandlerContext context) {
    boolean urgent = packetsWithoutDatagram > 0;
    packetsWithoutDatagram = 0;
    if (urgent) {
      stopTimer();
      context.fireChannelReadComplete();
    } else if (timer == null) {
      releaseAfter(context, HOLD_MILLIS);
    }
  }

  /** Netty does not flush while a read is incomplete, so this does. */
  void datagramSent() {
    if (context != null && timer != null) {
      context.flush();
      if (!releasingSoon) {
        stopTimer();
        releasingSoon = true;
        releaseAfter(context, AFTER_SENDING_MILLIS);
      }
    }
  }

  /** Completes a read that was held back. Until then, Netty sends nothing on its streams. */
  void release() {
    if (context != null && timer != null) {
      stopTimer();
      context.fireChannelReadComplete();
    }
  }

  private void releaseAfter(ChannelHandlerContext context, int millis) {
    timer = context.executor().schedule(this::release, millis, TimeUnit.MILLISECONDS);
  }

  private void stopTimer() {
    if (timer != null) {
      timer.cancel(false);
    }
    timer = null;
    releasingSoon = false;
  }
}
