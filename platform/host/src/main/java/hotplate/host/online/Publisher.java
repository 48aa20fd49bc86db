package hotplate.host.online;

import hotplate.api.game.Game;
import hotplate.host.online.wire.ConfirmedTick;
import hotplate.host.online.wire.Message;
import hotplate.host.online.wire.StateBlob;
import hotplate.host.online.wire.TickInput;
import hotplate.host.run.Engine;
import hotplate.host.simulation.GameState;
import hotplate.host.simulation.PinnedContent;
import hotplate.host.simulation.Simulation;
import hotplate.host.simulation.TickRecord;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a host's guests supplied with its game: the state when they need it, and then each tick.
 */
final class Publisher {
  private static final long SYNC_GAP_NANOS = 1_000_000_000L;

  /** How many seconds back a guest's report of a desync can be answered with the state then. */
  private static final int KEPT_CHECKS = 10;

  /** Ticks go in pairs, which halves what the packets' headers cost. */
  private static final int BATCH_TICKS = 2;

  private static final int MOST_BATCH_TICKS = 64;

  private final Engine engine;
  private final Lobby lobby;
  private final Offers offers;
  private final NavigableMap<Long, GameState> checked = new TreeMap<>();
  private long syncs;
  private long epoch;
  private @Nullable PinnedContent sentContent;
  private long sentAnswers;

  Publisher(Engine engine, Lobby lobby, Offers offers) {
    this.engine = engine;
    this.lobby = lobby;
    this.offers = offers;
    epoch = engine.epoch();
  }

  /** Whether the game has been swapped, rolled back or loaded; every guest then needs it anew. */
  boolean takeRestart() {
    if (engine.epoch() == epoch) {
      return false;
    }
    epoch = engine.epoch();
    sentContent = null;
    for (RemoteGuest guest : lobby.guests()) {
      guest.needsSync = true;
      guest.syncSent = 0;
    }
    return true;
  }

  /** Queues the tick that has led to {@code tick} for each guest whose game stands before it. */
  void publish(long tick, TickInput input, TickRecord played) {
    List<RemoteGuest> following =
        lobby.guests().stream().filter(guest -> guest.syncSent > 0).toList();
    if (following.isEmpty()) {
      return;
    }
    followContent();
    String check = "";
    if (tick % Game.TICKS_PER_SECOND == 0) {
      check = engine.inspect(Simulation::check).orElse("");
      engine.inspect(Simulation::stateWithoutSolver).ifPresent(state -> checked.put(tick, state));
      checked.headMap(tick - (long) KEPT_CHECKS * Game.TICKS_PER_SECOND).clear();
    }
    for (RemoteGuest guest : following) {
      guest.unsent.add(
          new ConfirmedTick(input, played.readings().orElseThrow(), check, guest.input.applied()));
      if (guest.unsent.size() >= MOST_BATCH_TICKS) {
        guest.sendTicks();
      }
    }
  }

  /** Tells guests of an edit, and of each answer that the game has had for the first time. */
  private void followContent() {
    PinnedContent now = engine.content();
    long answers = now.answerCount();
    if (!now.equals(sentContent) || answers != sentAnswers) {
      sentContent = now;
      sentAnswers = answers;
      Message reload =
          Message.Reload.enclosing(
              offers.offer(engine.launch(), engine.rules(), now), offers.fresh());
      lobby.guests().stream()
          .filter(guest -> guest.syncSent > 0)
          .forEach(guest -> guest.send(reload));
    }
  }

  Optional<GameState> stateAt(long tick) {
    return Optional.ofNullable(checked.get(tick));
  }

  /**
   * Sends the game, as it is after {@code tick} ticks, to those who need it and may have it yet.
   */
  void sync(long tick, long nowNanos) {
    List<RemoteGuest> due =
        lobby.guests().stream()
            .filter(
                guest ->
                    guest.needsSync
                        && (guest.syncSent == 0
                            || nowNanos - guest.lastSyncNanos >= SYNC_GAP_NANOS))
            .toList();
    if (due.isEmpty() || engine.halt().isPresent()) {
      return;
    }
    Optional<GameState> state = engine.inspect(Simulation::state);
    // A game reads more content when it restores than when it plays, and guests need all of it.
    engine.fork().renew();
    engine.fork().close();
    if (state.isEmpty() || engine.epoch() != epoch) {
      return;
    }
    followContent();
    String blob = offers.offer(StateBlob.write(state.get(), ++syncs));
    // Offered again, since states may have crowded it out.
    String setup = offers.offer(engine.launch(), engine.rules(), engine.content());
    for (RemoteGuest guest : due) {
      String differed =
          guest.differed.map(then -> offers.offer(StateBlob.write(then, syncs))).orElse("");
      guest.send(new Message.Sync(syncs, tick, guest.input.applied(), setup, blob, differed));
      guest.differed = Optional.empty();
      guest.needsSync = false;
      guest.syncSent = syncs;
      guest.lastSyncNanos = nowNanos;
    }
  }

  /** Sends the ticks that have gathered; all of them if no more are coming for now. */
  void flush(boolean all) {
    lobby.guests().stream()
        .filter(guest -> all || guest.unsent.size() >= BATCH_TICKS)
        .forEach(RemoteGuest::sendTicks);
  }
}
