package hotplate.host.online.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import hotplate.api.fluid.QuantityReadings;
import hotplate.api.fluid.Readings;
import hotplate.api.fluid.solver.AllReadings;
import hotplate.api.game.Launch;
import hotplate.api.game.Snapshot;
import hotplate.api.input.PlayerInput;
import hotplate.api.input.Pointer;
import hotplate.api.online.Participant;
import hotplate.host.history.BundleId;
import hotplate.host.simulation.AirPart;
import hotplate.host.simulation.ContentListing;
import hotplate.host.simulation.GameState;
import hotplate.host.simulation.PinnedContent;
import hotplate.host.simulation.PinnedFile;
import hotplate.testkit.FolderContent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;

/** One of everything that a session puts on the wire: the values of the protocol's fixture. */
public final class ProtocolSamples {
  static final String HASH = "ab".repeat(32);
  static final AllReadings AIR =
      AllReadings.of(
          new Readings(6, 1, 2, 0, 0, new TreeMap<>(Map.of(2, new Readings.Sample(1, 0, 0, 0)))));

  private static final String OTHER_HASH = "cd".repeat(32);

  /** Has every part that the codec knows. */
  private static final SeatInput BUSY =
      new SeatInput(
          new PlayerInput(Set.of("left", "use"), List.of("use", "drop"), Map.of("x", -21 / 63f))
              .turned(1.5f, -0.25f),
          new Pointer(
              0.25f,
              0.75f,
              1.5f,
              "tïle",
              true,
              Set.of(Pointer.Button.PRIMARY, Pointer.Button.MIDDLE),
              Set.of(Pointer.Button.SECONDARY),
              -1),
          "é\b😀");

  /**
   * A value, and its bytes.
   *
   * @param name of its file, without {@code .bin}
   * @param deflated whether only the inflated bytes are fixed, as compressors differ
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Sample(
      String name, Object value, byte[] bytes, Function<byte[], ?> reader, boolean deflated) {
    @Override
    public String toString() {
      return name;
    }
  }

  private ProtocolSamples() {}

  /** Writes the fixture of a new protocol version, given the module's test resources folder. */
  public static void main(String[] arguments) throws IOException {
    Path folder = Files.createDirectory(Path.of(arguments[0], "protocol-" + Message.PROTOCOL));
    for (Sample sample : all()) {
      Files.write(folder.resolve(sample.name() + ".bin"), sample.bytes());
    }
  }

  static List<Sample> all() {
    var all = new ArrayList<Sample>();
    for (Message message : messages()) {
      all.add(
          new Sample(
              name(message.getClass()),
              message,
              sent(link -> link.send(message)),
              bytes -> receiving(bytes).poll().orElseThrow(),
              false));
    }
    var inputs =
        new Datagrams.Inputs(
            123_456,
            80,
            true,
            List.of(
                new InputChange(7, 300, List.of(BUSY, SeatInput.IDLE)),
                new InputChange(8, 304, List.of(SeatInput.IDLE, BUSY))));
    var answer = new Datagrams.Answer(1, 2000, 3, 400, true, 5);
    byte[] blob = "a blob".getBytes(UTF_8);
    Function<byte[], ?> chunk = bytes -> receiving(bytes).pollChunk().orElseThrow();
    all.addAll(
        List.of(
            new Sample(
                "datagram-Inputs", inputs, Datagrams.write(inputs), Datagrams::readInputs, false),
            new Sample(
                "datagram-Answer", answer, Datagrams.write(answer), Datagrams::readAnswer, false),
            new Sample(
                "bulk-Chunk",
                new Link.Chunk(HASH, blob.length, blob),
                sent(link -> link.sendChunk(HASH, blob, 0)),
                chunk,
                false),
            new Sample(
                "bulk-Chunk-gone",
                new Link.Chunk(HASH, -1, new byte[0]),
                sent(link -> link.sendGone(HASH)),
                chunk,
                false),
            new Sample("blob-GameSetup", setup(), setup().toBytes(), GameSetup::read, true),
            new Sample(
                "blob-GameState",
                state().withoutLocal(),
                StateBlob.write(state(), 1),
                StateBlob::read,
                true)));
    return all;
  }

  static String name(Class<?> message) {
    return "control-" + message.getSimpleName();
  }

  static byte[] sent(Consumer<Link> sender) {
    var echo = new Echo();
    sender.accept(new Link(echo, 0));
    return echo.messages.remove();
  }

  static Link receiving(byte[] bytes) {
    var echo = new Echo();
    echo.messages.add(bytes);
    return new Link(echo, Link.HOST_MESSAGE_BYTES);
  }

  private static List<Message> messages() {
    var heat = new QuantityReadings(3, 1, new TreeMap<>(Map.of(2, 0.5f)));
    var warmAir = new AllReadings(AIR.gases(), new TreeMap<>(Map.of("heat", heat)));
    var seats = new TickInput(List.of(BUSY, SeatInput.IDLE, BUSY), 0b010);
    return List.of(
        new Message.Hello(Message.PROTOCOL, "01".repeat(16), HASH, "Zoë", 2),
        new Message.Refused("Your Hotplate is too old to play with this host; update yours."),
        new Message.Knocked(),
        new Message.Welcome(3),
        new Message.Want(List.of(HASH, OTHER_HASH)),
        new Message.Loaded(4),
        new Message.Resync(60),
        new Message.Failed(4, "It threw."),
        new Message.Marker(1, 0.5f, -1),
        new Message.Sync(1, 2, 3, HASH, OTHER_HASH, ""),
        Message.Reload.enclosing(HASH, List.of(new byte[] {-1, -2, -3, 4})),
        new Message.Ticks(
            List.of(
                new ConfirmedTick(seats, List.of(AIR, AIR, warmAir), "", 200),
                new ConfirmedTick(seats.held(), List.of(), "", 200),
                new ConfirmedTick(TickInput.NOBODY, List.of(), "0123456789abcdef", 201))),
        new Message.Roster(
            List.of(
                new Participant(0, "Hal", List.of(0), 0, Participant.Link.GOOD, false),
                new Participant(1, "Zoë", List.of(1, 2), 300, Participant.Link.BAD, false),
                new Participant(2, "Ann", List.of(), 30, Participant.Link.JOINING, false)),
            "Waiting."),
        new Message.End());
  }

  static GameSetup setup() {
    var listing = new ContentListing.Builder((file, number) -> {});
    var file = PinnedFile.of(new PinnedFile.Header("p:a/b", "p", "a/b", "p:a/b", 1), new byte[1]);
    listing.add(
        PinnedContent.recorded(
            new FolderContent(),
            new PinnedContent.Answers(
                3,
                Map.of("a", List.of(file)),
                Map.of("p:c", Optional.empty()),
                Map.of("x", file),
                Map.of("p", "P"))));
    return new GameSetup(
        Launch.of("game", Map.of("level", "x")),
        List.of(new BundleId("b", "1.0.0", HASH)),
        List.of(new GameSetup.Pack("p", "P", HASH)),
        listing.build(),
        List.of(HASH));
  }

  static GameState state() {
    return new GameState(
        Snapshot.builder(2)
            .state("a", "state".getBytes(UTF_8))
            .aside("b", "aside".getBytes(UTF_8))
            .local("path", new byte[1])
            .build(),
        List.of(new AirPart(24, 16, 3, AIR, "solver".getBytes(UTF_8))));
  }
}
