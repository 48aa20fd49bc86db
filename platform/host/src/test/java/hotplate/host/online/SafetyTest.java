package hotplate.host.online;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hotplate.api.game.GameProvider;
import hotplate.api.game.Launch;
import hotplate.api.input.Action;
import hotplate.api.input.PlayerInput;
import hotplate.api.input.Pointer;
import hotplate.api.online.Status;
import hotplate.host.BareHost;
import hotplate.host.online.SimulatedLink.Quality;
import hotplate.host.online.wire.Blobs;
import hotplate.host.online.wire.Datagrams;
import hotplate.host.online.wire.InputChange;
import hotplate.host.online.wire.Link;
import hotplate.host.online.wire.Message;
import hotplate.host.online.wire.SeatInput;
import hotplate.host.run.RunOptions;
import hotplate.net.Channel;
import hotplate.testkit.Damage;
import hotplate.testkit.Inputs;
import java.lang.reflect.Proxy;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.osgi.framework.BundleException;

/** Who gets in, and what a peer that misbehaves can do to the others. */
class SafetyTest extends SessionFixture {
  private Machine join(int protocol, String secret, String name) {
    var hello = new Message.Hello(protocol, secret, Blobs.hash(name.getBytes(UTF_8)), name, 1);
    Machine guest = session.join(hello, Quality.PERFECT, bare.host().services());
    session.run(500);
    return guest;
  }

