package hotplate.net;

import java.net.InetSocketAddress;

/** A port on loopback through which one guest reaches a host as over a bad link. For benchmarks. */
public interface Proxy extends AutoCloseable {
  /**
   * What happens to each packet, in either direction.
   *
   * @param jitterMillis it takes half the round trip, give or take up to this much
   * @param loss its chance of being lost, from 0 to 1
   * @param seed for both
   */
  record Faults(int roundTripMillis, int jitterMillis, double loss, long seed) {}

  /** What the guest dials. */
  InetSocketAddress address();

  @Override
  void close();
}
