package hotplate.host.history;

import static java.util.Objects.requireNonNull;

/**
 * One build of a bundle.
 *
 * @param sha256 of its jar, in hexadecimal; empty where only the version is known
 */
public record BundleId(String name, String version, String sha256) {
  public BundleId {
    requireNonNull(name);
    requireNonNull(version);
    if (!sha256.matches("([0-9a-f]{64})?")) {
      throw new IllegalArgumentException("'" + sha256 + "' is no SHA-256");
    }
  }

  @Override
  public String toString() {
    return name + " " + version;
  }
}
