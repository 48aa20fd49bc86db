package hotplate.net.reach;

import hotplate.api.problem.Problem;
import hotplate.api.words.Text;
import hotplate.net.Announcement;
import hotplate.net.Invite;
import hotplate.net.Reach;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** Makes an open port known as far as its {@link Reach} says. Any thread may call it. */
public final class Publication {
  private static final Problem NO_NETWORK =
      Problem.of(
          Text.mark("This machine is on no network, so only games on it can join"),
          Text.mark("connect it to a network, and host again"));

  private final Optional<MdnsAnnouncer> announcer;
  private final Optional<PortMapping> mapping;
  private final CompletableFuture<Optional<Problem>> reachability;
  private volatile List<InetSocketAddress> addresses;

  public Publication(Reach reach, InetSocketAddress bound, byte[] keyHash) {
    int port = bound.getPort();
    List<InetAddress> local =
        bound.getAddress().isAnyLocalAddress()
            ? LocalAddresses.local()
            : List.of(bound.getAddress());
    Optional<InetAddress> ipv6 =
        reach instanceof Reach.Internet ? LocalAddresses.globalIpv6() : Optional.empty();
    List<InetAddress> own = Stream.concat(ipv6.stream(), local.stream()).toList();
    addresses =
        firstFew(
            (own.isEmpty() ? Stream.of(InetAddress.getLoopbackAddress()) : own.stream())
                .map(address -> new InetSocketAddress(address, port)));

    announcer =
        reach instanceof Reach.Only
            ? Optional.empty()
            : Optional.of(new MdnsAnnouncer(port, keyHash));
    boolean behindRouter = !own.isEmpty() && local.stream().noneMatch(LocalAddresses::isPublic);
    mapping =
        reach instanceof Reach.Internet && behindRouter
            ? Optional.of(new PortMapping(Router::discover, port, PortMapping.LEASE))
            : Optional.empty();
    reachability =
        mapping
            .map(each -> each.outcome().thenApply(outcome -> take(outcome, ipv6.isPresent())))
            .orElseGet(
                () ->
                    CompletableFuture.completedFuture(
                        own.isEmpty() ? Optional.of(NO_NETWORK) : Optional.empty()));
  }

  private Optional<Problem> take(PortMapping.Outcome outcome, boolean hasIpv6) {
    if (outcome instanceof PortMapping.Mapped mapped) {
      addresses = firstFew(Stream.concat(Stream.of(mapped.outside()), addresses.stream()));
      return Optional.empty();
    }
    Problem problem = ((PortMapping.Failed) outcome).problem();
    String cause =
        hasIpv6
            ? Text.format(
                "{0}, so only guests on this network, and perhaps those with IPv6, can join",
                problem.cause())
            : Text.format("{0}, so only guests on this network can join", problem.cause());
    return Optional.of(Problem.of(cause, problem.remedy()));
  }

  private static List<InetSocketAddress> firstFew(Stream<InetSocketAddress> all) {
    return all.distinct().limit(Invite.MAX_ADDRESSES).toList();
  }

  public List<InetSocketAddress> addresses() {
    return addresses;
  }

  public CompletableFuture<Optional<Problem>> reachability() {
    return reachability.copy();
  }

  public void describe(Announcement announcement) {
    announcer.ifPresent(each -> each.announce(announcement));
  }

  /**
   * Takes back the announcement now, and the port mapping once the port has closed, as the last
   * messages travel through it.
   */
  public CompletableFuture<Void> withdraw(CompletableFuture<Void> portClosed) {
    return CompletableFuture.allOf(
        Stream.concat(
                announcer.stream().map(MdnsAnnouncer::withdraw),
                mapping.stream().map(each -> portClosed.thenCompose(closed -> each.remove())))
            .toArray(CompletableFuture<?>[]::new));
  }
}
