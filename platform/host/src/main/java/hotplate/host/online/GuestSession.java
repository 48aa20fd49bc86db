package hotplate.host.online;

import hotplate.api.game.Game;
import hotplate.api.game.Launch;
import hotplate.api.input.Controls;
import hotplate.api.input.Input;
import hotplate.api.online.Status;
import hotplate.api.problem.ProblemException;
import hotplate.api.words.Text;
import hotplate.host.bundle.Failures;
import hotplate.host.online.wire.Link;
import hotplate.host.online.wire.MalformedException;
import hotplate.host.online.wire.Message;
import hotplate.host.online.wire.SeatInput;
import hotplate.host.run.Engine;
import hotplate.host.run.HostServices;
import hotplate.host.simulation.Effect;
import hotplate.host.simulation.Simulation;
import hotplate.net.Connection;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** A guest's end of a session: it sends its input, follows the host's ticks, and predicts. */
public final class GuestSession implements Session {
  private static final long SECOND_MICROS = 1_000_000;

  /** From the start of dialling. */
  private static final long WELCOME_MICROS = 12 * SECOND_MICROS;

  /** What the host gets to answer the hello in, however long dialling has taken. */
  private static final long LEAST_WELCOME_MICROS = 4 * SECOND_MICROS;

  private static final int CATCH_UP_TICKS = 3;

  /** How far behind the newest tick a watcher stays, so that jitter does not show. */
  private static final int WATCHING_TICKS = 6;

  /** The name of the save that a guest is left with. */
  public static final String SAVE = "online";

  /**
   * How to join.
   *
   * @param trusting whether the host's code may run without a question
   * @param asks whether there is a player to put that question to
   * @param lastTick how many ticks after joining it leaves
   */
  public record Options(Message.Hello hello, boolean trusting, boolean asks, long lastTick) {}

  /** All that exists once the host has been reached. */
  private record Connected(
      Link link, Downloads downloads, SetupFetcher fetcher, ConfirmedGame game) {}

  private final HostServices services;
  private final Engine engine;
  private final CompletableFuture<Connection> dialling;
  private final CompletableFuture<Link> greeted;
  private final Options options;
  private final BorrowedPacks packs;
  private final LongSupplier nanos;
  private final long startNanos;
  private final Events events;
  private final GuestClock clock = new GuestClock();
  private final Prediction prediction;
  private final InputSender sender;
  private final RemoteHost host;
  private @Nullable Connected connected;
  private long welcomeByMicros = Long.MAX_VALUE;
  private long joinedTick = -1;
  private int frameTicks;
  private @Nullable Ending ending;

  /** The clock gives nanoseconds. */
  public GuestSession(
      HostServices services,
      Engine engine,
      CompletableFuture<Connection> dialling,
      Options options,
      BorrowedPacks packs,
      LongSupplier nanos,
      Events events) {
    this.services = services;
    this.engine = engine;
    this.dialling = dialling;
    this.options = options;
    this.packs = packs;
    this.nanos = nanos;
    this.events = events;
    startNanos = nanos.getAsLong();
    prediction = new Prediction(engine);
    sender = new InputSender(prediction, clock);
    host = new RemoteHost(clock, sender, prediction, events, this::micros);
    greeted = dialling.thenApply(connection -> greet(connection, options.hello()));
  }

  /** On the dialling thread: a window's first frames can take longer than a host waits for it. */
  private static Link greet(Connection connection, Message.Hello hello) {
    var link = new Link(connection, Link.HOST_MESSAGE_BYTES);
    link.send(hello);
    return link;
  }

  private long micros() {
    return (nanos.getAsLong() - startNanos) / 1000;
  }

