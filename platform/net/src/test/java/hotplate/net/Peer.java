package hotplate.net;

import static java.nio.charset.StandardCharsets.UTF_8;

import hotplate.net.quic.QuicNetwork;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetSocketAddress;
import java.util.List;

/** The program that {@link HomeNetworkTest} runs in each namespace. Never run it outside one. */
final class Peer {
  private Peer() {}

  public static void main(String[] args) throws IOException {
    var input = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    try (var network = new QuicNetwork()) {
      switch (args[0]) {
        case "host" -> host(network, input);
        case "browse" -> browse(network);
        default -> {
          Invite invite = Invite.parse(input.readLine());
          visit(network, invite.addresses(), invite.keyHash());
        }
      }
    }
  }

  private static void host(Network network, BufferedReader input) throws IOException {
    try (Listener listener = network.listen(new Reach.Internet())) {
      listener.describe(new Announcement("Code Bread", "Ada", 1));
      System.out.println(listener.reachability().join());
      System.out.println(
          new Invite(listener.addresses(), listener.keyHash(), Invite.newSecret()).text());
      for (int i = 0; i < 2; i++) {
        Connection guest = Await.value("a guest", listener::accept);
        guest.send(Channel.CONTROL, guest.remoteAddress().getBytes(UTF_8));
      }
      listener.describe(new Announcement("Code Bread", "Ada", 3));
      System.out.println(input.readLine());
    }
    // As the launcher does: whatever close() has not waited for is never sent.
    System.exit(0);
  }

  private static void browse(Network network) {
    try (Browser browser = network.browse()) {
      Found game = Await.value("a game", () -> browser.games().stream().findFirst());
      System.out.println(game.announcement());
      visit(network, game.addresses(), game.keyHash());
      Await.until("news", () -> browser.games().get(0).announcement().players() == 3);
      System.out.println("updated");
      Await.until("the game to go", () -> browser.games().isEmpty());
      System.out.println("gone");
    }
  }

  private static void visit(Network network, List<InetSocketAddress> addresses, byte[] keyHash) {
    try (Connection host = network.dial(addresses, keyHash).join()) {
      String seenAs = new String(Await.message(host, Channel.CONTROL), UTF_8);
      System.out.println(seenAs + " reached " + host.remoteAddress());
    }
  }
}
