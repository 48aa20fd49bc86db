package hotplate.host.online.wire;

import static hotplate.host.online.wire.ProtocolSamples.AIR;
import static hotplate.host.online.wire.ProtocolSamples.HASH;
import static hotplate.host.online.wire.ProtocolSamples.receiving;
import static hotplate.host.online.wire.ProtocolSamples.setup;
import static hotplate.host.online.wire.ProtocolSamples.state;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hotplate.api.fluid.QuantityReadings;
import hotplate.api.fluid.Readings;
import hotplate.api.fluid.solver.AllReadings;
import hotplate.api.input.Action;
import hotplate.api.input.Axis;
import hotplate.api.input.Controls;
import hotplate.api.input.Input;
import hotplate.api.input.PlayerInput;
import hotplate.api.input.Pointer;
import hotplate.api.online.Participant;
import hotplate.testkit.Damage;
import hotplate.testkit.FolderContent;
import hotplate.testkit.Inputs;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Each reader gives back what was written, and for any other bytes a value or a refusal. */
class WireFuzzTest {
  private static final long MOST_ALLOCATED_BYTES = 64 << 20;
  private static final Controls CONTROLS = Controls.standard(4).withAxes(Axis.X, Axis.Y);

  private final SplittableRandom random = new SplittableRandom(5);

  private List<SeatInput> players() {
    Input keys = Inputs.random(random.nextLong(), Action.STANDARD, 1 + random.nextInt(4), 9).get(8);
    var players = new ArrayList<>(keys.players());
    players.set(
        0,
        new PlayerInput(
            keys.player(0).held(), keys.player(0).pressed(), Map.of("x", random.nextFloat(-2, 2))));
    var pointer =
        new Pointer(
            random.nextFloat(),
            random.nextFloat(),
            16f / 9,
            "tïle",
            true,
            Set.of(Pointer.Button.MIDDLE),
            Set.of(Pointer.Button.PRIMARY),
            -1);
    return SeatInput.of(
        new Input(
            players,
            random.nextBoolean() ? pointer : Pointer.NONE,
            random.nextBoolean() ? "é\b😀\ud800" : ""),
        CONTROLS);
  }

  private List<Message> messages() {
    List<ConfirmedTick> ticks =
        IntStream.range(0, 12)
            .mapToObj(
                at ->
                    new ConfirmedTick(
                        new TickInput(players(), at % 2),
                        Collections.nCopies(at % 3, AIR),
                        at == 5 ? "0123456789abcdef" : "",
                        at / 4))
            .toList();
    return List.of(
        new Message.Hello(1, "00", HASH, "Ann", 2),
        new Message.Refused("No."),
        new Message.Knocked(),
        new Message.Welcome(3),
        new Message.Want(List.of(HASH)),
        new Message.Loaded(4),
        new Message.Resync(60),
        new Message.Failed(4, "It threw."),
        new Message.Marker(1, 0.5f, -1),
        new Message.Sync(1, 2, 3, HASH, HASH, ""),
        Message.Reload.enclosing(HASH, List.of(new byte[5])),
        new Message.Ticks(ticks),
        new Message.Roster(
            List.of(new Participant(1, "Ann", List.of(1), 30, Participant.Link.BAD, false)),
            "Waiting."),
        new Message.End());
  }

  private Datagrams.Inputs inputs() {
    return new Datagrams.Inputs(
        123_456,
        80,
        true,
        LongStream.range(7, 12)
            .mapToObj(each -> new InputChange(each, 2 * each, players()))
            .toList());
  }

  @Test
  void aQuantitysReadingsCrossTheWireWithThoseOfTheGases() {
    var heat = new QuantityReadings(3, 1, new TreeMap<>(Map.of(2, 0.5f)));
    var readings = new AllReadings(AIR.gases(), new TreeMap<>(Map.of("heat", heat)));
    var tick = new ConfirmedTick(TickInput.NOBODY, List.of(AIR, readings), "", 0);
    var out = new WireWriter();
    new TickStream().write(out, tick);

    assertThat(new TickStream().read(new WireReader(out.toBytes()))).isEqualTo(tick);
  }

  @Test
  void everythingReadsBackAsItWasWritten() {
    var echo = new Echo();
    var sender = new Link(echo, 0);
    var receiver = new Link(echo, Link.HOST_MESSAGE_BYTES);
    for (int round = 0; round < 30; round++) {
      for (Message message : messages()) {
        sender.send(message);
        assertThat(receiver.poll()).contains(message);
      }
      Datagrams.Inputs inputs = inputs();
      assertThat(Datagrams.readInputs(Datagrams.write(inputs))).isEqualTo(inputs);
    }
    assertThat(messages())
        .extracting(Object::getClass)
        .containsExactlyInAnyOrder(Message.class.getPermittedSubclasses());
    assertThat(GameSetup.read(setup().toBytes())).isEqualTo(setup());
    assertThat(StateBlob.read(StateBlob.write(state(), 1)).sameBytes(state().withoutLocal()))
        .isTrue();
  }

