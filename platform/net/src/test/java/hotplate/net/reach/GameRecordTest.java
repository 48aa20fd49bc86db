package hotplate.net.reach;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hotplate.net.Addresses;
import hotplate.net.Announcement;
import hotplate.net.Found;
import hotplate.net.ProtocolFixture;
import java.io.IOException;
import java.net.InetAddress;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.jmdns.ServiceInfo;
import org.junit.jupiter.api.Test;

class GameRecordTest {
  private static final Announcement GAME = new Announcement("Code Bread", "Zo\u00eb = \u732b", 2);

  private static InetAddress address(String numbers) {
    return Addresses.parse(numbers + ":1").getAddress();
  }

  private static Optional<Found> read(ServiceInfo record, String... announced) {
    List<InetAddress> addresses = Stream.of(announced).map(GameRecordTest::address).toList();
    return GameRecord.read(record, addresses, address("192.168.1.3"), 24);
  }

  private static Optional<Found> readWith(String name, String value) {
    var properties = new HashMap<>(GameRecord.properties(GAME, new byte[32]));
    properties.put(name, value.getBytes(UTF_8));
    return read(ServiceInfo.create(GameRecord.TYPE, "a", 7000, 0, 0, properties), "192.168.1.2");
  }

  @Test
  void onlyAddressesInTheSubnetAreKept() {
    ServiceInfo record = GameRecord.write(GAME, 7000, new byte[32]);
    assertThat(read(record, "127.0.0.1", "192.168.1.2", "192.168.0.2", "[::1]"))
        .hasValue(new Found(GAME, List.of(Addresses.parse("192.168.1.2:7000")), new byte[32]));
    assertThat(read(record, "203.0.113.9")).isEmpty();
  }

  @Test
  void theReleasedAnnouncementIsReadAndWritten() throws IOException {
    var game = new Announcement("Code Bread", "Zo\u00eb", 2);
    byte[] key = ProtocolFixture.keyHash();
    byte[] text = ProtocolFixture.bytes("announcement-txt.bin");
    ServiceInfo written = GameRecord.write(game, 47800, key);

    assertThat(written.getQualifiedName()).isEqualTo(ProtocolFixture.line("announcement-name.txt"));
    assertThat(written.getTextBytes()).isEqualTo(text);
    assertThat(read(ServiceInfo.create(GameRecord.TYPE, "a", 47800, 0, 0, text), "192.168.1.2"))
        .hasValue(new Found(game, List.of(Addresses.parse("192.168.1.2:47800")), key));
  }

  @Test
  void badFieldsAreRefusedOrMadeSafe() {
    assertThat(readWith("key", "00")).isEmpty();
    assertThat(readWith("key", "z".repeat(64))).isEmpty();
    assertThat(readWith("players", "-1")).isEmpty();
    assertThat(readWith("players", "99999999999")).isEmpty();
    assertThat(
            readWith("host", "\n\u001b" + "x".repeat(200)).orElseThrow().announcement().hostName())
        .isEqualTo("x".repeat(Announcement.MAX_TEXT_LENGTH));
  }
}
