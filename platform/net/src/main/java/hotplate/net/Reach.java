package hotplate.net;

import java.net.InetSocketAddress;

/** From how far guests may come to a {@link Listener}. */
public sealed interface Reach {
  /** That address only, with no announcement and no word to a router. Port 0 is any free port. */
  record Only(InetSocketAddress address) implements Reach {}

  /** Every network interface, with an announcement by multicast DNS. */
  record LocalNetwork() implements Reach {}

  /** As {@link LocalNetwork}, and also global IPv6 addresses and a port mapping by UPnP. */
  record Internet() implements Reach {}
}
