package hotplate.host.online;

import hotplate.api.game.Game;
import hotplate.api.input.Controls;
import hotplate.api.online.Participant;
import hotplate.host.online.wire.ConfirmedTick;
import hotplate.host.online.wire.Datagrams;
import hotplate.host.online.wire.InputChange;
import hotplate.host.online.wire.Link;
import hotplate.host.online.wire.MalformedException;
import hotplate.host.online.wire.Message;
import hotplate.host.simulation.GameState;
import hotplate.net.Channel;
import hotplate.net.Connection;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** What a host knows of one connection, and the limits that it holds the peer to. */
final class RemoteGuest {
  private static final long SECOND = 1_000_000_000L;
  private static final long ANSWER_NANOS = SECOND / 10;

  /** A change for a later tick than this many ahead is played early. */
  private static final int MOST_TICKS_AHEAD = 2 * Game.TICKS_PER_SECOND;

  private static final int MOST_WAITING_CHANGES = 512;
  private static final int MOST_UNREAD_BYTES = 4 << 20;
  private static final int BAD_PING_MILLIS = 250;

  /** How far it has come. */
  enum Stage {
    /** It has yet to say hello. */
    NEW(5),
    /** The person who hosts has yet to answer. */
    ASKING(120),
    /** It is in, and fetches the game. */
    LOADING(30),
    PLAYING(20);

    /** How long it may be silent. */
    final int patienceSeconds;

    Stage(int patienceSeconds) {
      this.patienceSeconds = patienceSeconds;
    }
  }

  final int id;
  final Link link;
  final Uploads uploads;
  final InputQueue input = new InputQueue();
  final RateLimit markers;
  final List<ConfirmedTick> unsent = new ArrayList<>();

  Stage stage = Stage.NEW;
  Message.Hello hello = new Message.Hello(0, "", "", "", 0);
  String name = "";

  /** The number of the last sync that it was sent, and of the last that it has loaded. */
  long syncSent;

  long syncLoaded;
  boolean needsSync;
  long lastSyncNanos;
  Optional<GameState> differed = Optional.empty();

  private final RateLimit messages;
  private final RateLimit datagrams;
  private long heardNanos;
  private long answeredNanos;
  private long answers;
  private int pingMillis;
  private boolean lossy;
  private @Nullable Arrival latest;

  private record Arrival(long sentMicros, long nanos, long tick) {
    /**
     * Up to a constant, how many ticks the guest must be ahead for such a datagram to be in time.
     */
    double lateness() {
      return tick - sentMicros * 1e-6 * Game.TICKS_PER_SECOND;
    }
  }

  RemoteGuest(int id, Connection connection, Offers offers, Executor worker, long nowNanos) {
    this.id = id;
    link = new Link(connection, Link.GUEST_MESSAGE_BYTES);
    uploads = new Uploads(link, offers, worker);
    messages = new RateLimit(20, 200, nowNanos);
    datagrams = new RateLimit(240, 1200, nowNanos);
    markers = new RateLimit(1, 3, nowNanos);
    heardNanos = nowNanos;
    answeredNanos = nowNanos - ANSWER_NANOS;
  }

  boolean isIn() {
    return stage == Stage.LOADING || stage == Stage.PLAYING;
  }

  void enter(Stage next, long nowNanos) {
    stage = next;
    heardNanos = nowNanos;
  }

  Optional<Message> poll(long nowNanos) {
    Optional<Message> message = link.poll();
    MalformedException.require(
        message.isEmpty() || messages.take(nowNanos), "it sends too many messages");
    return message;
  }

  /** Takes its datagrams, before {@code tick} is played. */
  void receiveInput(long tick, Controls controls, long nowNanos) {
    for (Optional<byte[]> bytes = link.connection().poll(Channel.DATAGRAM);
        bytes.isPresent();
        bytes = link.connection().poll(Channel.DATAGRAM)) {
      MalformedException.require(datagrams.take(nowNanos), "it sends too many datagrams");
      if (!isIn()) {
        continue;
      }
      Datagrams.Inputs inputs = Datagrams.readInputs(bytes.get());
      heardNanos = nowNanos;
      pingMillis = inputs.pingMillis();
      lossy = inputs.lossy();
      var arrival = new Arrival(inputs.sentMicros(), nowNanos, tick);
      latest = latest == null || arrival.lateness() > latest.lateness() ? arrival : latest;
      for (InputChange change : inputs.changes()) {
        if (stage == Stage.PLAYING
            && change.number() > input.received()
            && input.size() < MOST_WAITING_CHANGES) {
          input.add(
              new InputChange(
                  change.number(),
                  Math.min(change.tick(), tick + MOST_TICKS_AHEAD),
                  change.players().stream().map(player -> player.within(controls)).toList()));
        }
      }
    }
    MalformedException.require(
        link.connection().poll(Channel.BULK).isEmpty(), "it sends what nobody asked for");
  }

  void answer(boolean running, long nowNanos) {
    if (latest != null && nowNanos - answeredNanos >= ANSWER_NANOS) {
      var answer =
          new Datagrams.Answer(
              ++answers,
              latest.sentMicros(),
              (nowNanos - latest.nanos()) / 1000,
              latest.tick(),
              running,
              input.received());
      link.connection().send(Channel.DATAGRAM, Datagrams.write(answer));
      answeredNanos = nowNanos;
      latest = null;
    }
  }

  /** Sends a message, after the ticks that came before it. */
  void send(Message message) {
    sendTicks();
    link.send(message);
  }

  void sendTicks() {
    if (!unsent.isEmpty()) {
      link.send(new Message.Ticks(unsent));
      unsent.clear();
    }
  }

  boolean isSilent(long nowNanos) {
    return nowNanos - heardNanos > SECOND;
  }

  boolean hasStalled(long nowNanos) {
    return nowNanos - heardNanos > stage.patienceSeconds * SECOND
        || link.connection().queuedBytes(Channel.CONTROL) > MOST_UNREAD_BYTES;
  }

  Participant participant(List<Integer> seats, long nowNanos) {
    Participant.Link quality =
        stage != Stage.PLAYING
            ? Participant.Link.JOINING
            : lossy || pingMillis > BAD_PING_MILLIS || isSilent(nowNanos)
                ? Participant.Link.BAD
                : Participant.Link.GOOD;
    return new Participant(id, name, seats, pingMillis, quality, false);
  }
}
