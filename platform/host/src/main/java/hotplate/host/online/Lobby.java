package hotplate.host.online;

import hotplate.api.online.Participant;
import hotplate.api.words.Text;
import hotplate.host.online.wire.Message;
import hotplate.host.run.Notices;
import hotplate.net.Connection;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import org.slf4j.LoggerFactory;

/** A host's connections: who is let in, who sits where, and who has gone. */
final class Lobby {
  static final int HOST_ID = 0;
  private static final int MOST_WATCHERS = 8;
  private static final int MOST_ASKING = 4;
  private static final int MOST_NEW = 16;

  private final Admission admission;
  private final Notices notices;
  private final LongSupplier clock;
  private final String hostName;
  private final List<RemoteGuest> connected = new ArrayList<>();
  private SeatTable seats = new SeatTable(1);
  private boolean changed;
  private long bytesInOfDeparted;
  private long bytesOutOfDeparted;

  Lobby(Admission admission, Notices notices, LongSupplier clock, String hostName) {
    this.admission = admission;
    this.notices = notices;
    this.clock = clock;
    this.hostName = hostName;
  }

  SeatTable seats() {
    return seats;
  }

  /** Everyone who is connected, in a list that may be walked while they go. */
  List<RemoteGuest> connected() {
    return List.copyOf(connected);
  }

  List<RemoteGuest> guests() {
    return connected.stream().filter(RemoteGuest::isIn).toList();
  }

  long count(RemoteGuest.Stage stage) {
    return connected.stream().filter(guest -> guest.stage == stage).count();
  }

  /** Seats everyone afresh, for a game with this many seats. */
  void reseat(int capacity, int hostPlayers) {
    seats = new SeatTable(capacity);
    seat(HOST_ID, "", hostPlayers);
    guests().stream()
        .filter(guest -> guest.stage == RemoteGuest.Stage.PLAYING)
        .forEach(guest -> seat(guest.id, guest.hello.token(), guest.hello.players()));
  }

  /** Gives a participant this many seats in all, as far as there are any. */
  void seat(int id, String token, int players) {
    while (seats.seatsOf(id).size() < players && seats.claim(id, token)) {
      changed = true;
    }
  }

  void add(RemoteGuest stranger) {
    // The oldest gives way, so that silent connections cannot keep a real guest out.
    if (count(RemoteGuest.Stage.NEW) >= MOST_NEW) {
      connected.stream()
          .filter(each -> each.stage == RemoteGuest.Stage.NEW)
          .findFirst()
          .ifPresent(each -> drop(each, ""));
    }
    connected.add(stranger);
  }

  void greet(RemoteGuest guest, Message.Hello hello) {
    guest.hello = hello;
    guest.name = hello.name().isEmpty() ? "Guest" : hello.name();
    Admission.Verdict verdict = admission.judge(hello);
    if (verdict instanceof Admission.Refuse refuse) {
      refuse(guest, refuse.reason());
    } else if (verdict instanceof Admission.Admit) {
      admit(guest);
    } else if (count(RemoteGuest.Stage.ASKING) >= MOST_ASKING) {
      refuse(guest, Text.mark("Too many are asking to join; try again in a moment."));
    } else {
      guest.enter(RemoteGuest.Stage.ASKING, clock.getAsLong());
      guest.send(new Message.Knocked());
      LoggerFactory.getLogger(Lobby.class).info("{} asks to join", guest.name);
    }
  }

  void admit(RemoteGuest guest) {
    // One who comes back after a crash may be here before the old connection has timed out.
    guests().stream()
        .filter(
            old ->
                old.hello.token().equals(guest.hello.token())
                    && old.stage == RemoteGuest.Stage.PLAYING)
        .filter(old -> old.isSilent(clock.getAsLong()))
        .forEach(old -> refuse(old, Text.mark("This machine has joined again.")));
    Optional<String> full = noRoomFor(guest.hello.players());
    if (full.isPresent()) {
      refuse(guest, full.get());
      return;
    }
    String wished = guest.name;
    List<String> names =
        Stream.concat(Stream.of(hostName), guests().stream().map(each -> each.name)).toList();
    for (int copy = 2; names.stream().anyMatch(guest.name::equalsIgnoreCase); copy++) {
      guest.name = wished + " " + copy;
    }
    admission.remember(guest.hello.token());
    guest.enter(RemoteGuest.Stage.LOADING, clock.getAsLong());
    guest.needsSync = true;
    guest.send(new Message.Welcome(guest.id));
    LoggerFactory.getLogger(Lobby.class).info("{} is let in", guest.name);
    changed = true;
  }

