package hotplate.host.bundle;

import hotplate.api.host.BundleInfo;
import hotplate.host.history.BundleId;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** A bundle's jar, copied to a private place so that the original is neither locked nor missed. */
public final class Jar {
  private final String name;
  private final String version;
  private final Path copy;
  private final Path origin;
  private final BundleInfo.Source source;
  private volatile @Nullable String sha256;

  /** Takes the absolute path that it was copied from as its origin. */
  public Jar(String name, String version, Path copy, Path origin, BundleInfo.Source source) {
    this.name = name;
    this.version = version;
    this.copy = copy;
    this.origin = origin;
    this.source = source;
  }

  public String name() {
    return name;
  }

  public String version() {
    return version;
  }

  public Path copy() {
    return copy;
  }

  public Path origin() {
    return origin;
  }

  public BundleInfo.Source source() {
    return source;
  }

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

  /** SHA-256 of its bytes, in hexadecimal. Only the first call reads them. */
  public String sha256() {
    String known = sha256;
    if (known == null) {
      try {
        known = HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes()));
      } catch (NoSuchAlgorithmException e) {
        throw new AssertionError("every Java has SHA-256", e);
      }
      sha256 = known;
    }
    return known;
  }

  public BundleId id() {
    return new BundleId(name, version, sha256());
  }

  /** Whether this is that build, as far as the id tells. */
  public boolean is(BundleId id) {
    return name.equals(id.name())
        && (id.sha256().isEmpty() ? version.equals(id.version()) : sha256().equals(id.sha256()));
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
