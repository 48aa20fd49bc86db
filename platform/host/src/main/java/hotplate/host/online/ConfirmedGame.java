package hotplate.host.online;

import hotplate.api.game.Game;
import hotplate.api.problem.ProblemException;
import hotplate.host.online.wire.Blobs;
import hotplate.host.online.wire.ConfirmedTick;
import hotplate.host.online.wire.GameSetup;
import hotplate.host.online.wire.Link;
import hotplate.host.online.wire.MalformedException;
import hotplate.host.online.wire.Message;
import hotplate.host.online.wire.StateBlob;
import hotplate.host.run.Engine;
import hotplate.host.run.GameStart;
import hotplate.host.run.HostServices;
import hotplate.host.simulation.GameState;
import hotplate.host.simulation.PinnedContent;
import hotplate.host.simulation.Simulation;
import hotplate.host.simulation.TickRecord;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** A guest's copy of the host's game: it plays what the host has sent, in the host's order. */
final class ConfirmedGame {
  /** Further behind than this, a fresh state is quicker than catching up. */
  private static final int MOST_BEHIND_TICKS = 30 * Game.TICKS_PER_SECOND;

  private static final int CAUGHT_UP_TICKS = 12;

  /** In shares of cabin air: where a guest's overlay has drifted visibly from the host's air. */
  private static final double MOST_AIR_DRIFT = 0.05;

  private static final int AIR_REFRESH_TICKS = 30 * Game.TICKS_PER_SECOND;

  private final HostServices services;
  private final Engine engine;
  private final Link link;
  private final Downloads downloads;
  private final SetupFetcher fetcher;
  private final Prediction prediction;
  private final DesyncReport desyncs;
  private final Session.Events events;

  /** Syncs, reloads, and ticks one at a time. */
  private final Deque<Message> queue = new ArrayDeque<>();

  private long tick;
  private long receivedTick;
  private long sync;
  private long syncTick;
  private int missingBlobs;
  private boolean open;
  private boolean announced;
  private boolean askedForSync;

  /** Whether ticks are of no use until the next sync. */
  private boolean skipping = true;

  private boolean leaving;
  private Optional<PinnedContent> reload = Optional.empty();

  ConfirmedGame(
      HostServices services,
      Engine engine,
      Link link,
      Downloads downloads,
      SetupFetcher fetcher,
      Prediction prediction,
      Session.Events events) {
    this.services = services;
    this.engine = engine;
    this.link = link;
    this.downloads = downloads;
    this.fetcher = fetcher;
    this.prediction = prediction;
    this.events = events;
    desyncs = new DesyncReport(services);
  }

  /** Whether the engine's game is the session's. */
  boolean isOpen() {
    return open;
  }

  /** Whether the host has been told that this machine has the latest game, and has caught up. */
  boolean isLoaded() {
    return announced;
  }

  /** Whether it waits for a blob or for the player. */
  boolean isFetching() {
    return queue.peek() instanceof Message.Sync || queue.peek() instanceof Message.Reload;
  }

  /** Whether all that has come has been played. */
  boolean isUpToDate() {
    return open && tick == receivedTick;
  }

  long tick() {
    return tick;
  }

  long receivedTick() {
    return receivedTick;
  }

  int desyncs() {
    return desyncs.count();
  }

  boolean wantsToLeave() {
    return leaving;
  }

  void receive(Message message) {
    if (message instanceof Message.Sync next) {
      if (!open || skipping) {
        queue.clear();
      }
      skipping = false;
      receivedTick = next.tick();
      queue.add(next);
    } else if (message instanceof Message.Ticks batch) {
      receivedTick += batch.ticks().size();
      if (!skipping) {
        batch.ticks().forEach(each -> queue.add(new Message.Ticks(List.of(each))));
      }
    } else if (!skipping) {
      queue.add(message);
    }
    if (queue.size() > MOST_BEHIND_TICKS) {
      startOver();
    }
  }

  private void startOver() {
    queue.clear();
    skipping = true;
    askedForSync = false;
    askForSync(-1);
  }

  /** Drops what is queued, up to the last sync in it if there is one. */
  private void skip() {
    while (!queue.isEmpty()) {
      queue.remove();
      if (queue.peek() instanceof Message.Sync) {
        return;
      }
    }
    queue.clear();
    skipping = true;
  }

  private void askForSync(long differedAtTick) {
    if (!askedForSync) {
      askedForSync = true;
      link.send(new Message.Resync(differedAtTick));
    }
  }

