package hotplate.net;

import hotplate.api.problem.ProblemException;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads and writes {@code ADDRESS:PORT}. */
public final class Addresses {
  private static final int MAX_LENGTH = 260;
  private static final int MAX_PORT = 65_535;
  private static final Pattern FORM =
      Pattern.compile("(\\[[\\p{XDigit}.]*:[\\p{XDigit}:.]*(?:%[\\w.-]+)?]|[\\w.-]+):(\\d{1,9})");
  private static final Pattern NUMERIC = Pattern.compile("[\\d.]+");
  private static final Pattern IPV4 =
      Pattern.compile("((25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)(\\.(?!$)|$)){4}");
  private static final String EXAMPLES = "write it like 192.168.1.20:7000 or [::1]:7000";

  private Addresses() {}

  /**
   * Reads {@code 192.168.1.20:7000}, {@code [::1]:7000} or {@code name:7000}. Only a name is looked
   * up, which blocks. Port 0 is accepted, as a listener takes it for any free port.
   *
   * @throws ProblemException if the text has another form, or the name is unknown
   */
  public static InetSocketAddress parse(String text) {
    if (text.length() > MAX_LENGTH) {
      throw new ProblemException("The address is over " + MAX_LENGTH + " characters", EXAMPLES);
    }
    Matcher parts = FORM.matcher(text.strip());
    if (!parts.matches()) {
      throw new ProblemException("\"" + text + "\" is not an address with a port", EXAMPLES);
    }
    String host = parts.group(1);
    int port = Integer.parseInt(parts.group(2));
    if (port > MAX_PORT) {
      throw new ProblemException("There is no port " + port, "choose one up to " + MAX_PORT);
    }
    if (NUMERIC.matcher(host).matches() && !IPV4.matcher(host).matches()) {
      throw new ProblemException(host + " is not an IPv4 address", EXAMPLES);
    }
    try {
      return new InetSocketAddress(InetAddress.getAllByName(host)[0], port);
    } catch (UnknownHostException e) {
      throw host.startsWith("[")
          ? new ProblemException(host + " is not an IPv6 address", EXAMPLES)
          : new ProblemException(
              "No machine named " + host + " is known", "check the name, or give its address");
    }
  }

  /** Writes a resolved address in numbers, as {@link #parse} reads it. */
  public static String text(InetSocketAddress address) {
    InetAddress host = address.getAddress();
    String numbers = host.getHostAddress();
    return (host instanceof Inet6Address ? "[" + shortened(numbers) + "]" : numbers)
        + ":"
        + address.getPort();
  }

  /** Writes the longest run of zero groups as two colons. */
  private static String shortened(String ipv6) {
    for (int groups = 8; groups > 1; groups--) {
      Matcher zeros = Pattern.compile("(^|:)0(:0){" + (groups - 1) + "}(:|$)").matcher(ipv6);
      if (zeros.find()) {
        return zeros.replaceFirst("::");
      }
    }
    return ipv6;
  }
}
