package hotplate.net;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.util.HexFormat;

/**
 * What release 1.1.0's transport puts on the wire. Every later copy must still reach such a one, if
 * only for the session to say who should update, so these files never change.
 */
public final class ProtocolFixture {
  private ProtocolFixture() {}

  /** The key hash in the invite and the announcement. */
  public static byte[] keyHash() {
    return HexFormat.of()
        .parseHex("000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f");
  }

  public static byte[] bytes(String name) throws IOException {
    try (InputStream file = ProtocolFixture.class.getResourceAsStream("/protocol-1/" + name)) {
      return requireNonNull(file, name).readAllBytes();
    }
  }

  public static String line(String name) throws IOException {
    return new String(bytes(name), UTF_8).strip();
  }
}
