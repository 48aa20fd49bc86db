package hotplate.api.pack;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.osgi.annotation.versioning.ProviderType;

/**
 * The resident service that knows the packs. Call it on the frame thread. Bad input gets a {@link
 * hotplate.api.problem.ProblemException}, and changes nothing.
 */
@ProviderType
public interface Packs {
  /**
   * Reads the user's packs. The host calls it once, after the bundles have started, unless it runs
   * without packs; until then only the games' own are served.
   */
  void loadInstalled();

  /**
   * Applies what has changed in the packs folder and in loose files, and checks requirements again
   * after a swap. The host calls it each frame; most calls only read the clock.
   */
  void poll();

  /** Sentences for the player on what {@link #poll} has found since the last call. */
  List<String> takeNotices();

  /** The games' own packs, then the others by id. */
  List<PackInfo> list();

  /**
   * Copies a folder, zip or jar into the packs folder, in place of any pack of the same id, and
   * serves it at once.
   *
   * @return the pack, or nothing if the file is a bundle with code: that is put before the player
   *     with {@link hotplate.api.host.Bundles#offer}
   */
  Optional<PackInfo> install(Path source);

  /**
   * Installs several packs, all or none, so that they may need each other. What the player should
   * know of it is among the {@linkplain #takeNotices notices}.
   *
   * @return the packs; bundles with code are put before the player, as by {@link #install}
   * @since 1.1
   */
  default List<PackInfo> installTogether(List<Path> sources) {
    return sources.stream().flatMap(source -> install(source).stream()).toList();
  }

  /**
   * The packs in use that require a pack or a bundle, themselves or through others.
   *
   * @since 1.1
   */
  default List<PackInfo> neededBy(String id) {
    return List.of();
  }

  /** Switches a pack on or off, for later runs too. */
  void setEnabled(String id, boolean enabled);

  /** Takes a pack out of the packs folder. */
  void remove(String id);
}
