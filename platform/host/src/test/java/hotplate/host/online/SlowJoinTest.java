package hotplate.host.online;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.host.online.SimulatedLink.Quality;
import hotplate.net.Connection;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

/** The limits on joining count the other side's silence, and not a busy machine's own delays. */
class SlowJoinTest extends SessionFixture {
  @Test
  void aGuestWhoseLibrariesLoadSlowlyGetsIn() {
    host(RELAY);
    var dialling = new CompletableFuture<Connection>();
    Machine guest = session.join(session.hello("Ann", 1), dialling, bare.host().services());
    session.run(13_000);

    guest.link = session.dial(Quality.PERFECT);
    dialling.complete(guest.link.guest);
    session.settle();

    assertThat(session.isIn(guest)).as(guest::ending).isTrue();
  }

  @Test
  void aGuestWhoseFirstFrameIsSlowGetsIn() {
    host(RELAY);
    Machine guest = session.join("Ann", 1, Quality.PERFECT);

    session.stall(guest, 8_000);
    session.settle();

    assertThat(session.isIn(guest)).as(guest::ending).isTrue();
  }

  @Test
  void aHostThatNeverAnswersIsGivenUpInTime() {
    Machine host = host(RELAY);
    session.stall(host, 60_000);
    Machine guest = session.join("Ann", 1, Quality.PERFECT);

    assertThat(session.runUntil(() -> guest.session.ending().isPresent())).isLessThan(13_000);
    assertThat(guest.ending()).contains("does not answer");
  }
}
