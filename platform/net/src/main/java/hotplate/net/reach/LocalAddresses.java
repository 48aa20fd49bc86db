package hotplate.net.reach;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.DatagramSocket;
import java.net.Inet4Address;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.InterfaceAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.slf4j.LoggerFactory;

/** This machine's addresses, and what kind an address is. Nothing here sends a packet. */
final class LocalAddresses {
  /** The interfaces of containers and virtual machines, which a friend is seldom behind. */
  private static final Pattern VIRTUAL = Pattern.compile("(docker|br-|virbr|vmnet|vboxnet|lx).*");

  private static final int MAX_MULTICAST_INTERFACES = 4;

  private LocalAddresses() {}

  /**
   * The addresses that other machines on a local network or a VPN can dial, the likeliest first.
   */
  static List<InetAddress> local() {
    return onInterfaces(false).stream()
        .map(InterfaceAddress::getAddress)
        .filter(address -> address instanceof Inet4Address || isUniqueLocal(address))
        .sorted(Comparator.comparing(address -> address instanceof Inet6Address))
        .toList();
  }

  /** The IPv4 addresses on which to use multicast DNS. */
  static List<InterfaceAddress> multicast() {
    return onInterfaces(true).stream()
        .filter(each -> each.getAddress() instanceof Inet4Address)
        .limit(MAX_MULTICAST_INTERFACES)
        .toList();
  }

  /**
   * The global IPv6 address that this machine sends from. It often has several, and a guest that
   * dialled another would get its answers from an address that it does not expect.
   */
  static Optional<InetAddress> globalIpv6() {
    try (var socket = new DatagramSocket()) {
      // Connecting a UDP socket only picks a route. This address is set aside for examples.
      socket.connect(InetAddress.getByName("2001:db8::1"), 9);
      return Optional.of(socket.getLocalAddress())
          .filter(each -> each instanceof Inet6Address && (each.getAddress()[0] & 0xe0) == 0x20);
    } catch (IOException | UncheckedIOException noRoute) {
      return Optional.empty();
    }
  }

  private static List<InterfaceAddress> onInterfaces(boolean needsMulticast) {
    var addresses = new ArrayList<InterfaceAddress>();
    try {
      for (NetworkInterface each :
          NetworkInterface.networkInterfaces()
              .sorted(
                  Comparator.comparing(
                          (NetworkInterface one) -> VIRTUAL.matcher(one.getName()).matches())
                      .thenComparing(NetworkInterface::getIndex))
              .toList()) {
        if (each.isUp()
            && !each.isLoopback()
            && (!needsMulticast || (each.supportsMulticast() && !each.isPointToPoint()))) {
          addresses.addAll(each.getInterfaceAddresses());
        }
      }
    } catch (SocketException e) {
      LoggerFactory.getLogger(LocalAddresses.class).info("The interfaces cannot be listed", e);
    }
    return addresses;
  }

  private static boolean isUniqueLocal(InetAddress address) {
    return address instanceof Inet6Address && (address.getAddress()[0] & 0xfe) == 0xfc;
  }

  /** Whether the internet can reach an IPv4 address: it is neither private nor a carrier's own. */
  static boolean isPublic(InetAddress address) {
    byte[] bytes = address.getAddress();
    boolean carrierGrade = bytes[0] == 100 && (bytes[1] & 0xc0) == 64;
    boolean dualStackLite = bytes[0] == (byte) 192 && bytes[1] == 0 && bytes[2] == 0;
    return address instanceof Inet4Address
        && !(carrierGrade
            || dualStackLite
            || address.isAnyLocalAddress()
            || address.isSiteLocalAddress()
            || address.isLinkLocalAddress()
            || address.isLoopbackAddress()
            || address.isMulticastAddress());
  }
}
