package hotplate.host.online;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.game.Launch;
import hotplate.api.online.Participant;
import hotplate.api.online.Status;
import hotplate.api.problem.Problem;
import hotplate.host.online.wire.Blobs;
import hotplate.host.online.wire.Message;
import hotplate.host.run.GameStart;
import hotplate.host.run.HostServices;
import hotplate.host.run.RunOptions;
import hotplate.net.Announcement;
import hotplate.net.Connection;
import hotplate.net.Invite;
import hotplate.net.Listener;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;

/** A host and its guests in one thread, on a clock and a network that follow from a seed. */
final class SimulatedSession implements Listener {
  final Machine host;
  final HostSession hosting;
  final List<Machine> machines = new ArrayList<>();
  final SplittableRandom random;
  private final Deque<Connection> arriving = new ArrayDeque<>();
  private final HostServices shared;
  private final Path folder;
  private final RunOptions.Storing storing;
  private long now;

  SimulatedSession(
      HostServices shared,
      Path folder,
      long seed,
      Launch launch,
      HostSession.Options options,
      RunOptions.Storing storing) {
    this.shared = shared;
    this.folder = folder;
    this.storing = storing;
    random = new SplittableRandom(seed);
    host = add(shared);
    host.engine.open(GameStart.anew(launch));
    hosting =
        new HostSession(host.services, host.engine, this, options, () -> now, Runnable::run, host);
    host.session = hosting;
    host.engine.present(hosting);
  }

  private Machine add(HostServices services) {
    var machine =
        new Machine(machines.size(), services, folder.resolve("home-" + machines.size()), storing);
    machine.nextFrameNanos = now;
    machines.add(machine);
    return machine;
  }

  String secret() {
    return HexFormat.of().formatHex(hosting.invite().orElseThrow().secret());
  }

  Message.Hello hello(String name, int players) {
    return new Message.Hello(
        Message.PROTOCOL, secret(), Blobs.hash(name.getBytes(UTF_8)), name, players);
  }

  Machine join(String name, int players, SimulatedLink.Quality quality) {
    return join(hello(name, players), quality, shared);
  }

  Machine join(Message.Hello hello, SimulatedLink.Quality quality, HostServices services) {
    SimulatedLink link = dial(quality);
    Machine guest = join(hello, CompletableFuture.completedFuture(link.guest), services);
    guest.link = link;
    return guest;
  }

  Machine join(Message.Hello hello, CompletableFuture<Connection> dialling, HostServices services) {
    Machine guest = add(services);
    guest.session =
        new GuestSession(
            guest.services,
            guest.engine,
            dialling,
            new GuestSession.Options(hello, false, false, Message.MAX_NUMBER),
            new BorrowedPacks(guest.services),
            () -> (long) (now * (1 + guest.drift)),
            guest);
    guest.engine.present(guest.session);
    return guest;
  }

  /** A connection to the host, with nobody at the other end yet. */
  SimulatedLink dial(SimulatedLink.Quality quality) {
    var link = new SimulatedLink(() -> now, random.split(), quality);
    arriving.add(link.host);
    return link;
  }

  /** Keeps a machine from drawing frames for a while. */
  void stall(Machine machine, long millis) {
    machine.nextFrameNanos =
        Math.max(machine.nextFrameNanos, now + millis * SimulatedLink.MILLISECOND);
  }

  void run(long millis) {
    long end = now + millis * SimulatedLink.MILLISECOND;
    while (true) {
      Machine next = null;
      for (Machine machine : machines) {
        if (machine.session.ending().isEmpty()
            && machine.nextFrameNanos <= end
            && (next == null || machine.nextFrameNanos < next.nextFrameNanos)) {
          next = machine;
        }
      }
      if (next == null) {
        now = end;
        return;
      }
      now = Math.max(now, next.nextFrameNanos);
      next.frame(now);
    }
  }

  /** Runs until something holds, and returns how many milliseconds that took. */
  long runUntil(BooleanSupplier done) {
    long millis = 0;
    for (; !done.getAsBoolean(); millis += 10) {
      assertThat(millis).as("simulated milliseconds waited").isLessThan(90_000);
      run(10);
    }
    return millis;
  }

  /** Runs until all who have not left are playing or watching. */
  void settle() {
    runUntil(() -> present().stream().allMatch(this::isIn));
  }

  boolean isIn(Machine machine) {
    return machine.session.ticks() >= 0
        && machine.session.status() instanceof Status.InSession status
        && status.participants().stream()
            .anyMatch(each -> each.local() && each.link() != Participant.Link.JOINING);
  }

  List<Machine> present() {
    return machines.stream().filter(machine -> machine.session.ending().isEmpty()).toList();
  }

  /** Ends the session, and asserts that all who were there end as the host does. */
  void endInAgreement() {
    List<Machine> present = present();
    hosting.close();
    runUntil(() -> present().isEmpty());
    Session.Report hosts = hosting.report();
    assertThat(hosts.check()).isNotEmpty();
    for (Machine machine : present) {
      Session.Report report = machine.session.report();
      assertThat(machine.session.ending().orElseThrow().failed()).as(machine.ending()).isFalse();
      assertThat(report.tick()).isEqualTo(hosts.tick());
      assertThat(report.check()).isEqualTo(hosts.check());
    }
  }

  /** Closes every machine's game. */
  void shutDown() {
    machines.forEach(machine -> machine.session.close());
    machines.forEach(machine -> machine.engine.close());
  }

  @Override
  public Optional<Connection> accept() {
    return Optional.ofNullable(arriving.poll());
  }

  @Override
  public List<InetSocketAddress> addresses() {
    return List.of(new InetSocketAddress(InetAddress.getLoopbackAddress(), 1));
  }

  @Override
  public byte[] keyHash() {
    return new byte[Invite.KEY_HASH_BYTES];
  }

  @Override
  public CompletableFuture<Optional<Problem>> reachability() {
    return CompletableFuture.completedFuture(Optional.empty());
  }

  @Override
  public void describe(Announcement announcement) {}

  /** As the host's listener, it closes every connection. */
  @Override
  public void close() {
    machines.stream()
        .filter(machine -> machine.link != null)
        .forEach(machine -> machine.link.host.close());
  }
}
