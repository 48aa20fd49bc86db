package hotplate.bench.online;

import static hotplate.api.game.Game.TICKS_PER_SECOND;

import hotplate.api.input.PlayerInput;
import hotplate.api.problem.ProblemException;
import hotplate.host.offscreen.OffscreenSession;
import hotplate.host.offscreen.OffscreenSession.Link;
import hotplate.host.offscreen.OffscreenSession.Standing;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** A host and its guests, which take turns on this thread at 60 frames a second of real time. */
final class Party {
  private static final long FRAME_NANOS = 1_000_000_000L / TICKS_PER_SECOND;
  private static final int PATIENCE_SECONDS = 30;

  /** As in the frame loop: a machine that falls further behind plays slower. */
  private static final int MOST_TICKS_A_FRAME = TICKS_PER_SECOND / 4;

  private final OffscreenSession session;
  private final Link link;
  private final Subject subject;
  private final Random seeds;
  private final PlayedMachine host;
  private final List<PlayedMachine> guests = new ArrayList<>();
  private final List<GuestFrame> frames = new ArrayList<>();
  private long lastFrame = System.nanoTime() / FRAME_NANOS;

  Party(OffscreenSession session, Link link, Subject subject) {
    this.subject = subject;
    this.session = session;
    this.link = link;
    seeds = new Random(link.seed());
    host = played(session.host(), true);
  }

  private PlayedMachine played(OffscreenSession.Machine machine, boolean stick) {
    var player = new ScriptedPlayer(seeds.nextLong(), stick, subject.buttons());
    return new PlayedMachine(machine, player, subject.hasCrew());
  }

  /** Lets the host's crewmates work for some game time, as fast as can be. */
  void skip(int seconds) {
    for (int tick = 0; tick < seconds * TICKS_PER_SECOND; tick++) {
      host.machine().advance(PlayerInput.NONE);
    }
    lastFrame = System.nanoTime() / FRAME_NANOS;
  }

  /** Adds a guest, and returns the milliseconds from dialling to playing. */
  double join() {
    long began = System.nanoTime();
    var guest =
        played(
            session.join(
                new Link(
                    link.roundTripMillis(), link.jitterMillis(), link.loss(), seeds.nextLong())),
            guests.size() % 2 == 1);
    guests.add(guest);
    playUntil("a guest has joined", () -> guest.machine().seat() >= 0);
    return (System.nanoTime() - began) / 1e6;
  }

  void dropLastGuest() {
    guests.remove(guests.size() - 1).machine().leave();
    playUntil("the host has seen a guest leave", () -> session.guests() == guests.size());
  }

  /** Returns the frames of all the guests. */
  List<GuestFrame> play(double seconds) {
    frames.clear();
    long end = System.nanoTime() + (long) (seconds * 1e9);
    do {
      frame();
    } while (System.nanoTime() < end);
    return List.copyOf(frames);
  }

  List<Standing> guestStandings() {
    return guests.stream().map(guest -> guest.machine().standing()).toList();
  }

  /** Plays on until each guest's digest can be set beside the host's of the same tick. */
  boolean digestsAreEqual() {
    var checks = new HashMap<Long, String>();
    var waiting = new ArrayList<>(guests);
    var differing = new ArrayList<Standing>();
    playUntil(
        "the guests have caught up",
        () -> {
          Standing hosts = host.machine().standing();
          checks.put(hosts.tick(), hosts.check());
          for (PlayedMachine guest : List.copyOf(waiting)) {
            Standing own = guest.machine().standing();
            String check = checks.get(own.tick());
            if (check != null) {
              waiting.remove(guest);
              if (check.isEmpty() || !check.equals(own.check())) {
                differing.add(own);
              }
            }
          }
          return waiting.isEmpty();
        });
    return differing.isEmpty();
  }

  private void playUntil(String event, BooleanSupplier happened) {
    long end = System.nanoTime() + PATIENCE_SECONDS * 1_000_000_000L;
    while (!happened.getAsBoolean()) {
      if (System.nanoTime() > end) {
        throw new ProblemException(
            "gave up after waiting " + PATIENCE_SECONDS + " s until " + event,
            "try a better link, or a quieter machine");
      }
      frame();
    }
  }

  private void frame() {
    long due = (lastFrame + 1) * FRAME_NANOS;
    while (System.nanoTime() < due) {
      LockSupport.parkNanos(due - System.nanoTime());
    }
    long now = System.nanoTime() / FRAME_NANOS;
    int elapsedTicks = (int) Math.min(MOST_TICKS_A_FRAME, now - lastFrame);
    lastFrame = now;
    var unused = host.frame(elapsedTicks);
    guests.forEach(guest -> guest.frame(elapsedTicks).ifPresent(frames::add));
  }
}