  /** Plays at most this many ticks, and none beyond {@code lastTick}. */
  void play(int mostTicks, long lastTick) {
    if (downloads.takeGone()) {
      if (++missingBlobs > 3) {
        throw new ProblemException(
            "the host cannot send a pack or a bundle of its game",
            "it may be over 256 MB; ask the host");
      }
      startOver();
    }
    for (int left = mostTicks; left > 0 && !queue.isEmpty() && !leaving; ) {
      Message next = queue.peek();
      if (next instanceof Message.Ticks one) {
        if (tick >= lastTick) {
          break;
        }
        queue.remove();
        play(one.ticks().get(0));
        left--;
      } else if (next instanceof Message.Sync state ? !load(state) : !load((Message.Reload) next)) {
        break;
      }
    }
    if (open
        && !skipping
        && !announced
        && receivedTick - tick <= CAUGHT_UP_TICKS
        && !isFetching()) {
      announced = true;
      link.send(new Message.Loaded(sync));
    }
  }

  private void play(ConfirmedTick confirmed) {
    TickRecord record = confirmed.toRecord();
    Optional<TickRecord> played = engine.tick(reload.map(record::withReload).orElse(record));
    reload = Optional.empty();
    if (played.isEmpty()) {
      link.send(
          new Message.Failed(
              sync, engine.halt().orElse("").replaceFirst("(?s), so the game.*", ".")));
      queue.addFirst(new Message.Ticks(List.of(confirmed)));
      skip();
      return;
    }
    tick++;
    boolean pressed = prediction.confirm(confirmed, played.get());
    leaving |= engine.takeLeaving() && pressed;
    engine.deliverCopied(pressed);
    if (!played.get().check().equals(confirmed.check()) && !askedForSync) {
      desyncs.open(tick, engine.inspect(Simulation::stateWithoutSolver));
      askForSync(tick);
    } else if (!confirmed.check().isEmpty()
        && tick - syncTick > AIR_REFRESH_TICKS
        && engine.inspect(Simulation::airDrift).orElse(0.0) > MOST_AIR_DRIFT) {
      askForSync(-1);
    }
  }

  private boolean load(Message.Reload next) {
    next.blobs().forEach(blob -> downloads.put(Blobs.hash(blob), blob));
    Optional<SetupFetcher.Fetched> fetched = fetcher.fetch(next.setup(), true);
    if (fetched.isPresent()) {
      queue.remove();
      reload = Optional.of(fetched.get().content());
      fetcher.tidy(fetched.get().setup());
    }
    return fetched.isPresent();
  }

  private boolean load(Message.Sync next) {
    Optional<SetupFetcher.Fetched> fetched = fetcher.fetch(next.setup(), false);
    boolean stateHere = downloads.get(next.state()).isPresent();
    boolean differedHere = next.differed().isEmpty() || downloads.get(next.differed()).isPresent();
    if (fetched.isEmpty()
        || fetcher.blob(next.state(), "the game").isEmpty()
        || !stateHere
        || !differedHere) {
      return false;
    }
    GameSetup setup = fetched.get().setup();
    GameState state = StateBlob.read(downloads.get(next.state()).orElseThrow());
    desyncs.close(
        setup.launch(),
        Optional.of(next.differed())
            .filter(hash -> !hash.isEmpty())
            .flatMap(downloads::get)
            .map(StateBlob::read));
    fetcher.tidy(setup);
    sync = next.number();
    announced = false;
    askedForSync = false;
    missingBlobs = 0;
    reload = Optional.empty();
    try {
      open(setup, GameStart.joining(setup.launch(), state, fetched.get().content()));
    } catch (ProblemException failure) {
      link.send(new Message.Failed(sync, String.valueOf(failure.getMessage())));
      skip();
      return true;
    }
    queue.remove();
    tick = next.tick();
    syncTick = tick;
    prediction.restart(tick, next.applied());
    return true;
  }

  private void open(GameSetup setup, GameStart start) {
    boolean sameRules =
        open
            && setup.rules().equals(engine.rules())
            && setup.launch().game().equals(engine.launch().game());
    if (!sameRules) {
      open = false;
      engine.end();
      events.replaced();
      fetcher.install(setup);
    }
    // Its ticks install, delete and agree to things, so no other machine may steer it.
    MalformedException.require(
        !services.games().require(setup.launch().game()).provider().isMenu(), "it hosts the menu");
    engine.open(start);
    open = true;
  }
}
