package hotplate.host.online;

import hotplate.api.game.Game;
import hotplate.api.input.Input;
import hotplate.api.online.Participant;
import hotplate.api.online.Status;
import hotplate.api.storage.AtomicFiles;
import hotplate.api.storage.Folders;
import hotplate.host.run.Engine;
import hotplate.host.run.HostServices;
import hotplate.host.run.Notices;
import hotplate.host.run.RunOptions;
import hotplate.host.run.ShownNotices;
import hotplate.host.store.SaveFolder;
import hotplate.testkit.Inputs;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** One copy of Hotplate in a simulated session: an engine, a frame loop and a player. */
final class Machine implements Session.Events {
  private static final double TICK_NANOS = 1e9 / Game.TICKS_PER_SECOND;

  final int number;
  final HostServices services;
  final Engine engine;
  final List<String> markers = new ArrayList<>();
  private final Deque<Input> planned = new ArrayDeque<>();
  Session session;
  SimulatedLink link;

  /** How much faster its clock runs than true time. */
  double drift;

  long frameNanos = (long) TICK_NANOS;
  long nextFrameNanos;
  int pressesMade;

  /** What its players do in a tick for which nothing is planned. */
  Supplier<Input> habit = () -> Inputs.IDLE;

  private long lastFrameNanos = -1;
  private double owedTicks;

  Machine(int number, HostServices shared, Path home, RunOptions.Storing storing) {
    this.number = number;
    Folders folders = Folders.under(home);
    SaveFolder.Disk disk =
        storing == RunOptions.Storing.NOTHING ? (file, bytes) -> {} : AtomicFiles::write;
    services =
        new HostServices(
            shared.registry(),
            shared.installation(),
            shared.diagnosis(),
            shared.jars(),
            shared.recordedJars(),
            shared.games(),
            shared.trials(),
            new Notices(),
            new SaveFolder(folders.saves(), disk, () -> "machine " + number),
            shared.machine(),
            folders,
            shared.scratch(),
            shared.log());
    engine = new Engine(services, new RunOptions(true, 8, 8, "", false, storing));
  }

  void plan(Input input) {
    planned.add(input);
  }

  /** Presses this machine's own action in its next tick. */
  void press() {
    plan(Inputs.tap(Relay.actionOf(number)));
  }

  /** As the frame loop does. */
  void frame(long nowNanos) {
    double elapsed = lastFrameNanos < 0 ? TICK_NANOS : (nowNanos - lastFrameNanos) * (1 + drift);
    lastFrameNanos = nowNanos;
    nextFrameNanos = nowNanos + frameNanos;
    session.poll();
    if (session.wantsToLeave()) {
      session.close();
    }
    if (session.ending().isPresent()) {
      return;
    }
    owedTicks = Math.min(15, owedTicks + elapsed / TICK_NANOS * session.speed());
    for (; owedTicks >= 1; owedTicks--) {
      if (session.ticks() >= 0) {
        Input input = planned.isEmpty() ? habit.get() : planned.remove();
        pressesMade +=
            Collections.frequency(input.player(0).pressed(), Relay.actionOf(number).id());
        session.advance(input);
      } else if (session.isPlaying()) {
        session.advance(Inputs.IDLE);
      }
    }
    session.flush();
  }

  /** A fact of the confirmed game. */
  int confirmed(String key) {
    return fact(engine.ask(Game::state).orElseThrow(), key);
  }

  /** A fact of the game that is on screen. */
  int shown(String key) {
    return engine
        .fork()
        .simulation()
        .map(fork -> fact(fork.game().state(), key))
        .orElseGet(() -> confirmed(key));
  }

  private static int fact(Map<String, Object> state, String key) {
    return (Integer) state.getOrDefault(key, 0);
  }

  String ending() {
    return session.ending().orElseThrow().sentence();
  }

  List<String> notices() {
    return ShownNotices.of(services.notices());
  }

  Status.InSession status() {
    return (Status.InSession) session.status();
  }

  @Override
  public void marked(Participant who, float x, float y) {
    markers.add(who.name() + " at " + x);
  }
}
