package hotplate.host.drive;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import hotplate.api.input.Action;
import hotplate.api.input.Input;
import hotplate.api.online.Online;
import hotplate.api.online.Status;
import hotplate.api.problem.ProblemException;
import hotplate.api.seat.OnlineActions;
import hotplate.api.storage.AtomicFiles;
import hotplate.host.online.BorrowedPacks;
import hotplate.host.online.GuestSession;
import hotplate.host.online.HostSession;
import hotplate.host.online.Session;
import hotplate.host.online.wire.Blobs;
import hotplate.host.online.wire.Message;
import hotplate.host.run.Engine;
import hotplate.host.run.GameStart;
import hotplate.host.run.HostServices;
import hotplate.host.run.Presence;
import hotplate.host.store.FileProblems;
import hotplate.net.Connection;
import hotplate.net.Invite;
import hotplate.net.Listener;
import hotplate.net.Network;
import java.io.IOException;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A run's online play: it begins and ends sessions, and hands them this machine's input. */
public final class OnlinePlay implements AutoCloseable {
  private final HostServices services;
  private final Run run;
  private final Engine engine;
  private final boolean headless;
  private final long lastTick;
  private final NearbyGames nearby = new NearbyGames(this::network);
  private @Nullable BorrowedPacks packs;
  private @Nullable Active active;
  private String lastEnding = "";
  private String shownInvite = "";

  private record Active(Session session, OnlineRequest request, SessionScreen screen) {}

  /** A guest leaves {@code lastTick} ticks after it has joined. */
  OnlinePlay(HostServices services, Run run, Engine engine, boolean headless, long lastTick) {
    this.services = services;
    this.run = run;
    this.engine = engine;
    this.headless = headless;
    this.lastTick = lastTick;
  }

  private Network network() {
    return services.registry().resident(Network.class);
  }

  public Optional<Session> session() {
    return Optional.ofNullable(active).map(Active::session);
  }

  Optional<HostSession> hosting() {
    return session().filter(HostSession.class::isInstance).map(HostSession.class::cast);
  }

  Optional<GuestSession> joined() {
    return session().filter(GuestSession.class::isInstance).map(GuestSession.class::cast);
  }

  NearbyGames nearby() {
    return nearby;
  }

  BorrowedPacks packs() {
    packs = packs == null ? new BorrowedPacks(services) : packs;
    return packs;
  }

  Status status() {
    return session().map(Session::status).orElseGet(() -> new Status.Offline(lastEnding));
  }

  /** Shows why something that the menu asked for has not worked. */
  void noteFailure(ProblemException problem) {
    lastEnding = String.valueOf(problem.getMessage());
  }

  /**
   * Opens a port and starts a game, in that order.
   *
   * @throws ProblemException if either fails
   */
  public void host(GameStart start, OnlineRequest.Host request) {
    finish();
    Listener listener = network().listen(request.reach());
    try {
      run.open(start);
    } catch (ProblemException e) {
      listener.close();
      throw e;
    }
    begin(
        request,
        events ->
            new HostSession(
                services,
                engine,
                listener,
                request.options(),
                System::nanoTime,
                ForkJoinPool.commonPool(),
                events));
    if (!request.printsInvite()) {
      run.pauseScreen().open(true);
    }
  }

  /** Starts to join. The menu shows how that goes, until the host's game takes its place. */
  public void join(OnlineRequest.Join request) {
    finish();
    // The same for each visit to one session, and of no use in following a machine to another.
    String token =
        Blobs.hash(
            (services.machine().get() + HexFormat.of().formatHex(request.keyHash()))
                .getBytes(UTF_8));
    var hello =
        new Message.Hello(
            Message.PROTOCOL,
            HexFormat.of().formatHex(request.secret()),
            token,
            request.name(),
            request.players());
    var options =
        new GuestSession.Options(
            hello,
            request.trusting(),
            !headless,
            request.endsRun() ? lastTick : Message.MAX_NUMBER);
    if (!engine.isOpen()) {
      showOnlinePage();
    }
    CompletableFuture<Connection> dialling = network().dial(request.addresses(), request.keyHash());
    begin(
        request,
        events ->
            new GuestSession(
                services, engine, dialling, options, packs(), System::nanoTime, events));
  }

