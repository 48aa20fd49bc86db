package hotplate.net.service;

import hotplate.api.problem.ProblemException;
import hotplate.net.Browser;
import hotplate.net.Connection;
import hotplate.net.Listener;
import hotplate.net.Network;
import hotplate.net.Proxy;
import hotplate.net.Reach;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Loads the real network, and its libraries, at the first call. */
final class LazyNetwork implements Network {
  private final Path libraries;
  private final Path unpackedNatives;
  private @Nullable Network loaded;

  LazyNetwork(Path libraries, Path unpackedNatives) {
    this.libraries = libraries;
    this.unpackedNatives = unpackedNatives;
  }

  @Override
  public Listener listen(Reach reach) {
    return network().listen(reach);
  }

  @Override
  public CompletableFuture<Connection> dial(List<InetSocketAddress> addresses, byte[] keyHash) {
    try {
      return network().dial(addresses, keyHash);
    } catch (ProblemException e) {
      return CompletableFuture.failedFuture(e);
    }
  }

  @Override
  public Browser browse() {
    return network().browse();
  }

  @Override
  public Proxy proxy(int hostPort, Proxy.Faults faults) {
    return network().proxy(hostPort, faults);
  }

  private synchronized Network network() {
    if (loaded == null) {
      System.getProperties().putIfAbsent("io.netty.native.workdir", unpackedNatives.toString());
      try {
        loaded =
            LibraryLoader.over(libraries)
                .loadClass("hotplate.net.quic.QuicNetwork")
                .asSubclass(Network.class)
                .getConstructor()
                .newInstance();
      } catch (IOException | ReflectiveOperationException | LinkageError e) {
        throw new ProblemException(
            "The libraries for online play in " + libraries + " do not load (" + e + ")",
            "unpack Hotplate again");
      }
    }
    return loaded;
  }

  synchronized void close() throws Exception {
    if (loaded instanceof AutoCloseable open) {
      open.close();
    }
  }
}
