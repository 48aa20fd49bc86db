package hotplate.host.online.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.Collection;
import java.util.function.Consumer;

/** Builds a message. Numbers take seven bits a byte, lowest first. */
final class WireWriter {
  private final ByteArrayOutputStream out = new ByteArrayOutputStream();

  WireWriter octet(int value) {
    out.write(value);
    return this;
  }

  /** A number that is not negative. */
  WireWriter number(long value) {
    long left = value;
    for (; left >>> 7 != 0; left >>>= 7) {
      out.write((int) left | 0x80);
    }
    return octet((int) left);
  }

  WireWriter signed(int value) {
    return number(Integer.toUnsignedLong((value << 1) ^ (value >> 31)));
  }

  /** Bytes with no length before them. */
  WireWriter raw(byte[] bytes) {
    out.writeBytes(bytes);
    return this;
  }

  WireWriter bytes(byte[] bytes) {
    return number(bytes.length).raw(bytes);
  }

  WireWriter text(String text) {
    return bytes(text.getBytes(UTF_8));
  }

  <T> WireWriter list(Collection<T> items, Consumer<T> item) {
    number(items.size());
    items.forEach(item);
    return this;
  }

  int size() {
    return out.size();
  }

  byte[] toBytes() {
    return out.toByteArray();
  }
}
