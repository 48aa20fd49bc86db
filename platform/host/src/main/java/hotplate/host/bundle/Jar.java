package hotplate.host.bundle;

import hotplate.api.host.BundleInfo;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import org.slf4j.LoggerFactory;

/**
 * A bundle's jar, copied to a private place so that the original is neither locked nor missed.
 *
 * @param origin the absolute path that it was copied from
 */
public record Jar(String name, String version, Path copy, Path origin, BundleInfo.Source source) {
  /** The same copy, now standing for another file. */
  public Jar from(Path file, BundleInfo.Source newSource) {
    return new Jar(name, version, copy, file, newSource);
  }

  public byte[] bytes() {
    try {
      return Files.readAllBytes(copy);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** SHA-256 of its bytes, in hexadecimal. */
  public String sha256() {
    try {
      return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes()));
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("every Java has SHA-256", e);
    }
  }

  /** Deletes the private copy, once no bundle runs from it and no rollback needs it. */
  public void discard() {
    if (!copy.toFile().delete()) {
      LoggerFactory.getLogger(Jar.class).debug("{} stays until the program ends", copy);
    }
  }

  @Override
  public String toString() {
    return name + " " + version;
  }
}
