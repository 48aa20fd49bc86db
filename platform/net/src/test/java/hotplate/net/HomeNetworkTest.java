package hotplate.net;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hotplate.testkit.network.HomeNetwork;
import hotplate.testkit.network.NetworkNamespace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Real mDNS and a real UPnP router, in namespaces. One test does both, to share their waits. */
class HomeNetworkTest {
  private final List<Process> peers = new ArrayList<>();

  @AfterEach
  void endPeers() {
    peers.forEach(Process::destroyForcibly);
  }

  private Process start(NetworkNamespace machine, String role) throws IOException {
    List<String> java =
        List.of(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:+UseSerialGC",
            "-XX:TieredStopAtLevel=1",
            "-cp",
            System.getProperty("java.class.path"),
            Peer.class.getName(),
            role);
    Process peer =
        new ProcessBuilder(machine.command(java))
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    peers.add(peer);
    return peer;
  }

  private static String line(Process peer) throws IOException {
    return peer.inputReader(UTF_8).readLine();
  }

  private static void tell(Process peer, String line) throws IOException {
    peer.outputWriter(UTF_8).append(line).append('\n').flush();
  }

  @Test
  @Timeout(value = 90, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void aHostBehindNatIsFoundInsideAndReachedFromOutsideAndLeavesNothing(@TempDir Path folder)
      throws IOException, InterruptedException {
    try (var home = new HomeNetwork(folder)) {
      Process host = start(home.host(), "host");
      Process neighbour = start(home.neighbour(), "browse");
      Process stranger = start(home.stranger(), "join");

      assertThat(line(host)).as("the problem").isEqualTo("Optional.empty");
      assertThat(home.portMappings()).singleElement().asString().contains("192.168.77.2:47800");
      tell(stranger, line(host));
      assertThat(line(stranger)).matches("11.0.0.2:\\d+ reached 11.0.0.1:47800");

      assertThat(line(neighbour)).isEqualTo(new Announcement("Code Bread", "Ada", 1).toString());
      assertThat(line(neighbour)).matches("192.168.77.3:\\d+ reached 192.168.77.2:47800");
      assertThat(line(neighbour)).isEqualTo("updated");

      tell(host, "close");
      assertThat(line(neighbour)).isEqualTo("gone");
      Await.until("the mapping to go", () -> home.portMappings().isEmpty());
      assertThat(stranger.waitFor(30, TimeUnit.SECONDS)).as("ends with no thread left").isTrue();
      assertThat(stranger.exitValue()).isZero();
    }
  }
}
