package hotplate.net;

import java.util.Optional;

/**
 * An encrypted link to one peer. Any thread may call it, and no method blocks. It ends by itself
 * once the peer has been silent for 10 seconds; keep-alives need no call from either side.
 */
public interface Connection extends AutoCloseable {
  /** The largest message on {@link Channel#CONTROL} and {@link Channel#BULK}. */
  int MAX_MESSAGE_BYTES = 64 * 1024;

  /** The largest message on {@link Channel#DATAGRAM}. */
  int MAX_DATAGRAM_BYTES = 1100;

  /**
   * Queues a copy of a message. Does nothing once the connection has ended, or with an empty
   * datagram. The queues of the reliable channels have no limit: watch {@link #queuedBytes}.
   *
   * @throws IllegalArgumentException if the message is too large for the channel
   */
  void send(Channel channel, byte[] message);

  /**
   * Takes the oldest message that has arrived. A reliable channel that is not polled makes the peer
   * wait; of datagrams that are not polled, the oldest are dropped.
   */
  Optional<byte[]> poll(Channel channel);

  /** The size of the messages that were sent, and that the network has not yet taken. */
  long queuedBytes(Channel channel);

  /** The UDP payload received so far. */
  long bytesIn();

  /** The UDP payload sent so far. */
  long bytesOut();

  /** The peer as {@code ADDRESS:PORT}. */
  String remoteAddress();

  /**
   * Why the connection has ended, as a clause with no full stop; empty while it lasts. Messages
   * that arrived before the end can still be polled.
   */
  Optional<String> closed();

  /**
   * Ends the connection. What is queued on the reliable channels is still delivered, in the
   * background and for at most 2 seconds.
   */
  @Override
  void close();
}