  @Override
  public void poll() {
    if (ending != null) {
      return;
    }
    try {
      if (connected == null && greeted.isDone()) {
        connect(greeted.join());
      }
      if (connected != null) {
        host.receive(connected.link(), connected.game());
        connected.downloads().poll();
        follow(connected);
      }
      if (!host.hasWelcomed() && !host.hasBeenAsked() && micros() > welcomeByMicros) {
        end(
            new Ending(
                Text.mark(
                    "The host does not answer; check that its game is still running, and try again."),
                true));
      }
    } catch (MalformedException nonsense) {
      LoggerFactory.getLogger(GuestSession.class).info("The host is not understood", nonsense);
      end(
          new Ending(
              Text.format(
                  "The host is not understood ({0}); both should update Hotplate.",
                  nonsense.getMessage()),
              true));
    } catch (ProblemException | CompletionException failure) {
      end(new Ending(Failures.describe(failure) + ".", true));
    }
  }

  private void connect(Link link) {
    welcomeByMicros = Math.max(WELCOME_MICROS, micros() + LEAST_WELCOME_MICROS);
    var downloads = new Downloads(link);
    var fetcher = new SetupFetcher(services, downloads, packs, options.trusting());
    connected =
        new Connected(
            link,
            downloads,
            fetcher,
            new ConfirmedGame(services, engine, link, downloads, fetcher, prediction, events));
  }

  private void follow(Connected now) {
    ConfirmedGame game = now.game();
    Ending coming = host.ending().orElse(null);
    long lastTick = joinedTick < 0 ? Long.MAX_VALUE : joinedTick + options.lastTick();
    boolean paced = isWatching() && game.isLoaded() && coming == null;
    game.play(
        coming != null
            ? Integer.MAX_VALUE
            : CATCH_UP_TICKS * (game.isLoaded() ? 1 : 4) + 2 * frameTicks,
        paced ? Math.min(lastTick, clock.tick()) : lastTick);
    frameTicks = 0;
    if (game.isLoaded() && joinedTick < 0) {
      joinedTick = game.tick();
    }
    clock.reach(game.tick());
    List<String> unagreed = now.fetcher().unagreed();
    if (coming != null) {
      // The host goes on sending what is being fetched, for a while.
      boolean noMore = host.isGone() || !unagreed.isEmpty();
      boolean atEnd = game.isUpToDate() && (noMore || !game.isFetching());
      if (coming.failed() || atEnd || game.tick() >= lastTick || game.wantsToLeave()) {
        end(coming);
      } else if (noMore) {
        end(new Ending(Text.mark("The host ended the game before this copy had it."), true));
      }
    } else if (game.tick() >= lastTick) {
      end(new Ending("", false));
    } else if (!unagreed.isEmpty() && !options.asks()) {
      end(
          new Ending(
              "The host runs code that this machine has not agreed to: "
                  + String.join(", ", unagreed)
                  + ". Code has no sandbox; if you trust the host, join with --trust.",
              true));
    }
  }

  private boolean isWatching() {
    return options.hello().players() == 0;
  }

  @Override
  public void advance(Input local) {
    // Counted while joining too, or a machine with long frames would never catch up.
    frameTicks++;
    if (connected == null || !isPlaying() || joinedTick < 0) {
      return;
    }
    if (!isWatching()) {
      sender.note(SeatInput.of(local, engine.controls()));
    }
    if (isWatching() ? clock.tick() < connected.game().receivedTick() : clock.isRunning()) {
      clock.advance();
    }
  }

  @Override
  public void flush() {
    Connected now = connected;
    if (now == null || ending != null || !host.hasWelcomed()) {
      return;
    }
    now.downloads().flush();
    long micros = micros();
    if (isWatching()) {
      clock.steer((double) (now.game().receivedTick() - WATCHING_TICKS));
    } else {
      clock.steerAhead(micros, frameTicks);
    }
    sender.flush(now.link().connection(), micros);
    predict();
  }

  /** The part of {@link #flush} that brings the game that is shown up to date. */
  public void predict() {
    if (isPlaying()
        && joinedTick >= 0
        && engine.halt().isEmpty()
        && prediction.update(clock.tick())) {
      events.corrected();
    }
  }

  @Override
  public double speed() {
    return isPlaying() ? clock.speed() : 1;
  }

  @Override
  public boolean isPlaying() {
    return connected != null && connected.game().isOpen();
  }