  @Test
  void readingsArriveExactlyAsProbesComeAndGoAndCostLittleWhereFewChange() {
    var sender = new TickStream();
    var receiver = new TickStream();
    var sizes = new ArrayList<Integer>();
    for (int probes : new int[] {40, 40, 3, 0, 41}) {
      var samples = new TreeMap<Integer, Readings.Sample>();
      IntStream.range(0, probes)
          .forEach(id -> samples.put(id, new Readings.Sample(0.7f, 0.1f, -id, 0.3f)));
      var readings = AllReadings.of(new Readings(sizes.size(), 1, 2, 0, 0, samples));
      var tick = new ConfirmedTick(TickInput.NOBODY, List.of(readings, readings), "", 0);
      var out = new WireWriter();
      sender.write(out, tick);
      sizes.add(out.size());

      assertThat(receiver.read(new WireReader(out.toBytes()))).isEqualTo(tick);
    }
    assertThat(sizes.get(1)).isLessThan(sizes.get(0) / 5);
  }

  @Test
  void aTickWithVeryManyProbesGoesInPieces() {
    var samples = new TreeMap<Integer, Readings.Sample>();
    IntStream.range(0, 9000)
        .forEach(id -> samples.put(id, new Readings.Sample(id, 0.1f, 0.2f, 0.3f)));
    var ticks =
        new Message.Ticks(
            List.of(
                new ConfirmedTick(
                    TickInput.NOBODY,
                    List.of(AllReadings.of(new Readings(1, 0, 0, 0, 0, samples))),
                    "",
                    0)));
    var echo = new Echo();

    new Link(echo, 0).send(ticks);

    assertThat(echo.messages).hasSize(3);
    assertThat(new Link(echo, Link.HOST_MESSAGE_BYTES).poll()).contains(ticks);
  }

  @Test
  void aBlobThatUnpacksBeyondItsLimitIsRefused() {
    assertThatThrownBy(() -> GameSetup.read(Blobs.deflate(new byte[17 << 20])))
        .hasMessageContaining("more than 16 MB");
  }

  @Test
  void aFewThousandDamagedMessages() {
    fuzz(200);
  }

  @Test
  @Tag("full")
  void aMillionDamagedMessages() {
    fuzz(50_000);
  }

  private void fuzz(int cases) {
    var echo = new Echo();
    for (Message message : messages()) {
      new Link(echo, 0).send(message);
      fuzz(echo.messages.remove(), cases, bytes -> receiving(bytes).poll());
    }
    new Link(echo, 0).sendChunk(HASH, new byte[20], 0);
    fuzz(echo.messages.remove(), cases, bytes -> receiving(bytes).pollChunk());
    fuzz(
        Datagrams.write(inputs()),
        4 * cases,
        bytes ->
            Datagrams.readInputs(bytes)
                .changes()
                .forEach(change -> change.players().forEach(each -> each.within(CONTROLS))));
    fuzz(
        Datagrams.write(new Datagrams.Answer(1, 2000, 3, 400, true, 5)),
        cases,
        Datagrams::readAnswer);
    byte[] state = StateBlob.write(state(), 1);
    fuzz(state, cases, StateBlob::read);
    fuzz(Blobs.inflate(state, 9999), cases, bytes -> StateBlob.read(Blobs.deflate(bytes)));
    fuzz(
        Json.write(setup()),
        2 * cases,
        bytes ->
            GameSetup.read(Blobs.deflate(bytes)).pin(hash -> new byte[1], new FolderContent()));
  }

  private void fuzz(byte[] whole, int cases, Consumer<byte[]> reader) {
    var thread = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
    int refused = 0;
    for (int index = 0; index < cases; index++) {
      // A message's first byte says its kind, and what follows may be JSON, which is damaged by
      // value.
      int head = whole.length > 1 && whole[1] == '{' && random.nextBoolean() ? 1 : 0;
      Damage damage = Damage.to(Arrays.copyOfRange(whole, head, whole.length), random);
      byte[] bytes =
          ByteBuffer.allocate(head + damage.bytes().length)
              .put(whole, 0, head)
              .put(damage.bytes())
              .array();
      long allocated = thread.getCurrentThreadAllocatedBytes();
      try {
        reader.accept(bytes);
      } catch (MalformedException e) {
        refused++;
      } catch (RuntimeException e) {
        throw new AssertionError(damage.what(), e);
      }
      assertThat(thread.getCurrentThreadAllocatedBytes() - allocated)
          .isLessThan(MOST_ALLOCATED_BYTES);
    }
    assertThat(refused).isPositive();
  }
}
