package hotplate.api.host;

import java.nio.file.Path;
import java.util.List;
import org.osgi.annotation.versioning.ProviderType;

/**
 * The resident service that knows the bundles with code in them, and which of them the player
 * trusts. Call it on the frame thread. Bad input gets a {@link
 * hotplate.api.problem.ProblemException}, and changes nothing.
 */
@ProviderType
public interface Bundles {
  /** The installed bundles, by name. Packs are not among them. */
  List<BundleInfo> list();

  /**
   * Copies a jar to the user's bundles folder and trusts that exact file. A running game takes it
   * up at once.
   */
  void install(Path jar);

  /** Puts a jar before the player, who may agree to it; until then nothing of it is loaded. */
  void offer(Path jar);

  /** The jars that wait for the player's answer. */
  List<Offer> offers();

  /** Installs an offered jar, as it was when offered, or forgets it for this run. */
  void answer(Offer offer, boolean trusted);

  /**
   * Takes a bundle out of the user's bundles folder. The built-in one of that name, if any, runs
   * again.
   */
  void remove(String name);

  /**
   * A jar that is not trusted yet.
   *
   * @param sha256 of its bytes, in hexadecimal
   */
  record Offer(String name, String version, Path file, String sha256) {}
}