  /** Whether the player must be asked about the host's code. */
  public boolean isAsking() {
    return connected != null && !connected.fetcher().unagreed().isEmpty();
  }

  /** Runs the host's code, or leaves. */
  public void answer(boolean trusted) {
    if (connected != null && isAsking() && trusted) {
      connected.fetcher().trustHost();
    } else if (isAsking()) {
      end(new Ending(Text.mark("You have not agreed to the host's code, and have left."), false));
    }
  }

  @Override
  public long ticks() {
    return joinedTick < 0 ? -1 : clock.tick() - joinedTick;
  }

  @Override
  public void mark(float x, float y) {
    if (connected != null && host.hasWelcomed()) {
      connected.link().send(new Message.Marker(host.guestId(), x, y));
    }
  }

  @Override
  public boolean wantsToLeave() {
    return connected != null && connected.game().wantsToLeave();
  }

  @Override
  public Status status() {
    Connected now = connected;
    if (now == null || !host.hasWelcomed()) {
      return new Status.Joining(
          host.hasBeenAsked()
              ? Text.mark("Waiting for the host to let you in")
              : Text.mark("Calling the host"),
          -1);
    }
    if (isAsking()) {
      return new Status.Asking(host.name(), now.fetcher().unagreed());
    }
    if (!isPlaying()
        || (now.game().isFetching()
            && now.game().receivedTick() - now.game().tick() > Game.TICKS_PER_SECOND)) {
      return now.fetcher().progress();
    }
    return host.status();
  }

  @Override
  public Controls controls(Controls game) {
    return OnlineControls.of(game);
  }

  @Override
  public int devicePlayers(Launch launch) {
    return Math.max(1, options.hello().players());
  }

  @Override
  public OptionalInt playerAt(int seat) {
    int player = host.seats().indexOf(seat);
    return player < 0 ? OptionalInt.empty() : OptionalInt.of(player);
  }

  @Override
  public List<Effect> outstanding(List<Effect> effects) {
    return isPlaying() ? prediction.withoutHeard(effects) : effects;
  }

  /** A player keeps scores and progress. No file is written by a name that others can steer. */
  @Override
  public boolean stores(Effect effect) {
    return !isWatching() && !(effect instanceof Effect.Export);
  }

  @Override
  public Optional<Ending> ending() {
    return Optional.ofNullable(ending);
  }

  @Override
  public Report report() {
    Optional<Connected> now = Optional.ofNullable(connected);
    return new Report(
        host.seats().stream().map(seat -> seat + 1).toList(),
        now.map(each -> each.game().tick()).orElse(0L),
        isPlaying() ? engine.inspect(Simulation::check).orElse("") : "",
        now.map(each -> each.game().desyncs()).orElse(0),
        prediction.rollbacks(),
        now.map(each -> each.link().connection().bytesIn()).orElse(0L),
        now.map(each -> each.link().connection().bytesOut()).orElse(0L));
  }

  @Override
  public void close() {
    end(new Ending("", false));
  }

  private void end(Ending how) {
    if (ending != null) {
      return;
    }
    ending = how;
    dialling.cancel(false);
    if (connected != null) {
      connected.link().send(new Message.End());
      connected.link().connection().close();
    } else {
      dialling.thenAccept(Connection::close).exceptionally(cancelled -> null).join();
    }
    if (isPlaying()) {
      engine.fork().close();
      Optional<String> saved = save();
      if (!how.sentence().isEmpty() && saved.isPresent()) {
        ending = new Ending(how.sentence() + " " + saved.get(), how.failed());
      }
    }
  }

  private Optional<String> save() {
    try {
      return engine
          .save()
          .filter(save -> !save.caption().isEmpty())
          .map(
              save -> {
                services.saves().write(SAVE, save);
                return Text.format("The game is saved as '{0}'; you can host it from there.", SAVE);
              });
    } catch (ProblemException refusal) {
      return Optional.of(String.valueOf(refusal.getMessage()));
    }
  }

  /** Goes back to this machine's own bundles and packs. No game may be open. */
  public void giveBack() {
    if (connected != null) {
      connected.fetcher().giveBack();
    }
  }
}
