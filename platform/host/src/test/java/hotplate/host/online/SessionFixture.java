package hotplate.host.online;

import hotplate.api.content.Content;
import hotplate.api.game.Launch;
import hotplate.host.BareHost;
import hotplate.host.run.RunOptions;
import hotplate.testkit.FolderContent;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.osgi.framework.BundleException;

/** What tests of sessions start with: a host with {@link Relay} for four, and for one. */
abstract class SessionFixture {
  static final Launch RELAY = Launch.of("relay", Map.of());
  static final HostSession.Options ONE_PLAYER = new HostSession.Options("Hal", 1, 0, false);

  @TempDir Path folder;
  @AutoClose BareHost bare;
  SimulatedSession session;

  @BeforeEach
  void startHost() throws BundleException {
    bare = platform("shared");
  }

  BareHost platform(String name) throws BundleException {
    var platform = new BareHost(folder.resolve(name));
    platform.addGame(new Relay("relay", 4));
    platform.addGame(new Relay("solo", 1));
    return platform;
  }

  static FolderContent content(BareHost platform) {
    return (FolderContent) platform.host().services().registry().resident(Content.class);
  }

  Machine host(Launch launch) {
    return host(1, launch, ONE_PLAYER, RunOptions.Storing.NOTHING);
  }

  Machine host(long seed, Launch launch, HostSession.Options options, RunOptions.Storing storing) {
    shutDown();
    session = new SimulatedSession(bare.host().services(), folder, seed, launch, options, storing);
    return session.host;
  }

  /** Joins, and waits until the guest is in. */
  Machine joined(String name, int players, SimulatedLink.Quality quality) {
    Machine guest = session.join(name, players, quality);
    session.settle();
    return guest;
  }

  @AfterEach
  void shutDown() {
    if (session != null) {
      session.shutDown();
    }
  }
}
