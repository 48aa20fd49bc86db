package hotplate.host.online;

import hotplate.api.online.Participant;
import hotplate.api.online.Status;
import hotplate.api.words.Text;
import hotplate.host.online.wire.Datagrams;
import hotplate.host.online.wire.Link;
import hotplate.host.online.wire.MalformedException;
import hotplate.host.online.wire.Message;
import hotplate.net.Channel;
import hotplate.net.Connection;
import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * What a guest has heard from its host: whether it is in, who else is, and how the session ends.
 */
final class RemoteHost {
  private static final long SECOND_MICROS = 1_000_000;
  private static final long SILENCE_MICROS = 60 * SECOND_MICROS;

  private final GuestClock clock;
  private final InputSender sender;
  private final Prediction prediction;
  private final Session.Events events;
  private final LongSupplier micros;
  private Message.Roster roster = new Message.Roster(List.of(), "");
  private List<Integer> seats = List.of();
  private int id = -1;
  private boolean knocked;

  /** How long nothing had come from the host at the last poll, however slow the frame since. */
  private long silenceMicros;

  private long heardMicros;
  private boolean gone;
  private Session.@Nullable Ending ending;

  RemoteHost(
      GuestClock clock,
      InputSender sender,
      Prediction prediction,
      Session.Events events,
      LongSupplier micros) {
    this.clock = clock;
    this.sender = sender;
    this.prediction = prediction;
    this.events = events;
    this.micros = micros;
  }

  boolean hasWelcomed() {
    return id >= 0;
  }

  /** Whether the person who hosts has been asked to let this machine in. */
  boolean hasBeenAsked() {
    return knocked;
  }

  /** Whether nothing more will come. */
  boolean isGone() {
    return gone;
  }

  /** This machine's id as a participant, once it is welcomed. */
  int guestId() {
    return id;
  }

  /** This machine's seats. */
  List<Integer> seats() {
    return seats;
  }

  String name() {
    return participant(Lobby.HOST_ID).map(Participant::name).orElse(Text.mark("The host"));
  }

  /** How the session ends, once the ticks that have come are played. */
  Optional<Session.Ending> ending() {
    return Optional.ofNullable(ending);
  }

  /** Takes the messages and datagrams that have come, and hands the game its own. */
  void receive(Link link, ConfirmedGame game) {
    Connection connection = link.connection();
    // Asked first, so that whatever came before the end is still read.
    Optional<String> closed = connection.closed();
    for (Optional<Message> next = ending == null ? link.poll() : Optional.empty();
        next.isPresent();
        next = ending == null ? link.poll() : Optional.empty()) {
      heardMicros = micros.getAsLong();
      handle(next.get(), game);
    }
    for (Optional<byte[]> next = connection.poll(Channel.DATAGRAM);
        next.isPresent();
        next = connection.poll(Channel.DATAGRAM)) {
      Datagrams.Answer answer = Datagrams.readAnswer(next.get());
      heardMicros = micros.getAsLong();
      clock.note(answer, heardMicros);
      sender.acknowledge(answer.received());
    }
    silenceMicros = micros.getAsLong() - heardMicros;
    gone = closed.isPresent() || (hasWelcomed() && silenceMicros > SILENCE_MICROS);
    if (ending == null && gone) {
      ending =
          new Session.Ending(
              Text.format(
                  "The connection to the host is lost ({0}).",
                  closed.orElse(Text.mark("it has stopped answering"))),
              true);
    }
  }

  private void handle(Message message, ConfirmedGame game) {
    if (message instanceof Message.Refused refused) {
      ending = new Session.Ending(refused.reason(), true);
    } else if (message instanceof Message.End) {
      ending = new Session.Ending(Text.mark("The host has ended the game."), false);
    } else if (id < 0 && message instanceof Message.Knocked) {
      knocked = true;
    } else if (id < 0 && message instanceof Message.Welcome welcome && welcome.id() > 0) {
      id = welcome.id();
    } else if (id < 0) {
      throw new MalformedException("it plays before it has said welcome");
    } else if (message instanceof Message.Roster next) {
      roster = next;
      seats = participant(id).map(Participant::seats).orElse(List.of());
      prediction.seat(seats);
    } else if (message instanceof Message.Marker marker) {
      participant(marker.participant())
          .ifPresent(who -> events.marked(who, marker.x(), marker.y()));
    } else if (message instanceof Message.Sync
        || message instanceof Message.Reload
        || message instanceof Message.Ticks) {
      game.receive(message);
    } else {
      throw new MalformedException("it sent what only a guest sends");
    }
  }

  private Optional<Participant> participant(int wanted) {
    return roster.participants().stream().filter(each -> each.id() == wanted).findFirst();
  }

  /** The host's roster, with this machine's own view of its connection. */
  Status.InSession status() {
    boolean silent = silenceMicros > SECOND_MICROS;
    return new Status.InSession(
        false,
        "",
        silent ? Text.mark("Nothing comes from the host; waiting.") : roster.trouble(),
        roster.participants().stream()
            .map(
                each ->
                    each.id() != id
                        ? each
                        : new Participant(
                            id,
                            each.name(),
                            each.seats(),
                            clock.pingMillis(),
                            silent ? Participant.Link.BAD : each.link(),
                            true))
            .toList(),
        List.of());
  }
}
