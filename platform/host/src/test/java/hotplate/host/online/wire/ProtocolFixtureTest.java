package hotplate.host.online.wire;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hotplate.host.online.wire.ProtocolSamples.Sample;
import hotplate.host.simulation.GameState;
import java.io.IOException;
import java.io.InputStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Copies with the same {@link Message#PROTOCOL} play together, so a released version's bytes never
 * change. They are in the resource folder {@code protocol-N}; release 1.1.0 speaks version 1.
 */
class ProtocolFixtureTest {
  private static final String RAISE =
      "%s: to change the protocol, raise Message.PROTOCOL, and have ProtocolSamples.main write its fixture";
  private static final int MOST_BYTES = 1 << 16;

  private static byte[] fixture(int protocol, String name) throws IOException {
    String path = "/protocol-" + protocol + "/" + name + ".bin";
    try (InputStream file = ProtocolFixtureTest.class.getResourceAsStream(path)) {
      assertThat(file).as(RAISE, path).isNotNull();
      return file.readAllBytes();
    }
  }

  private static byte[] plain(Sample sample, byte[] bytes) {
    return sample.deflated() ? Blobs.inflate(bytes, MOST_BYTES) : bytes;
  }

  @Test
  void theReleasedBytesAreWritten() throws IOException {
    for (Sample sample : ProtocolSamples.all()) {
      assertThat(plain(sample, sample.bytes()))
          .as(RAISE, sample)
          .isEqualTo(plain(sample, fixture(Message.PROTOCOL, sample.name())));
    }
  }

  @Test
  void theReleasedBytesAreRead() throws IOException {
    for (Sample sample : ProtocolSamples.all()) {
      Object read = sample.reader().apply(fixture(Message.PROTOCOL, sample.name()));
      if (sample.value() instanceof GameState state) {
        assertThat(state.sameBytes((GameState) read)).as(RAISE, sample).isTrue();
      } else if (sample.value() instanceof Link.Chunk) {
        assertThat(read).as(RAISE, sample).usingRecursiveComparison().isEqualTo(sample.value());
      } else {
        assertThat(read).as(RAISE, sample).isEqualTo(sample.value());
      }
    }
  }

  @Test
  void everyKindOfMessageHasASample() {
    assertThat(ProtocolSamples.all().stream().<Class<?>>map(sample -> sample.value().getClass()))
        .as(RAISE, "the kinds")
        .containsAll(
            Stream.of(Message.class.getPermittedSubclasses(), Datagrams.class.getClasses())
                .flatMap(Stream::of)
                .toList());
  }

  /** They are how two versions tell each other who should update. */
  @Test
  void everyVersionsHelloAndRefusalAreUnderstood() throws IOException {
    for (int protocol = 1; protocol <= Message.PROTOCOL; protocol++) {
      int version = protocol;
      assertThat(ProtocolSamples.receiving(fixture(version, "control-Hello")).poll().orElseThrow())
          .isInstanceOfSatisfying(
              Message.Hello.class, hello -> assertThat(hello.protocol()).isEqualTo(version));
      byte[] refusal = fixture(version, "control-Refused");
      Message refused = ProtocolSamples.receiving(refusal).poll().orElseThrow();
      assertThat(refused).isInstanceOf(Message.Refused.class);
      assertThat(ProtocolSamples.sent(link -> link.send(refused))).isEqualTo(refusal);
    }
  }

  @Test
  void aLaterVersionsHelloMaySayMore() throws IOException {
    String hello =
        new String(fixture(1, "control-Hello"), UTF_8)
            .replace("\"protocol\":1", "\"protocol\":99,\"more\":[1]");

    assertThat(ProtocolSamples.receiving(hello.getBytes(UTF_8)).poll().orElseThrow())
        .isInstanceOfSatisfying(
            Message.Hello.class, read -> assertThat(read.protocol()).isEqualTo(99));
  }
}
