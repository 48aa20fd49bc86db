package hotplate.net.reach;

import hotplate.api.problem.Problem;
import hotplate.api.words.Text;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * Has the router forward a UDP port to this machine. The mapping is leased and renewed, so that it
 * lapses if the process is killed. The router is asked on a thread of its own.
 */
final class PortMapping {
  static final Duration LEASE = Duration.ofMinutes(10);
  private static final int LIMIT_SECONDS = 10;
  private static final int PORTS_TRIED = 4;
  private static final int RENEWALS_PER_LEASE = 3;
  private static final String OTHER_WAYS = Text.mark("let a friend host, or share a VPN");

  /** Finds the router, and may block. */
  interface Search {
    Optional<Router> find() throws IOException;
  }

  sealed interface Outcome {}

  record Mapped(InetSocketAddress outside) implements Outcome {}

  record Failed(Problem problem) implements Outcome {}

  private record Grant(Router router, int outsidePort, long leaseSeconds) {}

  private final ScheduledExecutorService worker = Background.worker("hotplate-router");
  private final CompletableFuture<Outcome> outcome = new CompletableFuture<>();
  private final int port;
  private final Duration lease;
  private @Nullable Grant grant;
  private volatile boolean searching = true;

  PortMapping(Search search, int port, Duration lease) {
    this.port = port;
    this.lease = lease;
    outcome.completeOnTimeout(noAnswer(), LIMIT_SECONDS, TimeUnit.SECONDS);
    worker.execute(
        () -> {
          if (!outcome.complete(request(search))) {
            giveBack();
          }
        });
  }

  /** Done within ten seconds, and never exceptionally. */
  CompletableFuture<Outcome> outcome() {
    return outcome;
  }

  /** Call it once. The result is done when the router holds no mapping of ours. */
  CompletableFuture<Void> remove() {
    outcome.complete(noAnswer());
    var removed = CompletableFuture.runAsync(this::giveBack, worker);
    worker.execute(worker::shutdown);
    // A search that ends after this asks for nothing, so it is not worth the wait.
    return searching ? CompletableFuture.completedFuture(null) : removed;
  }

  private Outcome request(Search search) {
    try {
      Optional<Router> router = search.find();
      searching = false;
      return router.isEmpty() || outcome.isDone() ? noAnswer() : request(router.get());
    } catch (IOException e) {
      LoggerFactory.getLogger(PortMapping.class).info("The router's answer is unusable", e);
      return refused(Text.mark("it gave no usable answer"));
    }
  }

  private Outcome request(Router router) throws IOException {
    Optional<InetAddress> outside = router.outsideAddress();
    if (outside.isEmpty()) {
      return failed(
          Text.mark(
              "The router has no public address: it is offline, or shares one with other homes"),
          Text.format("check its connection; otherwise {0}", OTHER_WAYS));
    }
    if (!LocalAddresses.isPublic(outside.get())) {
      return failed(
          Text.format(
              "The router's outside address, {0}, is behind a shared one (carrier-grade NAT, or a second router)",
              outside.get().getHostAddress()),
          Text.format("ask your provider for a public address, {0}", OTHER_WAYS));
    }
    int outsidePort = port;
    long seconds = lease.toSeconds();
    int code = router.map(outsidePort, port, seconds);
    for (int tries = 1; code != Router.GRANTED && tries <= PORTS_TRIED; tries++) {
      if (code == Router.ONLY_PERMANENT) {
        seconds = 0;
      } else if (code == Router.PORT_TAKEN) {
        outsidePort = ThreadLocalRandom.current().nextInt(49_152, 65_536);
      } else {
        break;
      }
      code = router.map(outsidePort, port, seconds);
    }
    if (code != Router.GRANTED) {
      return refused("UPnP error " + code);
    }
    grant = new Grant(router, outsidePort, seconds);
    long period = lease.toMillis() / RENEWALS_PER_LEASE;
    var unused = worker.scheduleWithFixedDelay(this::renew, period, period, TimeUnit.MILLISECONDS);
    return new Mapped(new InetSocketAddress(outside.get(), outsidePort));
  }

  private void renew() {
    try {
      if (grant != null
          && grant.router().map(grant.outsidePort(), port, grant.leaseSeconds())
              != Router.GRANTED) {
        throw new IOException("the router refused");
      }
    } catch (IOException e) {
      LoggerFactory.getLogger(PortMapping.class).info("The port mapping was not renewed", e);
    }
  }

  private void giveBack() {
    try {
      if (grant != null) {
        grant.router().unmap(grant.outsidePort());
      }
    } catch (IOException e) {
      LoggerFactory.getLogger(PortMapping.class).info("The port mapping was not removed", e);
    }
    grant = null;
  }

  private Outcome noAnswer() {
    return failed(
        Text.mark("No router answers the request for a port"),
        Text.mark("turn on UPnP in the router") + "; " + byHand());
  }

  private Outcome refused(String detail) {
    return failed(
        Text.format("The router refuses to open a port ({0})", detail),
        Text.mark("allow UPnP for this machine in the router") + "; " + byHand());
  }

  private String byHand() {
    return Text.format(
        "or forward UDP port {0} to this machine, and have guests add --via with the router's public address; or {1}",
        port, OTHER_WAYS);
  }

  private static Outcome failed(String cause, String remedy) {
    return new Failed(Problem.of(cause, remedy));
  }
}
