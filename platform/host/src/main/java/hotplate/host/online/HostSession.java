package hotplate.host.online;

import hotplate.api.game.Launch;
import hotplate.api.input.Controls;
import hotplate.api.input.Input;
import hotplate.api.online.Participant;
import hotplate.api.online.Status;
import hotplate.api.problem.Problem;
import hotplate.api.words.Text;
import hotplate.host.online.wire.InputChange;
import hotplate.host.online.wire.Message;
import hotplate.host.online.wire.SeatInput;
import hotplate.host.online.wire.TickInput;
import hotplate.host.run.Engine;
import hotplate.host.run.HostServices;
import hotplate.host.simulation.Simulation;
import hotplate.host.simulation.TickRecord;
import hotplate.net.Announcement;
import hotplate.net.Connection;
import hotplate.net.Invite;
import hotplate.net.Listener;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.Executor;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** The hosting end of a session. It orders everyone's input into ticks, and waits for nobody. */
public final class HostSession implements Session {
  private static final long ROSTER_NANOS = 1_000_000_000L;

  /**
   * How to host.
   *
   * @param players people at this machine
   * @param waitFor how many guests must be in before the first tick
   * @param announced whether the local network is told, so that people may ask without an invite
   */
  public record Options(String name, int players, int waitFor, boolean announced) {}

  private final HostServices services;
  private final Engine engine;
  private final Listener listener;
  private final Options options;
  private final LongSupplier clock;
  private final Executor worker;
  private final Admission admission;
  private final Lobby lobby;
  private final Offers offers;
  private final Publisher publisher;
  private final GuestMessages messages;
  private final InputQueue own = new InputQueue();
  private final WindDown windDown = new WindDown();
  private boolean closed;
  private long tick;
  private int connections;
  private boolean started;
  private long rosterNanos;
  private boolean leaving;
  private boolean pressedHere;
  private @Nullable Ending ending;

  /** The input of a tick that failed is kept for the version that mends it. */
  private @Nullable TickInput unplayed;

  /** Hosts the engine's game, which must be open. The clock gives nanoseconds. */
  public HostSession(
      HostServices services,
      Engine engine,
      Listener listener,
      Options options,
      LongSupplier clock,
      Executor worker,
      Events events) {
    this.services = services;
    this.engine = engine;
    this.listener = listener;
    this.options = options;
    this.clock = clock;
    this.worker = worker;
    admission = new Admission(options.announced());
    lobby = new Lobby(admission, services.notices(), clock, options.name());
    offers = new Offers(services);
    publisher = new Publisher(engine, lobby, offers);
    messages = new GuestMessages(engine, lobby, publisher, events, this::followRestart);
    lobby.reseat(engine.controls().maxPlayers(), options.players());
    started = options.waitFor() == 0;
    rosterNanos = clock.getAsLong() - ROSTER_NANOS;
  }

  /** Empty until the addresses are known. It changes when a guest is removed. */
  public Optional<Invite> invite() {
    return listener.reachability().isDone()
        ? Optional.of(new Invite(listener.addresses(), listener.keyHash(), admission.secret()))
        : Optional.empty();
  }

  /** Why some guests cannot come. */
  public Optional<Problem> unreachable() {
    return listener.reachability().getNow(Optional.empty());
  }

  @Override
  public void poll() {
    long now = clock.getAsLong();
    for (Optional<Connection> next = listener.accept();
        next.isPresent();
        next = listener.accept()) {
      lobby.add(new RemoteGuest(++connections, next.get(), offers, worker, now));
    }
    for (RemoteGuest guest : lobby.connected()) {
      messages.receive(guest, tick, now);
    }
    started |= lobby.count(RemoteGuest.Stage.PLAYING) >= options.waitFor();
    followRestart();
    publisher.sync(tick, now);
  }

  private boolean followRestart() {
    boolean restarted = publisher.takeRestart();
    if (restarted && engine.controls().maxPlayers() != lobby.seats().capacity()) {
      lobby.reseat(engine.controls().maxPlayers(), options.players());
      unplayed = null;
    }
    // A swap's trial lasts until every player's machine has loaded it.
    services
        .trials()
        .hold(
            lobby.guests().stream()
                .anyMatch(
                    guest ->
                        guest.stage == RemoteGuest.Stage.PLAYING
                            && (guest.needsSync || guest.syncLoaded != guest.syncSent)));
    return restarted;
  }

  @Override
  public void advance(Input local) {
    // What is pressed while the game stands still would otherwise all happen when it goes on.
    if (isRunning() || own.size() == 0) {
      own.add(new InputChange(own.received() + 1, tick, SeatInput.of(local, engine.controls())));
    }
    if (!isRunning()) {
      return;
    }
    followRestart();
    publisher.sync(tick, clock.getAsLong());
    TickInput input = unplayed != null ? unplayed : gather();
    Optional<TickRecord> played = engine.tick(input.toRecord());
    unplayed = played.isPresent() ? null : input;
    if (played.isPresent()) {
      tick++;
      if (!followRestart()) {
        publisher.publish(tick, input, played.get());
      }
      leaving |= engine.takeLeaving() && meansHost(input);
      engine.deliverCopied(pressedHere);
    }
  }

