package hotplate.host.drive;

import hotplate.api.game.Launch;
import hotplate.api.input.Input;
import hotplate.api.input.PlayerInput;
import hotplate.api.online.Participant;
import hotplate.api.online.Status;
import hotplate.api.problem.ProblemException;
import hotplate.api.storage.AtomicFiles;
import hotplate.host.offscreen.OffscreenSession;
import hotplate.host.online.BorrowedPacks;
import hotplate.host.online.GuestSession;
import hotplate.host.online.HostSession;
import hotplate.host.online.Session;
import hotplate.host.online.wire.Message;
import hotplate.host.run.Engine;
import hotplate.host.run.GameStart;
import hotplate.host.run.HostServices;
import hotplate.host.run.RunOptions;
import hotplate.host.simulation.Simulation;
import hotplate.host.store.SaveFolder;
import hotplate.net.Invite;
import hotplate.net.Listener;
import hotplate.net.Network;
import hotplate.net.Proxy;
import hotplate.net.Reach;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Function;
import java.util.stream.Stream;

/** The {@link OffscreenSession}: an engine for each machine, and a proxy for each guest. */
final class LoopbackSession implements OffscreenSession {
  private final HostServices services;
  private final Network network;
  private final RunOptions options;
  private final List<End> ends = new ArrayList<>();
  private final List<Proxy> proxies = new ArrayList<>();
  private final End host;
  private final Invite invite;

  LoopbackSession(HostServices shared, Launch launch, String fluid) {
    services = savingToScratch(shared);
    network = services.registry().resident(Network.class);
    options = new RunOptions(true, 1, 1, fluid, false, RunOptions.Storing.NOTHING);
    var engine = new Engine(services, options);
    Listener listener;
    try {
      engine.open(GameStart.anew(launch));
      listener =
          network.listen(
              new Reach.Only(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0)));
    } catch (ProblemException e) {
      engine.close();
      throw e;
    }
    var hosting = new HostSession.Options("Host", 1, 0, false);
    host =
        new End(
            engine,
            events ->
                new HostSession(
                    services,
                    engine,
                    listener,
                    hosting,
                    System::nanoTime,
                    ForkJoinPool.commonPool(),
                    events));
    ends.add(host);
    listener.reachability().join();
    invite = ((HostSession) host.session).invite().orElseThrow();
  }

  /** A guest saves the game when it leaves, which must not replace a player's own save. */
  private static HostServices savingToScratch(HostServices all) {
    return new HostServices(
        all.registry(),
        all.installation(),
        all.diagnosis(),
        all.jars(),
        all.recordedJars(),
        all.games(),
        all.trials(),
        all.notices(),
        new SaveFolder(all.scratch().resolve("saves"), AtomicFiles::write, all.machine()),
        all.machine(),
        all.folders(),
        all.scratch(),
        all.log());
  }

  @Override
  public Machine host() {
    return host;
  }

  @Override
  public Machine join(Link link) {
    Proxy proxy =
        network.proxy(
            invite.addresses().get(0).getPort(),
            new Proxy.Faults(
                link.roundTripMillis(), link.jitterMillis(), link.loss(), link.seed()));
    proxies.add(proxy);
    String name = "Guest " + proxies.size();
    var hello =
        new Message.Hello(
            Message.PROTOCOL, HexFormat.of().formatHex(invite.secret()), name, name, 1);
    var engine = new Engine(services, options);
    var guest =
        new End(
            engine,
            events ->
                new GuestSession(
                    services,
                    engine,
                    network.dial(List.of(proxy.address()), invite.keyHash()),
                    new GuestSession.Options(hello, false, false, Message.MAX_NUMBER),
                    new BorrowedPacks(services),
                    System::nanoTime,
                    events));
    ends.add(guest);
    return guest;
  }

  @Override
  public int guests() {
    return (int) host.participants().filter(each -> !each.local()).count();
  }

  @Override
  public void close() {
    List.copyOf(ends).forEach(End::leave);
    proxies.forEach(Proxy::close);
  }

  private final class End implements Machine, Session.Events {
    private final Engine engine;
    private final Session session;
    private boolean corrected;

    End(Engine engine, Function<Session.Events, Session> maker) {
      this.engine = engine;
      session = maker.apply(this);
      engine.present(session);
    }

    @Override
    public void poll() {
      session.poll();
      session
          .ending()
          .map(Session.Ending::sentence)
          .or(engine::halt)
          .ifPresent(
              why -> {
                throw new ProblemException(
                    "the session has not held: " + why.replaceFirst("\\.$", ""), "");
              });
    }

    @Override
    public boolean predict() {
      corrected = false;
      if (session instanceof GuestSession guest) {
        guest.predict();
      }
      return corrected;
    }

    @Override
    public void advance(PlayerInput input) {
      session.advance(Input.of(input));
    }

    @Override
    public void flush() {
      session.flush();
    }

    @Override
    public double speed() {
      return session.speed();
    }

    @Override
    public int seat() {
      boolean answersInput =
          session instanceof HostSession
              || (session.isPlaying() && engine.fork().simulation().isPresent());
      return participants()
          .filter(each -> each.local() && answersInput)
          .flatMap(each -> each.seats().stream())
          .findFirst()
          .orElse(-1);
    }

    @Override
    public int pingMillis() {
      return participants().filter(Participant::local).mapToInt(Participant::pingMillis).sum();
    }

    private Stream<Participant> participants() {
      return session.status() instanceof Status.InSession in
          ? in.participants().stream()
          : Stream.empty();
    }

    @Override
    public long ticksAhead() {
      long confirmed = engine.inspect(Simulation::tick).orElseThrow();
      return engine.fork().simulation().map(fork -> fork.tick() - confirmed).orElse(0L);
    }

    @Override
    public Map<String, Object> shown() {
      return engine
          .ask(game -> engine.fork().simulation().map(Simulation::game).orElse(game).state())
          .orElseThrow();
    }

    @Override
    public Standing standing() {
      Session.Report report = session.report();
      return new Standing(
          report.tick(), report.check(), report.desyncs(), report.bytesIn(), report.bytesOut());
    }

    @Override
    public void leave() {
      if (ends.remove(this)) {
        try (engine) {
          session.close();
        }
      }
    }

    @Override
    public void marked(Participant who, float x, float y) {}

    @Override
    public void corrected() {
      corrected = true;
    }
  }
}
