package hotplate.host.online;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.game.Launch;
import hotplate.api.input.Action;
import hotplate.api.input.Input;
import hotplate.api.input.PlayerInput;
import hotplate.host.run.RunOptions;
import hotplate.testkit.Inputs;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Whole sessions on a bad network. A failure names its seed, which plays the same again. */
class RandomSessionsTest extends SessionFixture {
  @Test
  void eightySessionsEndInAgreementWithEveryPressAppliedOnce() {
    play(0, 80);
  }

  @Test
  @Tag("full")
  void tenThousandSessionsDoToo() {
    play(80, 10_000);
  }

  private void play(int firstSeed, int sessions) {
    long presses = 0;
    long rollbacks = 0;
    for (int seed = firstSeed; seed < firstSeed + sessions; seed++) {
      try {
        play(seed);
      } catch (RuntimeException | AssertionError e) {
        throw new AssertionError("the session with seed " + seed, e);
      }
      presses += session.machines.stream().mapToLong(machine -> machine.pressesMade).sum();
      rollbacks +=
          session.machines.stream()
              .mapToLong(machine -> machine.session.report().rollbacks())
              .sum();
    }
    assertThat(presses).isGreaterThan(10L * sessions);
    assertThat(rollbacks).isGreaterThan(10L * sessions);
  }

  private void play(int seed) {
    var launch =
        new Launch(
            seed % 4 == 0 ? "solo" : "relay",
            seed % 5 == 0 ? Map.of("air", "") : Map.of(),
            1,
            0,
            1);
    Machine host =
        host(
            seed,
            launch,
            new HostSession.Options("Hal", seed % 7 == 0 ? 0 : 1, seed % 3 == 0 ? 1 : 0, false),
            RunOptions.Storing.NOTHING);
    SplittableRandom random = session.random;
    if (seed % 7 != 0) {
      Supplier<Input> habit = habit(host, random.split());
      // What the host's player presses before the game has begun is meant for no tick.
      host.habit = () -> host.session.ticks() == 0 ? Inputs.IDLE : habit.get();
    }
    arrive(random);
    for (int step = 0; step < 10; step++) {
      List<Machine> present = session.present();
      Machine someone = present.get(random.nextInt(present.size()));
      switch (random.nextInt(9)) {
        case 0, 1 -> arrive(random);
        case 2 -> session.stall(someone, random.nextInt(1200));
        case 3 ->
            Optional.ofNullable(someone.link).ifPresent(link -> link.cut(random.nextInt(2000)));
        case 4 ->
            Optional.of(someone)
                .filter(each -> each.number > 1)
                .ifPresent(each -> each.session.close());
        case 5 -> content(bare).put(Relay.STEP_FILE, String.valueOf(step));
        default -> {}
      }
      session.run(random.nextInt(500));
    }
    session.machines.forEach(machine -> machine.habit = () -> Inputs.IDLE);
    session.settle();
    session.runUntil(
        () ->
            session.present().stream()
                .allMatch(machine -> applied(machine) >= machine.pressesMade));
    // Time for a press to be applied a second time, if it is going to be.
    session.run(400);
    List<Machine> stayed = session.present();

    session.endInAgreement();

    for (Machine machine : session.machines) {
      assertThat(applied(machine))
          .isBetween(stayed.contains(machine) ? machine.pressesMade : 0, machine.pressesMade);
      assertThat(machine.session.report().desyncs()).isZero();
      if (machine.session.ending().orElseThrow().failed()) {
        assertThat(machine.ending()).contains("join as a watcher instead");
      }
    }
  }

  private int applied(Machine machine) {
    return session.host.confirmed(Relay.actionOf(machine.number).id());
  }

  private void arrive(SplittableRandom random) {
    int players = session.machines.size() == 1 ? 1 : random.nextInt(3);
    var quality =
        new SimulatedLink.Quality(
            random.nextInt(160),
            random.nextInt(40),
            random.nextDouble(0.12),
            random.nextDouble(0.1));
    Machine guest = session.join("Guest " + session.machines.size(), players, quality);
    guest.drift = random.nextDouble(-0.01, 0.01);
    guest.frameNanos = random.nextLong(12, 70) * SimulatedLink.MILLISECOND;
    if (players > 0) {
      guest.habit = habit(guest, random.split());
    }
  }

  /** Walks, pushes a stick, points, types, and presses the machine's own action. */
  private static Supplier<Input> habit(Machine machine, SplittableRandom random) {
    Input[] last = {Inputs.IDLE};
    return () -> {
      switch (random.nextInt(40)) {
        case 0 -> last[0] = Inputs.hold(0, Action.STANDARD.get(random.nextInt(4)));
        case 1 ->
            last[0] =
                Input.of(
                    new PlayerInput(Set.of(), List.of(), Map.of("x", random.nextFloat(-1, 1))));
        case 2 -> {
          return new Input(last[0].players(), Inputs.click("tile").pointer(), "é");
        }
        case 3, 4, 5 -> {
          return Inputs.tap(Relay.actionOf(machine.number));
        }
        default -> {}
      }
      return last[0];
    };
  }
}
