package hotplate.net.quic;

import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;

/** Messages that have arrived and are not yet polled. Any thread may call it. */
final class Inbox {
  /** What a message costs beyond its bytes, so that empty ones fill the inbox too. */
  private static final int OVERHEAD_BYTES = 32;

  private final Queue<byte[]> messages = new ArrayDeque<>();
  private final int capacityBytes;
  private int heldBytes;

  Inbox(int capacityBytes) {
    this.capacityBytes = capacityBytes;
  }

  /** Adds a message even if the inbox is full. */
  synchronized void add(byte[] message) {
    messages.add(message);
    heldBytes += message.length + OVERHEAD_BYTES;
  }

  synchronized void addDroppingOldest(byte[] message) {
    add(message);
    while (isFull()) {
      heldBytes -= messages.remove().length + OVERHEAD_BYTES;
    }
  }

  synchronized Optional<byte[]> poll() {
    byte[] message = messages.poll();
    if (message != null) {
      heldBytes -= message.length + OVERHEAD_BYTES;
    }
    return Optional.ofNullable(message);
  }

  synchronized boolean isFull() {
    return heldBytes > capacityBytes;
  }
}
