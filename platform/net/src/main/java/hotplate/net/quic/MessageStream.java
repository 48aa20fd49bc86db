package hotplate.net.quic;

import static java.util.Objects.requireNonNull;

import hotplate.net.Connection;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.socket.ChannelInputShutdownEvent;
import io.netty.handler.codec.ByteToMessageDecoder;
import io.netty.handler.codec.quic.QuicStreamChannel;
import io.netty.handler.codec.quic.QuicStreamFrame;
import io.netty.handler.codec.quic.QuicStreamPriority;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Whole messages on one QUIC stream, each after its length in three bytes. Reading stops while the
 * inbox is full, and QUIC's flow control then makes the peer wait.
 */
@SuppressWarnings("FutureReturnValueIgnored") // A failure shows as the end of the connection.
final class MessageStream extends ByteToMessageDecoder {
  /** In place of a length: no message. It opens a stream, and keeps a connection alive. */
  static final int NO_MESSAGE = 0xff_ffff;

  static final int INBOX_BYTES = 1 << 20;
  private static final int LENGTH_BYTES = 3;

  /** What a stream reports to its connection. */
  interface Events {
    /** The peer has closed the stream, and all its messages have been read. */
    void finished();

    void failed(Ending why);
  }

  private final NetworkThread thread;
  private final Events events;
  private final Inbox inbox = new Inbox(INBOX_BYTES);
  private final AtomicLong queuedBytes = new AtomicLong();
  private @Nullable QuicStreamChannel stream;
  private boolean discarding;
  private boolean failed;
  private boolean finished;

  MessageStream(NetworkThread thread, Events events) {
    this.thread = thread;
    this.events = events;
  }

  /** Starts to use a stream. Of two streams with data to send, the lower urgency goes first. */
  void attach(QuicStreamChannel opened, int urgency) {
    stream = opened;
    opened.updatePriority(new QuicStreamPriority(urgency, false));
    opened.pipeline().addLast(this);
  }

  /** For any thread. */
  void send(byte[] message, Runnable afterWriting) {
    int length = message.length;
    ByteBuf frame = Unpooled.buffer(LENGTH_BYTES + length).writeMedium(length).writeBytes(message);
    queuedBytes.addAndGet(length);
    thread.execute(
        () -> {
          requireNonNull(stream)
              .writeAndFlush(frame)
              .addListener(taken -> queuedBytes.addAndGet(-length));
          afterWriting.run();
        });
  }

  /** Sends no message, unless the stream is waiting to send already. */
  void touch() {
    if (stream != null && stream.isWritable()) {
      stream.writeAndFlush(Unpooled.buffer(LENGTH_BYTES).writeMedium(NO_MESSAGE));
    }
  }

  /** For any thread. */
  Optional<byte[]> poll() {
    synchronized (inbox) {
      boolean wasFull = inbox.isFull();
      Optional<byte[]> message = inbox.poll();
      if (wasFull && !inbox.isFull()) {
        thread.execute(this::readIfRoom);
      }
      return message;
    }
  }

  /** For any thread. */
  long queuedBytes() {
    return queuedBytes.get();
  }

  /** Drops whatever arrives from now on. */
  void discard() {
    discarding = true;
    readIfRoom();
  }

  /** Tells the peer, after what is queued, that nothing more will come. */
  void finish() {
    if (stream != null) {
      // shutdownOutput() would overtake the messages that are still queued.
      stream.writeAndFlush(QuicStreamFrame.EMPTY_FIN);
    }
  }

  boolean isFinished() {
    return finished;
  }

  private void readIfRoom() {
    if (stream != null) {
      stream.config().setAutoRead(discarding || !inbox.isFull());
    }
  }

  @Override
  protected void decode(ChannelHandlerContext context, ByteBuf bytes, List<Object> unused) {
    while (!failed && bytes.readableBytes() >= LENGTH_BYTES) {
      int length = bytes.getUnsignedMedium(bytes.readerIndex());
      if (length == NO_MESSAGE) {
        bytes.skipBytes(LENGTH_BYTES);
      } else if (length > Connection.MAX_MESSAGE_BYTES) {
        failed = true;
        events.failed(Ending.OVERSIZED);
      } else if (bytes.readableBytes() < LENGTH_BYTES + length) {
        return;
      } else {
        var message = new byte[length];
        bytes.skipBytes(LENGTH_BYTES).readBytes(message);
        deliver(context, message);
      }
    }
    if (failed) {
      bytes.skipBytes(bytes.readableBytes());
    }
  }

  private void deliver(ChannelHandlerContext context, byte[] message) {
    if (!discarding) {
      inbox.add(message);
      if (inbox.isFull()) {
        context.channel().config().setAutoRead(false);
      }
    }
  }

  /** The superclass would read on, as no message is passed down the pipeline. */
  @Override
  public void channelReadComplete(ChannelHandlerContext context) {
    discardSomeReadBytes();
  }

  @Override
  public void userEventTriggered(ChannelHandlerContext context, Object event) {
    if (event instanceof ChannelInputShutdownEvent) {
      finished = true;
      events.finished();
    }
  }

  @Override
  public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
    events.failed(Ending.BROKEN);
  }
}
