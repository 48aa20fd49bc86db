package hotplate.testkit.network;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Four namespaces: two machines in a home, its router, and a machine beyond it. The router
 * translates addresses (NAT), lets nothing in unasked, and maps ports by UPnP with miniupnpd.
 *
 * <pre>
 * host       192.168.77.2 --+
 *                           +-- router, 11.0.0.1 outside ---- stranger 11.0.0.2
 * neighbour  192.168.77.3 --+
 * </pre>
 */
public final class HomeNetwork implements AutoCloseable {
  public static final String HOST_ADDRESS = "192.168.77.2";

  /** miniupnpd maps no port on an address that is private or set aside for examples. */
  public static final String OUTSIDE_ADDRESS = "11.0.0.1";

  private static final String ROUTER =
      """
      ip link add name lan type bridge mcast_snooping 0
      ip link set port1 master lan
      ip link set port2 master lan
      ip address add 192.168.77.1/24 dev lan
      ip link set lan up
      ip address add 11.0.0.1/24 dev wan
      echo 1 >/proc/sys/net/ipv4/ip_forward
      nft -f - <<END
      table inet filter {
        chain miniupnpd {}
        chain prerouting_miniupnpd {}
        chain postrouting_miniupnpd {}
        # The internet carries nothing to a private address, though a mapped port would take it.
        chain internet { type filter hook prerouting priority -300; iifname wan ip daddr 192.168.77.0/24 drop; }
        chain input { type filter hook input priority 0; iifname wan drop; }
        chain forward {
          type filter hook forward priority 0; policy drop;
          iifname lan accept
          ct state established,related accept
          jump miniupnpd
        }
        chain prerouting { type nat hook prerouting priority -100; jump prerouting_miniupnpd; }
        chain postrouting { type nat hook postrouting priority 100; oifname wan masquerade; }
      }
      END
      """;

  private static final String UPNP_SETTINGS =
      """
      ext_ifname=wan
      listening_ip=lan
      http_port=5000
      enable_upnp=yes
      secure_mode=yes
      uuid=00000000-0000-4000-8000-000000000001
      upnp_table_name=filter
      upnp_nat_table_name=filter
      upnp_forward_chain=miniupnpd
      upnp_nat_chain=prerouting_miniupnpd
      upnp_nat_postrouting_chain=postrouting_miniupnpd
      allow 1024-65535 192.168.77.0/24 1024-65535
      deny 0-65535 0.0.0.0/0 0-65535
      """;

  private final List<NetworkNamespace> made = new ArrayList<>();
  private final List<Process> daemons = new ArrayList<>();
  private final NetworkNamespace router;
  private final NetworkNamespace host;
  private final NetworkNamespace neighbour;
  private final NetworkNamespace stranger;

  /** Builds the network, with the router's files in a folder. */
  public HomeNetwork(Path folder) throws IOException {
    try {
      router = NetworkNamespace.create();
      made.add(router);
      host = machine("port1", HOST_ADDRESS, "192.168.77.1");
      neighbour = machine("port2", "192.168.77.3", "192.168.77.1");
      stranger = machine("wan", "11.0.0.2", OUTSIDE_ADDRESS);
      router.shell(ROUTER);
      startUpnp(folder);
    } catch (IOException | RuntimeException e) {
      close();
      throw e;
    }
  }

  private NetworkNamespace machine(String routerPort, String address, String gateway)
      throws IOException {
    NetworkNamespace machine = made.get(0).another();
    made.add(machine);
    made.get(0).link(routerPort, machine, "eth0");
    machine.shell("ip address add $1/24 dev eth0; ip route add default via $2", address, gateway);
    return machine;
  }

  private void startUpnp(Path folder) throws IOException {
    Path settings = Files.writeString(folder.resolve("miniupnpd.conf"), UPNP_SETTINGS);
    Path log = folder.resolve("miniupnpd.log");
    // The shell stops the daemon when its input ends, which it also does if this Java is killed.
    daemons.add(
        router
            .script(
                "miniupnpd -d -f \"$1\" -P \"$1.pid\" & read -r _ || true; kill $!; wait",
                settings.toString())
            .redirectOutput(log.toFile())
            .start());
    router.shell(
        "for _ in $(seq 500); do ss -Hlun | grep -q :1900 && exit; sleep 0.02; done; cat \"$1\"; false",
        log.toString());
  }

  public NetworkNamespace host() {
    return host;
  }

  public NetworkNamespace neighbour() {
    return neighbour;
  }

  public NetworkNamespace router() {
    return router;
  }

  public NetworkNamespace stranger() {
    return stranger;
  }

  /** The router's rules that forward a port, as nftables prints them. */
  public List<String> portMappings() {
    return router
        .shell("nft list chain inet filter prerouting_miniupnpd")
        .lines()
        .filter(line -> line.contains("dnat"))
        .map(String::strip)
        .toList();
  }

  @Override
  public void close() throws IOException {
    for (Process daemon : daemons) {
      daemon.getOutputStream().close();
      daemon.onExit().join();
    }
    made.forEach(NetworkNamespace::close);
  }
}
