package hotplate.host.online.wire;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;

/** Naming and packing of what travels on the bulk channel. */
public final class Blobs {
  /** The largest pack, jar, file or state. */
  public static final int MAX_BYTES = 256 << 20;

  private Blobs() {}

  /** SHA-256, in hexadecimal. */
  public static String hash(byte[] bytes) {
    try {
      return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes));
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("every Java has SHA-256", e);
    }
  }

  static byte[] deflate(byte[] bytes) {
    var packed = new ByteArrayOutputStream();
    var deflater = new Deflater(Deflater.BEST_SPEED);
    try (var out = new DeflaterOutputStream(packed, deflater)) {
      out.write(bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      deflater.end();
    }
    return packed.toByteArray();
  }

  static byte[] inflate(byte[] packed, int mostBytes) {
    try (var in = new InflaterInputStream(new ByteArrayInputStream(packed))) {
      byte[] bytes = in.readNBytes(mostBytes);
      MalformedException.require(
          in.read() < 0, "a blob unpacks to more than " + (mostBytes >> 20) + " MB");
      return bytes;
    } catch (IOException e) {
      throw new MalformedException(e);
    }
  }
}
