package hotplate.host.online;

import hotplate.host.online.wire.ConfirmedTick;
import hotplate.host.online.wire.InputChange;
import hotplate.host.online.wire.SeatInput;
import hotplate.host.online.wire.SeatInputs;
import hotplate.host.online.wire.TickInput;
import hotplate.host.run.Engine;
import hotplate.host.simulation.Effect;
import hotplate.host.simulation.Simulation;
import hotplate.host.simulation.TickRecord;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/**
 * The game that a guest sees: the confirmed one, played on with this machine's own input and a
 * guess at everyone else's. It steps no air, and is rebuilt when a guess turns out wrong.
 */
final class Prediction {
  /** Beyond this the picture stands still, so that a rebuild's cost has a bound. */
  static final int MOST_TICKS = 90;

  private final Engine engine;
  private final SoundLedger sounds = new SoundLedger();

  /** The ticks after the confirmed one, as they were guessed. */
  private final Deque<TickRecord> guessed = new ArrayDeque<>();

  /** This machine's changes that no confirmed tick holds yet. */
  private final Deque<InputChange> unconfirmed = new ArrayDeque<>();

  private InputChange lastApplied = new InputChange(0, 0, List.of());
  private InputQueue own = new InputQueue();
  private TickInput others = TickInput.NOBODY;
  private List<Integer> seats = List.of();
  private long confirmedTick;
  private boolean wrong;
  private boolean hasTurn;
  private long rollbacks;

  Prediction(Engine engine) {
    this.engine = engine;
  }

  long rollbacks() {
    return rollbacks;
  }

  /** The changes after the one with this number. */
  List<InputChange> changesAfter(long number) {
    return unconfirmed.stream().filter(change -> change.number() > number).toList();
  }

  int unconfirmedCount() {
    return unconfirmed.size();
  }

  void add(InputChange change) {
    unconfirmed.add(change);
    own.add(change);
    // The clock stands still while the host does, so a change may be for a tick guessed already.
    wrong |= change.tick() < confirmedTick + guessed.size();
  }

  void seat(List<Integer> now) {
    wrong |= !now.equals(seats);
    seats = now;
  }

  /** Starts again from a game that has just been opened. */
  void restart(long tick, long applied) {
    confirmedTick = tick;
    guessed.clear();
    wrong = true;
    forgetApplied(applied);
  }

  /** Notes a confirmed tick; returns whether this machine's players pressed anything in it. */
  boolean confirm(ConfirmedTick tick, TickRecord played) {
    TickRecord guess = guessed.poll();
    wrong |=
        guess == null
            || played.reload().isPresent()
            || !guess.input().equals(played.input())
            || !guess.seating().equals(played.seating())
            || !guess.readings().equals(played.readings());
    confirmedTick++;
    others = tick.input().held();
    sounds.forgetBefore(confirmedTick);
    return forgetApplied(tick.applied());
  }

  private boolean forgetApplied(long applied) {
    boolean pressed = false;
    while (!unconfirmed.isEmpty() && unconfirmed.peek().number() <= applied) {
      lastApplied = unconfirmed.remove();
      pressed |= lastApplied.players().stream().anyMatch(SeatInput::hasPresses);
    }
    return pressed;
  }

  /** Leaves out of a tick that is being confirmed the sounds that its prediction has played. */
  List<Effect> withoutHeard(List<Effect> effects) {
    boolean predicting = engine.fork().simulation().isPresent();
    return effects.stream()
        .filter(
            effect ->
                effect instanceof Effect.Play play
                    ? sounds.confirm(confirmedTick, play.sound())
                    : !(predicting && effect instanceof Effect.Loop))
        .toList();
  }

  /** Plays on to a tick of the guest's clock; returns whether the picture was corrected. */
  boolean update(long clockTick) {
    long target = Math.min(clockTick, confirmedTick + MOST_TICKS);
    boolean existed = engine.fork().simulation().isPresent();
    if (seats.isEmpty() || target <= confirmedTick) {
      engine.fork().close();
      guessed.clear();
      return existed;
    }
    boolean rebuilding = wrong || !existed;
    if (rebuilding) {
      rollbacks += existed ? 1 : 0;
      rebuild();
    }
    // A game may fail on a guess that the host never plays; the confirmed one is then shown.
    engine
        .fork()
        .play(
            fork -> {
              while (confirmedTick + guessed.size() < target) {
                step(fork, confirmedTick + guessed.size() == target - 1);
              }
            });
    return rebuilding;
  }

  private void rebuild() {
    wrong = false;
    guessed.clear();
    own = new InputQueue(lastApplied);
    unconfirmed.forEach(own::add);
    hasTurn = others.seat(0).equals(SeatInputs.at(lastApplied.players(), 0).held());
    sounds.beginPrediction();
    engine.fork().renew();
  }

  private void step(Simulation fork, boolean newest) {
    long tick = confirmedTick + guessed.size();
    List<SeatInput> players = own.take(tick);
    hasTurn |= SeatInputs.at(players, 0).hasPresses();
    TickInput input = others;
    if (hasTurn || engine.controls().maxPlayers() > 1) {
      for (int player = 0; player < seats.size(); player++) {
        input = input.with(seats.get(player), SeatInputs.at(players, player));
      }
    }
    guessed.add(fork.step(input.toRecord()));
    engine
        .fork()
        .sound(
            fork.takeEffects().stream()
                .filter(
                    effect ->
                        effect instanceof Effect.Play play
                            ? sounds.predict(tick, play.sound())
                            : newest && effect instanceof Effect.Loop)
                .toList());
  }
}
