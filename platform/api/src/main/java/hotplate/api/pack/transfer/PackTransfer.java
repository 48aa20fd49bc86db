package hotplate.api.pack.transfer;

import hotplate.api.pack.PackInfo;
import hotplate.api.problem.ProblemException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.osgi.annotation.versioning.ProviderType;

/** Packs as they travel from a host to its guests. A resident service; any thread may call it. */
@ProviderType
public interface PackTransfer {
  /**
   * Of these served packs and all that they require, the ones that came with no bundle, by id.
   * Those of a bundle travel in its jar.
   */
  List<PackInfo> withRequired(Set<String> ids);

  /**
   * SHA-256 of a served pack's paths and bytes, in hexadecimal: the same for a folder and an
   * archive, on any machine. Empty if no such pack is served. It reads the whole pack.
   */
  Optional<String> hash(String id);

  /**
   * A served pack as a zip.
   *
   * @throws ProblemException if it is not served, cannot be read, or comes to more than that
   */
  byte[] archive(String id, int maxBytes);

  /**
   * Serves a zip from another machine until {@link #unmountAll}, in place of any user's pack of its
   * id. Nothing is installed, and the file must stay.
   *
   * @throws ProblemException if it is no sound pack, holds code, or has the id of a bundle's pack
   */
  PackInfo mount(Path zip);

  /** Serves the user's own packs again. */
  void unmountAll();
}
