package hotplate.host.online.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Reads what a {@link WireWriter} wrote. Every size is checked before anything is allocated. */
final class WireReader {
  private static final int NUMBER_BITS = 56;

  private final ByteBuffer in;

  WireReader(byte[] bytes) {
    in = ByteBuffer.wrap(bytes);
  }

  boolean hasMore() {
    return in.hasRemaining();
  }

  int octet() {
    MalformedException.require(hasMore(), "a message is cut short");
    return Byte.toUnsignedInt(in.get());
  }

  /** A number below 2^56, so that sums of a few cannot overflow. */
  long number() {
    long value = 0;
    for (int shift = 0; shift < NUMBER_BITS; shift += 7) {
      int next = octet();
      value |= (next & 0x7fL) << shift;
      if (next < 0x80) {
        return value;
      }
    }
    throw new MalformedException("a number is too large");
  }

  int count(int most) {
    long count = number();
    MalformedException.require(count <= most, "a count is over its limit of " + most);
    return (int) count;
  }

  int signed(int mostAway) {
    int folded = count(2 * mostAway);
    return (folded >>> 1) ^ -(folded & 1);
  }

  byte[] bytes(int most) {
    int length = count(most);
    MalformedException.require(length <= in.remaining(), "a message is cut short");
    var bytes = new byte[length];
    in.get(bytes);
    return bytes;
  }

  byte[] rest() {
    var bytes = new byte[in.remaining()];
    in.get(bytes);
    return bytes;
  }

  String text(int mostBytes) {
    return new String(bytes(mostBytes), UTF_8);
  }

  <T> List<T> list(int most, Supplier<T> item) {
    var items = new ArrayList<T>();
    for (int left = count(most); left > 0; left--) {
      items.add(item.get());
    }
    return items;
  }
}