  private void begin(OnlineRequest request, Function<Session.Events, Session> maker) {
    var screen = new SessionScreen(services, engine, run.pauseScreen(), !headless, this::status);
    Session session = maker.apply(screen);
    active = new Active(session, request, screen);
    lastEnding = "";
    shownInvite = "";
    engine.present(session);
    engine.pictures().layer(Optional.of(screen));
  }

  private void showOnlinePage() {
    engine.open(
        GameStart.anew(
            run.navigation().menuLaunch(Map.of(Online.PAGE_OPTION, Online.ONLINE_PAGE))));
  }

  /** Takes what has arrived; for the start of each frame. */
  void poll() {
    nearby.poll();
    Active now = active;
    if (now == null) {
      return;
    }
    Session session = now.session();
    session.poll();
    if (!engine.isOpen()) {
      showOnlinePage();
    }
    if (session instanceof HostSession host
        && now.request() instanceof OnlineRequest.Host request) {
      host.invite()
          .map(Invite::text)
          .filter(text -> !text.equals(shownInvite))
          .ifPresent(text -> show(text, host, request));
    }
    if (session instanceof GuestSession guest && guest.isPlaying() && guest.isAsking()) {
      run.pauseScreen().open(true);
    }
    if (session.wantsToLeave() || session.ending().isPresent()) {
      leave();
    }
  }

  private void show(String invite, HostSession host, OnlineRequest.Host request) {
    boolean first = shownInvite.isEmpty();
    shownInvite = invite;
    if (request.inviteFile().isPresent()) {
      try {
        AtomicFiles.write(request.inviteFile().get(), (invite + "\n").getBytes(UTF_8));
      } catch (IOException e) {
        throw FileProblems.unwritable(request.inviteFile().get(), e);
      }
    }
    // Not through the log, since the invite is a secret.
    if (request.printsInvite()) {
      System.err.println("Guests join with: " + Product.command() + " join " + invite);
      host.unreachable()
          .filter(unused -> first)
          .ifPresent(problem -> System.err.println(problem.sentence()));
    }
  }

  /** Whether the session's game is the one that gets the ticks. */
  boolean isPlaying() {
    return session().filter(Session::isPlaying).isPresent();
  }

  /** Lets a tick pass in the session. */
  void advance(Input local) {
    Active now = requireNonNull(active);
    if (pressed(local, OnlineActions.MARKER)) {
      now.session().mark(local.pointer().x(), local.pointer().y());
    } else if (engine.halt().isPresent() && !headless && pressed(local, Action.BACK.id())) {
      run.later(this::leave);
    }
    now.session().advance(local);
  }

  private static boolean pressed(Input input, String action) {
    return input.players().stream().anyMatch(player -> player.pressed().contains(action));
  }

  /** Sends what is due; for each frame, after its ticks. */
  void flush() {
    session().ifPresent(Session::flush);
  }

  /** Ends the session, and goes to the menu or, where that was all that the run was for, quits. */
  void leave() {
    Active now = active;
    if (now == null) {
      return;
    }
    if (headless || (now.request() instanceof OnlineRequest.Join join && join.endsRun())) {
      windDown();
      run.quit();
    } else {
      finish();
      if (!engine.isOpen() || !engine.inMenu()) {
        showOnlinePage();
      }
    }
  }

  /** Ends the session and forgets it. A guest's game is closed, and its own bundles come back. */
  void finish() {
    Active now = active;
    if (now == null) {
      return;
    }
    now.session().close();
    lastEnding = now.session().ending().orElseThrow().sentence();
    now.screen().close();
    engine.pictures().layer(Optional.empty());
    if (now.session() instanceof GuestSession guest) {
      if (guest.isPlaying()) {
        engine.end();
      }
      guest.giveBack();
    }
    active = null;
    engine.present(Presence.OFFLINE);
  }

  /** Closes the session, once a host's players have reached its last tick or it has given up. */
  private void windDown() {
    while (hosting().filter(HostSession::windDown).isPresent()) {
      LockSupport.parkNanos(2_000_000);
    }
    session().ifPresent(Session::close);
  }

  /** Ends the session for a run that is over, and leaves its game open for a last look. */
  public Optional<Session.Ending> end() {
    windDown();
    if (packs != null) {
      packs.offers().forEach(System.err::println);
    }
    return session().flatMap(Session::ending);
  }

  @Override
  public void close() {
    nearby.close();
    finish();
  }
}
