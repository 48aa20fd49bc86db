package hotplate.net.reach;

import static java.nio.charset.StandardCharsets.UTF_8;

import hotplate.net.Announcement;
import hotplate.net.Found;
import hotplate.net.Invite;
import java.math.BigInteger;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import javax.jmdns.ServiceInfo;

/** A hosted game as an mDNS service record. */
final class GameRecord {
  static final String TYPE = "_hotplate._udp.local.";

  private GameRecord() {}

  static ServiceInfo write(Announcement announcement, int port, byte[] keyHash) {
    String name = "hotplate-" + HexFormat.of().formatHex(keyHash, 0, 6);
    return ServiceInfo.create(TYPE, name, port, 0, 0, properties(announcement, keyHash));
  }

  static Map<String, byte[]> properties(Announcement announcement, byte[] keyHash) {
    return new TreeMap<>(
        Map.of(
            "key", HexFormat.of().formatHex(keyHash).getBytes(UTF_8),
            "title", announcement.title().getBytes(UTF_8),
            "host", announcement.hostName().getBytes(UTF_8),
            "players", Integer.toString(announcement.players()).getBytes(UTF_8)));
  }

  /**
   * Reads a stranger's record. Only addresses in the subnet where it was heard are kept, so that it
   * cannot send a guest to any other machine.
   */
  static Optional<Found> read(
      ServiceInfo record, List<InetAddress> announced, InetAddress own, int prefixBits) {
    String key = text(record, "key");
    String players = text(record, "players");
    int port = record.getPort();
    if (!key.matches("\\p{XDigit}{" + 2 * Invite.KEY_HASH_BYTES + "}")
        || !players.matches("\\d{1,2}")
        || port < 1
        || port > 0xffff) {
      return Optional.empty();
    }
    List<InetSocketAddress> addresses =
        announced.stream()
            .filter(address -> inSubnet(address, own, prefixBits))
            .limit(Invite.MAX_ADDRESSES)
            .map(address -> new InetSocketAddress(address, port))
            .toList();
    var announcement =
        new Announcement(text(record, "title"), text(record, "host"), Integer.parseInt(players));
    return addresses.isEmpty()
        ? Optional.empty()
        : Optional.of(new Found(announcement, addresses, HexFormat.of().parseHex(key)));
  }

  private static String text(ServiceInfo record, String name) {
    byte[] bytes = record.getPropertyBytes(name);
    return bytes == null ? "" : new String(bytes, UTF_8);
  }

  private static boolean inSubnet(InetAddress address, InetAddress own, int prefixBits) {
    byte[] theirs = address.getAddress();
    byte[] ours = own.getAddress();
    return theirs.length == ours.length
        && new BigInteger(1, theirs).xor(new BigInteger(1, ours)).bitLength()
            <= ours.length * Byte.SIZE - prefixBits;
  }
}
