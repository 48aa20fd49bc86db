package hotplate.net;

import hotplate.api.problem.ProblemException;
import hotplate.api.words.Text;
import java.math.BigInteger;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.zip.CRC32;

/**
 * An invite as text: {@code hotplate}, the format's version, a hyphen, and these bytes in base 32.
 *
 * <pre>
 * 1      the count of all these bytes, which tells a text that was cut short from a mistyped one
 * 32     the key hash
 * 16     the secret
 * each   1 for the address's length (4 or 16), the address, and 2 for the port
 * 4      the CRC-32 of the bytes before it
 * </pre>
 */
final class InviteText {
  private static final int VERSION = 1;
  private static final int MAX_TEXT_LENGTH = 2000;
  private static final int MAX_BYTES = 255;

  /** Without i, l and o, which are read as the digits that they look like, and without u. */
  private static final String DIGITS = "0123456789abcdefghjkmnpqrstvwxyz";

  private static final int DIGIT_BITS = 5;
  private static final Pattern INVISIBLE = Pattern.compile("[\\v\\p{Cf}]");
  private static final Pattern START = Pattern.compile("hotplate(\\d{1,6})\\p{Pd}");

  /** What mail and chat put into a long word: spaces, quote marks, hyphens. */
  private static final Pattern FILLING = Pattern.compile("[^\\p{L}\\p{N}]");

  private static final String COPY_AGAIN =
      Text.mark("copy all of it again, or ask the host for it");

  private InviteText() {}

  static String write(Invite invite) {
    ByteBuffer bytes = ByteBuffer.allocate(MAX_BYTES);
    bytes.put((byte) 0).put(invite.keyHash()).put(invite.secret());
    for (InetSocketAddress address : invite.addresses()) {
      byte[] host = address.getAddress().getAddress();
      bytes.put((byte) host.length).put(host).putShort((short) address.getPort());
    }
    bytes.put(0, (byte) (bytes.position() + Integer.BYTES));
    bytes.putInt(checksum(bytes.array(), bytes.position()));
    return "hotplate" + VERSION + "-" + encode(Arrays.copyOf(bytes.array(), bytes.position()));
  }

  static Invite read(String text) {
    if (text.length() > MAX_TEXT_LENGTH) {
      throw new ProblemException(
          Text.mark("This is too long to be an invite"), Text.mark("copy the invite alone"));
    }
    String plain = INVISIBLE.matcher(text).replaceAll("").toLowerCase(Locale.ROOT);
    List<Invite> invites =
        START
            .matcher(plain)
            .results()
            .map(start -> read(Integer.parseInt(start.group(1)), plain.substring(start.end())))
            .distinct()
            .toList();
    if (invites.isEmpty()) {
      throw new ProblemException(
          Text.mark("This is not an invite"),
          Text.format("copy the word that starts with hotplate{0}-", VERSION));
    }
    if (invites.size() > 1) {
      throw new ProblemException(
          Text.mark("This holds more than one invite"), Text.mark("copy the invite alone"));
    }
    return invites.get(0);
  }

  /** The invite with which a text begins, after its hyphen. Its first byte says where it ends. */
  private static Invite read(int version, String rest) {
    if (version > VERSION) {
      throw new ProblemException(
          Text.mark("The invite is from a newer Hotplate"), Text.mark("update this copy"));
    }
    String digits = FILLING.matcher(rest).replaceAll("");
    int count =
        digits.length() < digitsFor(1)
            ? 1
            : Byte.toUnsignedInt(decode(digits.substring(0, digitsFor(1)))[0]);
    if (digits.length() < digitsFor(count)) {
      throw new ProblemException(Text.mark("The invite is cut short"), COPY_AGAIN);
    }
    byte[] bytes = decode(digits.substring(0, digitsFor(count)));
    int end = bytes.length - Integer.BYTES;
    if (version != VERSION
        || end < 1
        || ByteBuffer.wrap(bytes).getInt(end) != checksum(bytes, end)) {
      throw altered();
    }
    try {
      return fields(ByteBuffer.wrap(bytes, 1, end - 1));
    } catch (BufferUnderflowException | UnknownHostException | IllegalArgumentException e) {
      throw altered();
    }
  }

  private static Invite fields(ByteBuffer bytes) throws UnknownHostException {
    byte[] keyHash = take(bytes, Invite.KEY_HASH_BYTES);
    byte[] secret = take(bytes, Invite.SECRET_BYTES);
    var addresses = new ArrayList<InetSocketAddress>();
    while (bytes.hasRemaining()) {
      InetAddress host = InetAddress.getByAddress(take(bytes, Byte.toUnsignedInt(bytes.get())));
      addresses.add(new InetSocketAddress(host, Short.toUnsignedInt(bytes.getShort())));
    }
    return new Invite(addresses, keyHash, secret);
  }

  private static byte[] take(ByteBuffer from, int count) {
    var bytes = new byte[count];
    from.get(bytes);
    return bytes;
  }

  private static ProblemException altered() {
    return new ProblemException(Text.mark("The invite is mistyped or altered"), COPY_AGAIN);
  }

  private static int checksum(byte[] bytes, int count) {
    var crc = new CRC32();
    crc.update(bytes, 0, count);
    return (int) crc.getValue();
  }

  private static int digitsFor(int bytes) {
    return (bytes * Byte.SIZE + DIGIT_BITS - 1) / DIGIT_BITS;
  }

  private static String encode(byte[] bytes) {
    int bits = bytes.length * Byte.SIZE;
    int digits = digitsFor(bytes.length);
    BigInteger number = new BigInteger(1, bytes).shiftLeft(digits * DIGIT_BITS - bits);
    var text = new StringBuilder();
    for (int place = digits - 1; place >= 0; place--) {
      text.append(DIGITS.charAt(number.shiftRight(place * DIGIT_BITS).intValue() & 31));
    }
    return text.toString();
  }

  private static byte[] decode(String text) {
    String plain = text.replace('i', '1').replace('l', '1').replace('o', '0');
    ByteBuffer bytes = ByteBuffer.allocate(plain.length() * DIGIT_BITS / Byte.SIZE);
    int pending = 0;
    int pendingBits = 0;
    for (int i = 0; i < plain.length(); i++) {
      int digit = DIGITS.indexOf(plain.charAt(i));
      if (digit < 0) {
        throw altered();
      }
      pending = (pending << DIGIT_BITS) | digit;
      pendingBits += DIGIT_BITS;
      if (pendingBits >= Byte.SIZE) {
        pendingBits -= Byte.SIZE;
        bytes.put((byte) (pending >> pendingBits));
      }
    }
    return bytes.array();
  }
}
