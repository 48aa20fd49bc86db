package hotplate.api.index;

import java.util.List;
import java.util.Optional;
import org.osgi.annotation.versioning.ProviderType;

/**
 * The indexes that the player has added: static files that list packs and bundles. A resident
 * service, for the frame thread. Only {@link #refresh} and {@link #install} use the network, on
 * another thread. Bad input gets a {@link hotplate.api.problem.ProblemException}, and changes
 * nothing.
 */
@ProviderType
public interface PackIndexes {
  /** How the {@linkplain #takeOutcome outcome} of an install that failed begins. */
  String NOTHING_INSTALLED = "Nothing was installed.";

  /** Their addresses. */
  List<String> list();

  /** Keeps an index in the settings: a web address, a folder or a file. It is not fetched yet. */
  void add(String address);

  /** Forgets an index. What was installed from it stays. */
  void remove(String address);

  /** Begins to fetch every index, and afterwards its pictures. */
  void refresh();

  /** Why the last {@link #refresh} could not read an index, in sentences. */
  List<String> troubles();

  /** What the fetched indexes offer with all these words in it, by name; with none, everything. */
  List<Offer> search(String words);

  /**
   * Chooses versions for installing or updating some ids, with all that they require.
   *
   * @throws hotplate.api.problem.ProblemException with the reason in words, if none fit together
   */
  List<Download> plan(List<String> ids);

  /**
   * Begins to install what {@link #plan} gave, all or nothing. Calling it is the player's consent
   * to each file with code, which is installed only if it has exactly that SHA-256.
   */
  void install(List<Download> plan);

  /** What is under way, if anything. */
  Optional<Progress> progress();

  /** Stops what is under way, which then changes nothing. */
  void cancel();

  /** A text on how the last install ended, once. */
  Optional<String> takeOutcome();

  /** What the last install brought, if it can still be undone. */
  Optional<String> undoable();

  /** Puts back what was there before the last install. */
  void undo();

  /** A pack or a bundle in an index, at its newest version. */
  @ProviderType
  interface Offer {
    /** A pack's id, or a bundle's symbolic name. */
    String id();

    String name();

    String version();

    String summary();

    String author();

    String license();

    /** The address of its index. */
    String index();

    long sizeBytes();

    /** Whether it is a bundle, which runs with all the player's rights. */
    boolean hasCode();

    /** An image for the canvas, once it has been fetched; or empty. */
    String picture();

    /** The version that is installed, or empty. */
    String installedVersion();

    /** Whether it is newer than what was installed from its index. */
    boolean isUpdate();
  }

  /**
   * One file of an install.
   *
   * @param replaces the version that is installed, or empty
   */
  record Download(
      String id,
      String name,
      String version,
      String replaces,
      long sizeBytes,
      String sha256,
      boolean hasCode) {}

  /**
   * Work under way.
   *
   * @param share from 0 to 1, or below 0 where there is no telling
   */
  record Progress(String step, float share) {}
}
