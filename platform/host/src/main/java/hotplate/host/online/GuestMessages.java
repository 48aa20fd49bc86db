package hotplate.host.online;

import hotplate.api.online.Participant;
import hotplate.api.words.Text;
import hotplate.host.online.wire.MalformedException;
import hotplate.host.online.wire.Message;
import hotplate.host.run.Engine;
import java.util.Optional;
import org.slf4j.LoggerFactory;

/** A host's answers to what its guests say. */
final class GuestMessages {
  private final Engine engine;
  private final Lobby lobby;
  private final Publisher publisher;
  private final Session.Events events;
  private final Runnable swapUndone;
  private int desyncs;

  /** {@code swapUndone} runs once a swap that failed on a guest has been rolled back. */
  GuestMessages(
      Engine engine, Lobby lobby, Publisher publisher, Session.Events events, Runnable swapUndone) {
    this.engine = engine;
    this.lobby = lobby;
    this.publisher = publisher;
    this.events = events;
    this.swapUndone = swapUndone;
  }

  /** How often a guest has said that its game differed. */
  int desyncs() {
    return desyncs;
  }

  /** Drops the guest if the work finds that it has broken the protocol. */
  void guarded(RemoteGuest guest, Runnable work) {
    try {
      work.run();
    } catch (MalformedException nonsense) {
      LoggerFactory.getLogger(GuestMessages.class)
          .info("Dropped {}", guest.link.connection().remoteAddress(), nonsense);
      guest.send(
          new Message.Refused(
              Text.format("The host has dropped this copy, because {0}.", nonsense.getMessage())));
      lobby.drop(guest, Text.format("they were dropped, because {0}", nonsense.getMessage()));
    }
  }

  /** Takes all that has come from a guest, before {@code tick} is played. */
  void receive(RemoteGuest guest, long tick, long now) {
    guarded(guest, () -> listenTo(guest, tick, now));
  }

  private void listenTo(RemoteGuest guest, long tick, long now) {
    // Asked first, so that whatever came before the end is still read.
    Optional<String> lost = guest.link.connection().closed();
    for (Optional<Message> next = guest.poll(now);
        next.isPresent();
        next = lobby.find(guest.id).isPresent() ? guest.poll(now) : Optional.empty()) {
      handle(guest, next.get(), now);
    }
    guest.receiveInput(tick, engine.controls(), now);
    if (lost.isPresent()) {
      lobby.drop(guest, lost.get());
    } else if (guest.hasStalled(now)) {
      lobby.refuse(
          guest,
          guest.stage == RemoteGuest.Stage.ASKING
              ? Text.mark("The host has not answered; ask them to look at their screen.")
              : Text.mark("The host has dropped this copy, because it stopped answering."));
    }
  }

  private void handle(RemoteGuest guest, Message message, long now) {
    if (message instanceof Message.End) {
      lobby.drop(guest, "");
    } else if (guest.stage == RemoteGuest.Stage.NEW && message instanceof Message.Hello hello) {
      lobby.greet(guest, hello);
    } else if (!guest.isIn()) {
      throw new MalformedException("it spoke before it was let in");
    } else if (message instanceof Message.Want want) {
      guest.uploads.add(want.hashes());
    } else if (message instanceof Message.Loaded loaded) {
      guest.syncLoaded = loaded.sync();
      if (guest.stage == RemoteGuest.Stage.LOADING) {
        lobby.start(guest);
      }
    } else if (message instanceof Message.Resync resync) {
      guest.needsSync = true;
      guest.differed = publisher.stateAt(resync.differedAtTick());
      if (resync.differedAtTick() >= 0) {
        desyncs++;
        LoggerFactory.getLogger(GuestMessages.class)
            .info("{}'s game differed at tick {}", guest.name, resync.differedAtTick());
      }
    } else if (message instanceof Message.Failed failed) {
      answerFailure(guest, failed);
    } else if (message instanceof Message.Marker marker) {
      if (guest.markers.take(now)) {
        mark(lobby.participant(guest), marker.x(), marker.y());
      }
    } else {
      throw new MalformedException("it sent what only a host sends");
    }
  }

  private void answerFailure(RemoteGuest guest, Message.Failed failed) {
    if (failed.sync() != guest.syncSent) {
      return;
    }
    boolean undone =
        guest.stage == RemoteGuest.Stage.PLAYING
            && engine.undoSwap("it failed on " + guest.name + "'s machine: " + failed.reason());
    if (undone) {
      swapUndone.run();
    } else {
      guest.send(
          new Message.Refused(
              Text.format("The host's game does not run here: {0}", failed.reason())));
      lobby.drop(guest, Text.mark("the game does not run on their machine"));
    }
  }

  /** Shows "over here" on every machine. */
  void mark(Participant who, float x, float y) {
    events.marked(who, x, y);
    lobby.guests().forEach(guest -> guest.send(new Message.Marker(who.id(), x, y)));
  }
}
