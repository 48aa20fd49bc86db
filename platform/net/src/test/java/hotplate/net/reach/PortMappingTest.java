package hotplate.net.reach;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import hotplate.net.Addresses;
import hotplate.net.Await;
import java.io.IOException;
import java.net.InetAddress;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import org.bitlet.weupnp.GatewayDevice;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Against a stand-in for the router on loopback. Nothing is sent to the addresses it tells. */
class PortMappingTest {
  private final List<String> requests = new CopyOnWriteArrayList<>();
  private final Queue<String> errors = new ConcurrentLinkedQueue<>();
  private volatile String outside = "203.0.113.9";
  private HttpServer server;

  @BeforeEach
  void startRouter() throws IOException {
    server = HttpServer.create(Addresses.parse("127.0.0.1:0"), 0);
    server.createContext("/", this::answer);
    server.start();
  }

  @AfterEach
  void stopRouter() {
    server.stop(0);
  }

  private void answer(HttpExchange exchange) throws IOException {
    String request = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
    requests.add(request);
    String error = request.contains("AddPortMapping") ? errors.poll() : null;
    String body =
        error == null
            ? "<NewExternalIPAddress>" + outside + "</NewExternalIPAddress>"
            : "<errorCode>" + error + "</errorCode>";
    exchange.sendResponseHeaders(error == null ? 200 : 500, body.length());
    exchange.getResponseBody().write(body.getBytes(UTF_8));
    exchange.close();
  }

  private PortMapping map(Duration lease) {
    var device = new GatewayDevice();
    device.setControlURL("http://" + Addresses.text(server.getAddress()) + "/");
    device.setServiceType("urn:schemas-upnp-org:service:WANIPConnection:1");
    device.setLocalAddress(InetAddress.getLoopbackAddress());
    return new PortMapping(() -> Optional.of(new Router(device)), 7000, lease);
  }

  private static String failure(PortMapping mapping) {
    var failed = (PortMapping.Failed) mapping.outcome().join();
    mapping.remove().join();
    return failed.problem().sentence();
  }

  @Test
  void aLeaseIsRenewedAndThenRemoved() {
    PortMapping mapping = map(Duration.ofSeconds(1));
    assertThat(mapping.outcome().join())
        .isEqualTo(new PortMapping.Mapped(Addresses.parse("203.0.113.9:7000")));
    Await.until(
        "a renewal",
        () -> requests.stream().filter(each -> each.contains("<NewLeaseDuration>1<")).count() > 1);
    mapping.remove().join();
    assertThat(requests).last().asString().contains("DeletePortMapping", ">7000<");
  }

  @Test
  void anotherPortAndAPermanentLeaseAreTakenIfNeedBe() {
    errors.addAll(List.of("718", "725"));
    PortMapping mapping = map(PortMapping.LEASE);
    int port = ((PortMapping.Mapped) mapping.outcome().join()).outside().getPort();
    assertThat(port).isNotEqualTo(7000);
    assertThat(requests).last().asString().contains("<NewLeaseDuration>0<", ">" + port + "<");
    mapping.remove().join();
    assertThat(requests).last().asString().contains("DeletePortMapping", ">" + port + "<");
  }

  @ParameterizedTest
  @CsvSource({
    "100.64.3.4, '', carrier-grade",
    "192.168.0.2, '', second router",
    "0.0.0.0, '', no public address",
    "not an address, '', no public address",
    "<, '', no usable answer",
    "203.0.113.9, 606, refuses to open a port (UPnP error 606)",
    "203.0.113.9, x, no usable answer"
  })
  void eachFailureIsNamed(String address, String error, String words) {
    outside = address;
    errors.add(error);
    assertThat(failure(map(PortMapping.LEASE))).contains(words);
    assertThat(requests).noneMatch(each -> each.contains("DeletePortMapping"));
  }

  @Test
  void soIsAMissingRouter() {
    assertThat(failure(new PortMapping(Optional::empty, 7000, PortMapping.LEASE)))
        .contains("No router answers", "UDP port 7000");
  }
}
