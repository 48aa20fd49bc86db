package hotplate.host.online;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.game.Launch;
import hotplate.api.input.Input;
import hotplate.example.rams.RamsProvider;
import hotplate.host.online.SimulatedLink.Quality;
import hotplate.testkit.Inputs;
import hotplate.testkit.physics.TestPhysics;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Battering Rams on a bad network: a guest's confirmed and predicted worlds share one solver. */
class PhysicsOnlineTest extends SessionFixture {
  private static final int COUNTDOWN_MILLIS = 3000;

  private final RamsProvider rams = new RamsProvider(TestPhysics.load());

  @Test
  void aGuestJoinsAFightAndStaysInStep() {
    Machine host = fight(1, Quality.USUAL, 1500);

    assertThat(host.confirmed("fightTicks")).isGreaterThan(90);
  }

  @Test
  @Tag("full")
  void fourPlayRoundAfterRoundOnAPoorLine() {
    Machine host = fight(3, Quality.POOR, 90_000);

    assertThat(host.confirmed("round")).isGreaterThanOrEqualTo(6);
  }

  private Machine fight(int guests, Quality line, int millis) {
    bare.addGame(rams);
    Machine host = host(Launch.of("rams", Map.of()));
    session.run(COUNTDOWN_MILLIS);
    for (int guest = 0; guest < guests; guest++) {
      joined("Guest " + guest, 1, line);
    }
    for (Machine machine : session.machines) {
      Iterator<Input> mashing =
          Inputs.random(machine.number, rams.info().controls().actions(), 1, millis).iterator();
      machine.habit = mashing::next;
    }
    session.run(millis);
    session.endInAgreement();

    List<Machine> joined = session.machines.subList(1, guests + 1);
    for (Machine guest : joined) {
      assertThat(guest.session.report().rollbacks()).isPositive();
      assertThat(guest.session.report().desyncs()).isZero();
    }
    return host;
  }
}
