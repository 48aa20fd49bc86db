package hotplate.net.reach;

import java.io.IOException;
import java.net.InetAddress;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import javax.xml.parsers.ParserConfigurationException;
import org.bitlet.weupnp.GatewayDevice;
import org.bitlet.weupnp.GatewayDiscover;
import org.xml.sax.SAXException;

/** A router that speaks UPnP. Every method blocks, and its answers are bad input until checked. */
final class Router {
  /** UPnP's error code for a port that is mapped to another machine. */
  static final int PORT_TAKEN = 718;

  /** UPnP's error code of routers that grant only leases without an end. */
  static final int ONLY_PERMANENT = 725;

  static final int GRANTED = 0;

  /** A router may take two seconds to answer a search. */
  private static final int SEARCH_MILLIS = 2200;

  private static final int ANSWER_MILLIS = 3000;
  private static final Pattern IPV4 =
      Pattern.compile("((25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)(\\.(?!$)|$)){4}");

  private final GatewayDevice device;

  Router(GatewayDevice device) {
    this.device = device;
  }

  /** Searches the local networks, and prefers a router that says it is connected. */
  static Optional<Router> discover() throws IOException {
    // weupnp's parser would otherwise open whatever file or address a router's XML names.
    System.getProperties().putIfAbsent("javax.xml.accessExternalDTD", "");
    GatewayDevice.setHttpReadTimeout(ANSWER_MILLIS);
    var search =
        new GatewayDiscover(
            new String[] {
              "urn:schemas-upnp-org:device:InternetGatewayDevice:1",
              "urn:schemas-upnp-org:service:WANIPConnection:1"
            });
    search.setTimeout(SEARCH_MILLIS);
    try {
      Map<InetAddress, GatewayDevice> found = search.discover();
      return Optional.ofNullable(search.getValidGateway())
          .or(() -> found.values().stream().findFirst())
          .map(Router::new);
    } catch (SAXException | ParserConfigurationException e) {
      throw new IOException(e);
    }
  }

  /** The router's IPv4 address on the far side, if it tells one. */
  Optional<InetAddress> outsideAddress() throws IOException {
    String text =
        ask("GetExternalIPAddress", Map.of()).getOrDefault("NewExternalIPAddress", "").strip();
    return IPV4.matcher(text).matches()
        ? Optional.of(InetAddress.getByName(text)).filter(each -> !each.isAnyLocalAddress())
        : Optional.empty();
  }

  /** Asks for a UDP port, or renews it. Returns {@link #GRANTED} or UPnP's error code. */
  int map(int outsidePort, int port, long leaseSeconds) throws IOException {
    // weupnp's own call cannot ask for a lease.
    Map<String, String> arguments = identify(outsidePort);
    arguments.put("NewInternalPort", Integer.toString(port));
    arguments.put("NewInternalClient", device.getLocalAddress().getHostAddress());
    arguments.put("NewEnabled", "1");
    arguments.put("NewPortMappingDescription", "Hotplate");
    arguments.put("NewLeaseDuration", Long.toString(leaseSeconds));
    Map<String, String> answer = ask("AddPortMapping", arguments);
    String code = answer.getOrDefault("errorCode", "").strip();
    if (code.isEmpty()) {
      return GRANTED;
    }
    if (!code.matches("[1-9]\\d{2}")) {
      throw new IOException("the router's error code is no number");
    }
    return Integer.parseInt(code);
  }

  void unmap(int outsidePort) throws IOException {
    ask("DeletePortMapping", identify(outsidePort));
  }

  /** Some routers need the arguments in the standard's order. */
  private static Map<String, String> identify(int outsidePort) {
    var arguments = new LinkedHashMap<String, String>();
    arguments.put("NewRemoteHost", "");
    arguments.put("NewExternalPort", Integer.toString(outsidePort));
    arguments.put("NewProtocol", "UDP");
    return arguments;
  }

  private Map<String, String> ask(String action, Map<String, String> arguments) throws IOException {
    try {
      return GatewayDevice.simpleUPnPcommand(
          device.getControlURL(), device.getServiceType(), action, arguments);
    } catch (SAXException | RuntimeException e) {
      throw new IOException(e);
    }
  }
}