  private static List<Message> drain(Link link) {
    return Stream.generate(link::poll)
        .takeWhile(Optional::isPresent)
        .map(Optional::orElseThrow)
        .toList();
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "00112233445566778899aabbccddeeff"})
  void withoutTheSecretThereIsARefusalAndNothingElse(String secret) {
    Machine host = host(RELAY);
    var stranger = new Link(session.dial(Quality.PERFECT).guest, Link.HOST_MESSAGE_BYTES);

    stranger.send(new Message.Hello(Message.PROTOCOL, secret, "", "Eve", 1));
    stranger
        .connection()
        .send(Channel.DATAGRAM, Datagrams.write(new Datagrams.Inputs(0, 0, false, List.of())));
    session.run(500);

    assertThat(drain(stranger)).singleElement().isInstanceOf(Message.Refused.class);
    assertThat(stranger.connection().poll(Channel.DATAGRAM)).isEmpty();
    assertThat(stranger.connection().closed()).isPresent();
    assertThat(host.notices()).isEmpty();
  }

  @Test
  void onTheLocalNetworkTheHostsWordAdmitsOrRefuses() {
    Machine host =
        host(1, RELAY, new HostSession.Options("Hal", 1, 0, true), RunOptions.Storing.NOTHING);
    Machine welcome = join(Message.PROTOCOL, "", "Ann");
    Machine unwelcome = join(Message.PROTOCOL, "", "Eve");
    session.run(20_000);
    assertThat(welcome.session.status())
        .isEqualTo(new Status.Joining("Waiting for the host to let you in", -1));
    assertThat(welcome.link.guest.bytesIn()).isLessThan(10);

    host.status()
        .asking()
        .forEach(each -> session.hosting.admit(each.id(), each.name().equals("Ann")));
    session.settle();

    assertThat(unwelcome.ending()).isEqualTo("The host has not let you in.");
    assertThat(welcome.session.report().seats()).containsExactly(2);
  }

  @Test
  void aRemovedGuestsInviteAdmitsThemUnderNoNameWhileOthersCanReturn() {
    Machine host = host(RELAY);
    String old = session.secret();
    Machine removed = joined("Eve", 1, Quality.PERFECT);
    joined("Ann", 1, Quality.PERFECT).session.close();

    session.hosting.remove(host.status().participants().get(1).id());
    session.run(500);

    assertThat(removed.ending()).contains("removed you");
    assertThat(join(Message.PROTOCOL, old, "Eve").ending()).contains("ask for a new one");
    assertThat(join(Message.PROTOCOL, old, "Not Eve").ending()).contains("ask for a new one");
    assertThat(join(Message.PROTOCOL, old, "Ann").session.isPlaying()).isTrue();
    assertThat(join(Message.PROTOCOL, session.secret(), "Cy").session.isPlaying()).isTrue();
  }

  @Test
  void copiesThatCannotPlayTogetherSayWhoShouldUpdate() {
    host(RELAY);

    assertThat(join(Message.PROTOCOL - 1, session.secret(), "Old").ending())
        .contains("update yours");
    assertThat(join(Message.PROTOCOL + 1, session.secret(), "New").ending())
        .contains("ask them to update");
  }

  static Stream<Named<Consumer<Link>>> misdeeds() {
    byte[] idle = Datagrams.write(new Datagrams.Inputs(0, 0, false, List.of()));
    return Stream.of(
        Named.of(
            "floods datagrams",
            link ->
                IntStream.range(0, 5000)
                    .forEach(each -> link.connection().send(Channel.DATAGRAM, idle))),
        Named.of(
            "floods messages",
            link -> IntStream.range(0, 5000).forEach(each -> link.send(new Message.Resync(-1)))),
        Named.of(
            "sends a garbled datagram",
            link -> link.connection().send(Channel.DATAGRAM, new byte[] {-1, -1})),
        Named.of(
            "sends a garbled message",
            link -> link.connection().send(Channel.CONTROL, new byte[] {4, '['})),
        Named.of(
            "sends a huge message",
            link -> link.connection().send(Channel.CONTROL, new byte[60_000])),
        Named.of("sends a blob", link -> link.sendGone("0".repeat(64))),
        Named.of("plays the host", link -> link.send(new Message.Welcome(3))),
        Named.of("stalls", link -> {}));
  }

  @ParameterizedTest
  @MethodSource("misdeeds")
  void aGuestThatMisbehavesIsDroppedAndTheOthersDoNotNotice(Consumer<Link> misdeed) {
    Machine host = host(RELAY);
    Machine honest = joined("Ann", 1, Quality.PERFECT);
    Link rogue = rogue();
    int before = host.confirmed("ticks");

    misdeed.accept(rogue);
    long millis = session.runUntil(() -> rogue.connection().closed().isPresent());

    assertThat(drain(rogue)).last().isInstanceOf(Message.Refused.class);
    assertThat(host.confirmed("ticks") - before).isCloseTo((int) (millis * 60 / 1000), within(2));
    assertThat(honest.session.report().desyncs()).isZero();
    session.endInAgreement();
  }

  /** A connection that has been let in and has a seat. */
  private Link rogue() {
    var link = new Link(session.dial(Quality.PERFECT).guest, Link.HOST_MESSAGE_BYTES);
    link.send(session.hello("Eve", 1));
    link.send(new Message.Loaded(0));
    session.run(100);
    return link;
  }

  @Test
  void aGuestSteersOnlyItsOwnSeatWithOnlyTheGamesActionsAndNotFromTheFarFuture() {
    Machine host = host(RELAY);
    Link rogue = rogue();
    joined("Ann", 2, Quality.PERFECT);
    var pressing =
        new SeatInput(
            new PlayerInput(Set.of(), List.of("up", "unheard-of"), Map.of()), Pointer.NONE, "");

    var change = new InputChange(1, 1L << 50, Collections.nCopies(4, pressing));
    rogue
        .connection()
        .send(
            Channel.DATAGRAM, Datagrams.write(new Datagrams.Inputs(0, 0, false, List.of(change))));
    session.run(2500);

    assertThat(IntStream.range(0, 4).map(seat -> host.confirmed("seat" + seat)))
        .containsExactly(0, 1, 0, 0);
  }

  @Test
  void connectionsThatSayNothingKeepNobodyOut() {
    host(RELAY);
    List<SimulatedLink> silent =
        Stream.generate(() -> session.dial(Quality.PERFECT)).limit(100).toList();

    assertThat(joined("Ann", 1, Quality.PERFECT).session.isPlaying()).isTrue();
    session.run(6000);

    assertThat(silent).allMatch(link -> link.guest.closed().isPresent());
  }

  @Test
  void aHostCannotSteerAGuestsMenu() throws BundleException {
    host(RELAY);
    try (var elsewhere = new BareHost(folder.resolve("elsewhere"))) {
      GameProvider relay = new Relay("relay", 4);
      elsewhere.addGame(
          (GameProvider)
              Proxy.newProxyInstance(
                  getClass().getClassLoader(),
                  new Class<?>[] {GameProvider.class},
                  (self, method, arguments) ->
                      method.getName().equals("isMenu") ? true : method.invoke(relay, arguments)));
      Machine guest =
          session.join(session.hello("Ann", 1), Quality.PERFECT, elsewhere.host().services());
      session.settle();

      assertThat(guest.ending()).contains("it hosts the menu");
      assertThat(guest.engine.isOpen()).isFalse();
    }
  }

  /** Either end takes the other's real traffic with a byte changed here and there. */
  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void damagedTrafficEndsAConnectionAtWorst(boolean towardsHost) {
    int ended = 0;
    for (int seed = 0; seed < 40; seed++) {
      Machine host =
          host(seed, Launch.of("relay", Map.of("air", "")), ONE_PLAYER, RunOptions.Storing.NOTHING);
      Machine guest = session.join("Ann", 1, Quality.PERFECT);
      guest.habit = () -> Inputs.tap(Action.UP);
      SplittableRandom random = session.random.split();
      (towardsHost ? guest.link.guest : guest.link.host).tamper =
          bytes -> random.nextInt(12) == 0 ? Damage.to(bytes, random).bytes() : bytes;

      session.run(700);

      assertThat(host.confirmed("ticks")).isGreaterThanOrEqualTo(41);
      ended += guest.session.ending().isPresent() ? 1 : 0;
    }
    assertThat(ended).isGreaterThan(10);
  }
}
