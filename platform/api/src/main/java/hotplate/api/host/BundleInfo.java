package hotplate.api.host;

import java.nio.file.Path;

/**
 * A bundle with code in it.
 *
 * @param state OSGi's word for it, such as {@code ACTIVE}
 * @param file the jar that it came from
 * @param trouble in words, why it cannot run, or empty
 */
public record BundleInfo(
    String name, String version, String state, Path file, Source source, String trouble) {
  /** Where a bundle came from. */
  public enum Source {
    /** It ships with Hotplate. */
    BUILT_IN,
    /** It is in the user's bundles folder, and runs after a restart too. */
    USER,
    /** It was swapped in, for this run only. */
    SWAPPED
  }
}