  private Optional<String> noRoomFor(int players) {
    if (players == 0) {
      return guests().stream().filter(guest -> guest.hello.players() == 0).count() < MOST_WATCHERS
          ? Optional.empty()
          : Optional.of(
              Text.format("The game has {0} watchers already; try again later.", MOST_WATCHERS));
    }
    int promised =
        guests().stream()
            .filter(guest -> guest.stage == RemoteGuest.Stage.LOADING)
            .mapToInt(guest -> seatsFor(guest.hello.players()))
            .sum();
    int room = Math.max(0, seats.room() - promised);
    return seatsFor(players) <= room && guests().size() < Message.MAX_PARTICIPANTS - 1
        ? Optional.empty()
        : Optional.of(
            (room == 0
                    ? Text.mark("The game is full")
                    : Text.format("The game has room for {0} more to play", room))
                + "; "
                + Text.mark("join as a watcher instead (on the command line, with --watch)."));
  }

  private int seatsFor(int players) {
    return seats.capacity() == 1 ? Math.min(1, players) : players;
  }

  /** Seats a guest whose game has loaded. */
  void start(RemoteGuest guest) {
    guest.enter(RemoteGuest.Stage.PLAYING, clock.getAsLong());
    seat(guest.id, guest.hello.token(), guest.hello.players());
    changed = true;
    notices.tell(
        guest.hello.players() == 0
            ? Text.format("{0} is watching.", guest.name)
            : Text.format("{0} has joined.", guest.name));
  }

  void remove(RemoteGuest guest) {
    admission.remove(guest.hello.token());
    guest.send(new Message.Refused(Text.mark("The host has removed you from the game.")));
    drop(guest, Text.mark("you have removed them, and the invite has changed"));
  }

  void refuse(RemoteGuest guest, String reason) {
    guest.send(new Message.Refused(reason));
    drop(guest, "");
  }

  /** Closes a connection; {@code why} is a clause for the host's player, or empty. */
  void drop(RemoteGuest guest, String why) {
    if (!connected.remove(guest)) {
      return;
    }
    Connection connection = guest.link.connection();
    connection.close();
    bytesInOfDeparted += connection.bytesIn();
    bytesOutOfDeparted += connection.bytesOut();
    seats.release(guest.id);
    if (guest.isIn()) {
      changed = true;
      notices.tell(
          why.isEmpty()
              ? Text.format("{0} has left.", guest.name)
              : Text.format("{0} has left: {1}.", guest.name, why));
    }
  }

  /** Whether anyone has come, gone or changed seats since the last call. */
  boolean takeChanged() {
    boolean was = changed;
    changed = false;
    return was;
  }

  List<Participant> participants() {
    var host =
        new Participant(HOST_ID, hostName, seats.seatsOf(HOST_ID), 0, Participant.Link.GOOD, true);
    return Stream.concat(Stream.of(host), guests().stream().map(this::participant)).toList();
  }

  List<Participant> asking() {
    return connected.stream()
        .filter(guest -> guest.stage == RemoteGuest.Stage.ASKING)
        .map(this::participant)
        .toList();
  }

  Participant participant(RemoteGuest guest) {
    return guest.participant(seats.seatsOf(guest.id), clock.getAsLong());
  }

  Optional<RemoteGuest> find(int id) {
    return connected.stream().filter(guest -> guest.id == id).findFirst();
  }

  long bytesIn() {
    return bytesInOfDeparted
        + connected.stream().mapToLong(guest -> guest.link.connection().bytesIn()).sum();
  }

  long bytesOut() {
    return bytesOutOfDeparted
        + connected.stream().mapToLong(guest -> guest.link.connection().bytesOut()).sum();
  }
}
