package hotplate.net;

/** The three ways in which a {@link Connection} carries messages. None holds up another. */
public enum Channel {
  /** Reliable and ordered, for small and urgent messages. */
  CONTROL,
  /** Reliable and ordered, for snapshots and packs. */
  BULK,
  /** A message may be lost, or overtaken by a later one. */
  DATAGRAM;

  /** The size of the largest message that this channel carries. */
  public int maxMessageBytes() {
    return this == DATAGRAM ? Connection.MAX_DATAGRAM_BYTES : Connection.MAX_MESSAGE_BYTES;
  }
}
