package hotplate.net.reach;

import java.io.IOException;
import java.net.InterfaceAddress;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import javax.jmdns.JmDNS;
import org.slf4j.LoggerFactory;

/** Starts and stops multicast DNS (mDNS), which finds services on a local network. */
final class Mdns {
  /** How long others list a game whose host was killed. JmDNS's own choice is an hour. */
  private static final String RECORD_SECONDS = "30";

  private Mdns() {}

  /** One responder for each interface on which one starts. Blocks. */
  static Map<InterfaceAddress, JmDNS> open() {
    System.getProperties().putIfAbsent("net.dns.ttl", RECORD_SECONDS);
    var responders = new LinkedHashMap<InterfaceAddress, JmDNS>();
    for (InterfaceAddress each : LocalAddresses.multicast()) {
      // Not the machine's own name, which the system's responder defends.
      String name = "hotplate-" + HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextInt());
      try {
        responders.put(each, JmDNS.create(each.getAddress(), name));
      } catch (IOException e) {
        LoggerFactory.getLogger(Mdns.class).info("mDNS does not start on {}", each, e);
      }
    }
    return responders;
  }

  /** Takes seconds, so each is closed on a thread of its own. */
  static void closeLater(JmDNS responder) {
    Background.start(
        "hotplate-mdns-close",
        () -> {
          try {
            responder.close();
          } catch (IOException e) {
            LoggerFactory.getLogger(Mdns.class).info("mDNS did not stop", e);
          }
        });
  }
}