  private boolean isRunning() {
    return started && engine.halt().isEmpty();
  }

  private TickInput gather() {
    var inputs = new HashMap<Integer, List<SeatInput>>();
    inputs.put(Lobby.HOST_ID, take(Lobby.HOST_ID, "", own));
    for (RemoteGuest guest : lobby.guests()) {
      if (guest.hello.players() > 0) {
        inputs.put(guest.id, take(guest.id, guest.hello.token(), guest.input));
      } else {
        guest.input.take(tick);
      }
    }
    pressedHere =
        inputs.getOrDefault(Lobby.HOST_ID, List.of()).stream().anyMatch(SeatInput::hasPresses);
    return lobby.seats().arrange(inputs);
  }

  /** Someone who has no seat yet gets one by pressing a button, as at one screen. */
  private List<SeatInput> take(int id, String token, InputQueue queue) {
    List<SeatInput> players = queue.take(tick);
    for (int player = lobby.seats().seatsOf(id).size(); player < players.size(); player++) {
      if (!players.get(player).player().pressed().isEmpty()) {
        lobby.seat(id, token, player + 1);
      }
    }
    return players;
  }

  /** A guest's press takes only that guest out; with no press at all, the game itself has ended. */
  private boolean meansHost(TickInput input) {
    return pressedHere || input.seats().stream().noneMatch(SeatInput::hasPresses);
  }

  @Override
  public void flush() {
    long now = clock.getAsLong();
    publisher.flush(!isRunning());
    if (lobby.takeChanged() || now - rosterNanos >= ROSTER_NANOS) {
      rosterNanos = now;
      List<Participant> participants = lobby.participants();
      var roster = new Message.Roster(participants, standstill(false));
      lobby.guests().forEach(guest -> guest.send(roster));
      listener.describe(
          new Announcement(
              engine.title(),
              options.name(),
              participants.stream().mapToInt(each -> each.seats().size()).sum()));
    }
    for (RemoteGuest guest : lobby.guests()) {
      guest.answer(isRunning(), now);
      messages.guarded(guest, guest.uploads::flush);
    }
  }

  /** The host's own screen shows a crash in full, and its paths are not for guests. */
  private String standstill(boolean forHost) {
    long missing = options.waitFor() - lobby.count(RemoteGuest.Stage.PLAYING);
    if (!started) {
      return Text.plural("Waiting for {0} more guest.", "Waiting for {0} more guests.", missing)
          .toString();
    }
    return engine.halt().isEmpty() || forHost
        ? ""
        : Text.mark("The game has stopped on the host, and goes on once it is mended.");
  }

  @Override
  public void mark(float x, float y) {
    messages.mark(lobby.participants().get(0), x, y);
  }

  /** Lets in or turns away someone who has asked. */
  public void admit(int id, boolean admitted) {
    lobby
        .find(id)
        .filter(guest -> guest.stage == RemoteGuest.Stage.ASKING)
        .ifPresent(
            admitted
                ? lobby::admit
                : guest -> lobby.refuse(guest, Text.mark("The host has not let you in.")));
  }

  public void remove(int id) {
    lobby.find(id).filter(RemoteGuest::isIn).ifPresent(lobby::remove);
  }

  @Override
  public Controls controls(Controls game) {
    return OnlineControls.of(game);
  }

  @Override
  public int devicePlayers(Launch launch) {
    return Math.max(1, options.players());
  }

  @Override
  public OptionalInt playerAt(int seat) {
    int player = lobby.seats().seatsOf(Lobby.HOST_ID).indexOf(seat);
    return player < 0 ? OptionalInt.empty() : OptionalInt.of(player);
  }

  @Override
  public boolean isPlaying() {
    return true;
  }

  @Override
  public long ticks() {
    return tick;
  }

  @Override
  public boolean wantsToLeave() {
    return leaving;
  }

  @Override
  public Status status() {
    String trouble =
        (standstill(true) + " " + unreachable().map(Problem::sentence).orElse("")).strip();
    return new Status.InSession(
        true, invite().map(Invite::text).orElse(""), trouble, lobby.participants(), lobby.asking());
  }

  @Override
  public Optional<Ending> ending() {
    return Optional.ofNullable(ending);
  }

  @Override
  public Report report() {
    return new Report(
        lobby.seats().seatsOf(Lobby.HOST_ID).stream().map(seat -> seat + 1).toList(),
        tick,
        engine.inspect(Simulation::check).orElse(""),
        messages.desyncs(),
        0,
        lobby.bytesIn(),
        lobby.bytesOut());
  }

  /**
   * Ends the game, and sends players what they still lack to reach its last tick. Call it again
   * while it returns true, and then {@link #close}.
   */
  public boolean windDown() {
    long now = clock.getAsLong();
    if (ending == null) {
      followRestart();
      publisher.sync(tick, now);
      windDown.start(lobby.guests(), now);
      end();
    }
    return windDown.poll(now);
  }

  private void end() {
    if (ending == null) {
      ending = new Ending("", false);
      services.trials().hold(false);
      lobby.connected().forEach(guest -> guest.send(new Message.End()));
    }
  }

  @Override
  public void close() {
    end();
    if (!closed) {
      closed = true;
      windDown.stop();
      listener.close();
    }
  }
}
