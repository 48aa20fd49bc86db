package hotplate.launcher;

import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.util.ArrayDeque;
import java.util.Queue;

/**
 * A pipe with no limit, between any threads. The JDK's own break when a thread that has written
 * ends ({@code PipedOutputStream}) or is interrupted ({@code Pipe}).
 */
final class MemoryPipe extends OutputStream {
  private final Queue<Byte> unread = new ArrayDeque<>();
  private boolean closed;

  @Override
  public void write(int value) {
    write(new byte[] {(byte) value}, 0, 1);
  }

  @Override
  public synchronized void write(byte[] bytes, int offset, int length) {
    for (int index = 0; index < length; index++) {
      unread.add(bytes[offset + index]);
    }
    notifyAll();
  }

  @Override
  public synchronized void close() {
    closed = true;
    notifyAll();
  }

  /** The end to read from. */
  InputStream source() {
    return new InputStream() {
      @Override
      public int read() throws InterruptedIOException {
        byte[] one = new byte[1];
        return take(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
      }

      @Override
      public int read(byte[] bytes, int offset, int length) throws InterruptedIOException {
        return length == 0 ? 0 : take(bytes, offset, length);
      }
    };
  }

  private synchronized int take(byte[] bytes, int offset, int length)
      throws InterruptedIOException {
    while (unread.isEmpty() && !closed) {
      try {
        wait();
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new InterruptedIOException();
      }
    }
    int count = Math.min(length, unread.size());
    for (int index = 0; index < count; index++) {
      bytes[offset + index] = unread.remove();
    }
    return count == 0 ? -1 : count;
  }
}
