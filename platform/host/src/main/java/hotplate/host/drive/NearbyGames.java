package hotplate.host.drive;

import hotplate.api.online.NearbyGame;
import hotplate.net.Browser;
import hotplate.net.Found;
import hotplate.net.Network;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Looks for games on the local network, for as long as someone keeps asking. */
final class NearbyGames implements AutoCloseable {
  private static final long LINGER_NANOS = 2_000_000_000L;

  private final Supplier<Network> network;
  private @Nullable Browser browser;
  private List<Found> found = List.of();
  private long askedNanos;

  NearbyGames(Supplier<Network> network) {
    this.network = network;
  }

  List<NearbyGame> list() {
    askedNanos = System.nanoTime();
    browser = browser == null ? network.get().browse() : browser;
    int before = found.size();
    found = browser.games();
    if (found.size() != before) {
      LoggerFactory.getLogger(NearbyGames.class)
          .info("Games on the local network: {}", found.size());
    }
    return found.stream()
        .map(
            game ->
                new NearbyGame(
                    id(game),
                    game.announcement().title(),
                    game.announcement().hostName(),
                    game.announcement().players()))
        .toList();
  }

  /** One of those that were listed last. */
  Optional<Found> find(NearbyGame game) {
    return found.stream().filter(each -> id(each).equals(game.id())).findFirst();
  }

  private static String id(Found game) {
    return HexFormat.of().formatHex(game.keyHash());
  }

  /** Stops looking if nobody has asked for a while. */
  void poll() {
    if (System.nanoTime() - askedNanos > LINGER_NANOS) {
      close();
    }
  }

  @Override
  public void close() {
    if (browser != null) {
      browser.close();
      browser = null;
    }
  }
}
